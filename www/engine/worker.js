// The engine behind a port: answers each message with a result, or with the progress of one slice
// of a job. It is each worker's script, and runs in the page too, for a first board that cannot
// wait for a worker.

import * as engine from "#glue";
import { grouped } from "../numbers.js";
import { zippedWasm } from "./zipped-wasm.js";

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
function answer(request, port) {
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

/**
 * The browser's own inflater, which Firefox has from 113, takes a tenth of the time of a cold script.
 * @returns {Promise<BufferSource>}
 */
async function unzip() {
  if (typeof DecompressionStream === "undefined") {
    const { gunzipSync } = await import("./gunzip.js");
    return Uint8Array.from(gunzipSync(zippedWasm()));
  }
  const zipped = new Response(zippedWasm()).body;
  return new Response(zipped?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

const bytes = unzip();
const compiled = bytes.then((wasm) => WebAssembly.compile(wasm));
const started = engine.default({ module_or_path: compiled });

/** @param {MessagePort | typeof self} port */
function serve(port) {
  /** @param {MessageEvent} event */
  port.onmessage = async ({ data }) => {
    try {
      await started;
      answer(data, port);
    } catch (error) {
      // Only an error that is reported, and not a rejected promise, leaves a worker.
      reportError(error);
    }
  };
}

if (typeof document === "undefined") {
  serve(self);
} else {
  const { port1, port2 } = new MessageChannel();
  // If the engine cannot start, the page says why.
  started.then(() => serve(port1)).catch(() => {});
  const source = `${document.currentScript?.textContent}`;
  globalThis.engineInPage = { source, bytes, started, port: port2 };
}
