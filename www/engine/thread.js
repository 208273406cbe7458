// A worker behind promises. Work is cancelled by withholding its next slice and
// dropping its replies: `terminate()` can take seconds to stop a wasm loop.

/** @import { Job, Progress } from "#glue" */
/** @import { Reply, Request } from "./dispatch.js" */

/** @typedef {typeof import("#glue")} Engine */
/** @typedef {(...args: any) => any} AnyFunction */
/** @typedef {{[K in keyof Engine as Engine[K] extends AnyFunction ? K : never]: Engine[K]}} Functions */
/**
 * @template R
 * @typedef {R extends Job & {result?: [infer T]} ? T : R} Result
 */
/**
 * Calls one of the engine's functions. If that returns a job, the job is run to its end.
 * @typedef {<Name extends keyof Functions>(name: Name, ...args: Parameters<Functions[Name]>)
 *   => Promise<Result<ReturnType<Functions[Name]>>>} Call
 */

const ATTEMPTS = 4;
const PATIENCE_MS = 4000;
const NO_START =
  "This browser could not start a background worker, which the page needs. If the page is inside " +
  "another site, that site may forbid workers: open the page in a tab of its own.";
const KEEPS_STOPPING = "The background worker keeps stopping. Reload the page to try again.";

let scriptUrl = "";
/** Until some worker has answered, a failure means that none can start here. */
let hasAnyWorkerAnswered = false;

function newWorker() {
  scriptUrl ||= URL.createObjectURL(new Blob([engineInPage.source], { type: "text/javascript" }));
  const worker = new Worker(scriptUrl);
  // If the wasm does not compile, the page says why.
  engineInPage.compiled.then((module) => worker.postMessage(module)).catch(() => {});
  worker.addEventListener("message", () => {
    hasAnyWorkerAnswered = true;
  });
  return worker;
}

/** Starts its worker when it is first needed, and again if that one dies. */
export class Thread {
  /** @type {Worker | MessagePort | undefined} */
  #worker;
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();
  #lastId = 0;
  #patienceMs;
  #start;

  /**
   * @param {number} patienceMs A worker that takes longer than this over one slice has died.
   * @param {() => Worker | MessagePort} start
   */
  constructor(patienceMs = PATIENCE_MS, start = newWorker) {
    this.#patienceMs = patienceMs;
    this.#start = start;
  }

  /**
   * @param {AbortSignal} signal
   * @param {(progress: Progress) => void} [onProgress]
   */
  caller(signal, onProgress) {
    /**
     * @param {string} name
     * @param {unknown[]} args
     */
    const call = async (name, ...args) => {
      // A request says all that it needs, so a new worker can simply be asked again.
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const id = ++this.#lastId;
        const patienceMs = this.#patienceMs * 2 ** attempt;
        let reply = await this.#send({ id, name, args }, signal, patienceMs);
        while (reply.progress) {
          const nextReply = this.#send({ id }, signal, patienceMs);
          if (!signal.aborted) onProgress?.(reply.progress);
          reply = await nextReply;
        }
        if (signal.aborted) throw new DOMException("Cancelled", "AbortError");
        if (reply.result) return reply.result[0];
        if (!reply.died) throw new Error(reply.error);
      }
      throw new Error(hasAnyWorkerAnswered ? KEEPS_STOPPING : NO_START);
    };
    return /** @type {Call} */ (call);
  }

  /** Ends the worker. Calls that were waiting for it start a new one. */
  stop() {
    if (this.#worker && "terminate" in this.#worker) this.#worker.terminate();
    this.#worker = undefined;
    for (const settle of [...this.#waiting.values()]) settle({ died: true });
  }

  /**
   * The reply to one message; an empty one as soon as the signal is aborted.
   * @param {Request} message
   * @param {AbortSignal} signal
   * @param {number} patienceMs
   * @returns {Promise<Reply>}
   */
  #send(message, signal, patienceMs) {
    const { id } = message;
    return new Promise((resolve) => {
      const watchdog = setTimeout(() => this.stop(), patienceMs);
      /** @param {Reply} reply */
      const settle = (reply) => {
        clearTimeout(watchdog);
        signal.removeEventListener("abort", cancel);
        this.#waiting.delete(id);
        resolve(reply);
      };
      const cancel = () => {
        this.#worker?.postMessage({ id, cancel: true });
        settle({});
      };
      if (signal.aborted) return cancel();
      signal.addEventListener("abort", cancel);
      this.#waiting.set(id, settle);
      try {
        this.#runningWorker().postMessage(message);
      } catch {
        this.stop();
      }
    });
  }

  #runningWorker() {
    if (this.#worker) return this.#worker;
    const worker = this.#start();
    /** @param {MessageEvent} event */
    worker.onmessage = ({ data }) => this.#waiting.get(data.id)?.(data);
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      if (this.#worker === worker) this.stop();
    });
    this.#worker = worker;
    return worker;
  }
}

/** The thread that answers the views. */
export const sharedThread = new Thread();
/** The engine in the page itself, which is ready some 100 ms before a worker. */
export const pageThread = new Thread(PATIENCE_MS, () => engineInPage.port);
