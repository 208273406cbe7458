// A view's requests of one kind, kept in order, and dropped when the view is left.

/** @import { Result, Tasks } from "./thread.js" */
import { isCancelled, sharedThread } from "./thread.js";

/**
 * Runs a task in the worker. It never settles with a result once its lane has moved on.
 * @typedef {<Name extends keyof Tasks>(task: Name, args: Parameters<Tasks[Name]>,
 *   onProgress?: (progress: number) => void) => Promise<Result<Name>>} Ask
 */
/** @typedef {(ask: Ask) => Promise<unknown>} Work */

export class Lane {
  #controller = new AbortController();
  #tail = Promise.resolve();
  #pending = 0;
  #owner;
  #thread;
  /** Told when the lane starts and stops being busy. @type {(busy: boolean) => void} */
  onBusy = () => {};

  /** @param {{signal: AbortSignal, complain: (message: string) => void}} owner */
  constructor(owner, thread = sharedThread) {
    this.#owner = owner;
    this.#thread = thread;
    owner.signal.addEventListener("abort", () => this.cancel());
  }

  get busy() {
    return this.#pending > 0;
  }

  /** Does `work` after all that is queued, so that no key press is lost. @param {Work} work */
  queue(work) {
    const { signal } = this.#controller;
    /** @type {Ask} */
    const ask = (task, args, onProgress) => this.#thread.run(task, args, { signal, onProgress });
    if (this.#pending++ === 0) this.onBusy(true);
    this.#tail = this.#tail.then(async () => {
      try {
        if (!signal.aborted && !this.#owner.signal.aborted) await work(ask);
      } catch (error) {
        if (!isCancelled(error)) this.#owner.complain(/** @type {Error} */ (error).message);
      }
      if (--this.#pending === 0) this.onBusy(false);
    });
    return this.#tail;
  }

  /** Does `work` instead of all that is queued. @param {Work} work */
  replace(work) {
    this.cancel();
    return this.queue(work);
  }

  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}
