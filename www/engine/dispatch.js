// Hands each request to the wasm, and replies with a result, or with the progress of one
// slice of a job.

import * as engine from "#glue";
import { grouped } from "../text/numbers.js";

/** Short enough that a step asked for during long work is still drawn within a frame. */
const SLICE_MS = 6;

/** @typedef {{id: number, name?: string, args?: unknown[], cancel?: true}} Request */
/** @typedef {{result?: [unknown], error?: string, progress?: engine.Progress, died?: true}} Reply */

/** @type {Record<string, any>} */
const functions = engine;
/** @type {Map<number, engine.Job>} */
const jobs = new Map();

/**
 * @param {Request} request
 * @returns {Reply}
 */
function runSlice({ id, name, args = [], cancel }) {
  if (name) {
    const result = functions[name](...args);
    if (!(result instanceof engine.Job)) return { result: [result] };
    jobs.set(id, result);
  }
  const job = jobs.get(id);
  if (cancel || !job) return { died: true };
  const finished = job.run(SLICE_MS);
  return finished ? { result: [finished[0]] } : { progress: job.progress() };
}

/**
 * The engine words a range error for programmers. The page shows it as a sentence.
 * @param {unknown} error
 */
function messageOf(error) {
  const message = error instanceof Error ? error.message : `${error}`;
  if (!(error instanceof RangeError)) return message;
  const readable = message.replace(/\d{4,}/g, (digits) => grouped(BigInt(digits)));
  return readable.endsWith(".") ? readable : `${readable}.`;
}

/**
 * @param {Request} request
 * @param {{postMessage(message: unknown): void}} port
 */
export function dispatch(request, port) {
  const { id } = request;
  let reply;
  try {
    reply = runSlice(request);
  } catch (error) {
    // After a trap the engine's memory cannot be trusted: let the page replace this worker.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    reply = { error: messageOf(error) };
  }
  port.postMessage({ id, ...reply });
  if ("progress" in reply) return;
  jobs.get(id)?.free();
  jobs.delete(id);
}
