// Inside a worker: runs one slice of a task for each message, and answers each.

import { initSync } from "../engine.js";
import * as tasks from "./tasks/index.js";

/** @type {Map<number, Generator<number, unknown>>} */
const running = new Map();

/** @param {unknown} value @returns {value is Generator<number, unknown>} */
const isGenerator = (value) => Object.prototype.toString.call(value) === "[object Generator]";

/** @param {{id: number, task?: keyof typeof tasks, args?: unknown[]}} request */
function runSlice({ id, task, args = [] }) {
  if (task) {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every task is used
    const started = /** @type {(...args: unknown[]) => unknown} */ (tasks[task])(...args);
    if (!isGenerator(started)) return { done: true, value: started };
    running.set(id, started);
  }
  const slice = running.get(id)?.next() ?? { done: true };
  if (slice.done) running.delete(id);
  return slice;
}

/** @param {Parameters<typeof runSlice>[0] & {cancel?: true}} request */
function answer(request) {
  const { id } = request;
  if (request.cancel) {
    running.get(id)?.return(undefined);
    running.delete(id);
    return;
  }
  try {
    self.postMessage({ id, ...runSlice(request) });
  } catch (error) {
    // After a trap the engine's memory cannot be trusted: let the page replace this worker.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    running.delete(id);
    self.postMessage({ id, error: /** @type {Error} */ (error).message });
  }
}

/** Requests that arrive before the engine does. @type {Parameters<typeof answer>[0][]} */
const early = [];

self.onmessage = ({ data }) => {
  if (!data.module) return void early.push(data);
  initSync({ module: data.module });
  self.onmessage = ({ data }) => answer(data);
  for (const request of early.splice(0)) answer(request);
};
