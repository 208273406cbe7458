// A worker behind promises. Work is cancelled by withholding its next slice and
// dropping its replies: `terminate()` can take seconds to stop a wasm loop.

import { wasmBytes } from "../wasm-bytes.js";

/** @typedef {typeof import("./tasks/index.js")} Tasks */
/**
 * @template {keyof Tasks} Name
 * @typedef {ReturnType<Tasks[Name]> extends Generator<any, infer R> ? R : ReturnType<Tasks[Name]>} Result
 */
/** @typedef {{signal?: AbortSignal, onProgress?: (progress: number) => void}} Watch */
/** @typedef {{done?: boolean, value?: any, error?: string}} Reply */

/** @type {{module: Promise<WebAssembly.Module>, url: string}} */
let program;

/**
 * Compiles the engine once, for every worker. Tasks may be run as soon as it has
 * been called: a worker holds them until the module reaches it.
 */
export function compileEngine() {
  const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  program = { module: WebAssembly.compile(wasmBytes()), url };
  return program.module;
}

/** Whether a promise was rejected only because its work was cancelled. @param {unknown} error */
export const isCancelled = (error) => error instanceof DOMException && error.name === "AbortError";

const NO_WORKER = "The background worker stopped, or this browser does not allow one. Try again.";

function newWorker() {
  try {
    return new Worker(program.url);
  } catch {
    throw new Error(NO_WORKER);
  }
}

/** Starts its worker when it is first needed, and again if that one dies. */
export class Thread {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();
  #lastId = 0;

  /**
   * @template {keyof Tasks} Name
   * @param {Name} task
   * @param {Parameters<Tasks[Name]>} args
   * @param {Watch} [watch]
   * @returns {Promise<Result<Name>>}
   */
  run(task, args, { signal, onProgress } = {}) {
    return new Promise((resolve, reject) => {
      const cancelled = () => reject(new DOMException("Cancelled", "AbortError"));
      if (signal?.aborted) return cancelled();
      const worker = this.#started();
      const id = ++this.#lastId;
      const cancel = () => {
        this.#waiting.delete(id);
        worker.postMessage({ id, cancel: true });
        cancelled();
      };
      signal?.addEventListener("abort", cancel, { once: true });
      this.#waiting.set(id, ({ done, value, error }) => {
        if (!done && error === undefined) {
          worker.postMessage({ id });
          return onProgress?.(value);
        }
        this.#waiting.delete(id);
        signal?.removeEventListener("abort", cancel);
        if (done) resolve(value);
        else reject(new Error(error));
      });
      worker.postMessage({ id, task, args });
    });
  }

  /** Ends the worker, and fails whatever it was doing. */
  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const reply of this.#waiting.values()) reply({ error: NO_WORKER });
  }

  #started() {
    if (!this.#worker) {
      const worker = newWorker();
      worker.onmessage = ({ data }) => this.#waiting.get(data.id)?.(data);
      const fail = () => this.#worker === worker && this.stop();
      worker.onerror = (event) => {
        event.preventDefault();
        fail();
      };
      program.module.then((module) => worker.postMessage({ module })).catch(fail);
      this.#worker = worker;
    }
    return this.#worker;
  }
}

/** The thread that answers the views. */
export const sharedThread = new Thread();
