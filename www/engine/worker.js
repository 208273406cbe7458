// The engine behind a port: answers each message with a result, or with the progress of one slice of a job.
// It is each worker's script, and runs in the page too, for a first board that cannot wait for a worker.

import * as engine from "#glue";
import { zippedWasm } from "./zipped-wasm.js";

/** Short enough that a step asked for during long work is still drawn within a frame. */
const SLICE_MS = 6;

/** @typedef {{id: number, name?: string, args?: unknown[], cancel?: true}} Request */

const functions = /** @type {Record<string, Function>} */ (/** @type {unknown} */ (engine));
/** @type {Map<number, engine.Job>} */
const jobs = new Map();

/** @param {Request} request @returns {import("./thread.js").Reply} */
function runSlice({ id, name, args = [], cancel }) {
  if (name) {
    const result = functions[name](...args);
    if (!(result instanceof engine.Job)) return { result: [result] };
    jobs.set(id, result);
  }
  const job = jobs.get(id);
  if (cancel || !job) return { died: true };
  const result = /** @type {[unknown] | undefined} */ (job.run(SLICE_MS));
  return result ? { result } : { progress: job.progress() };
}

/** @param {Request} request @param {{postMessage(message: unknown): void}} port */
function answer(request, port) {
  const { id } = request;
  let reply;
  try {
    reply = runSlice(request);
  } catch (error) {
    // After a trap the engine's memory cannot be trusted: let the page replace this worker.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    reply = { error: /** @type {Error} */ (error).message };
  }
  port.postMessage({ id, ...reply });
  if ("progress" in reply) return;
  jobs.get(id)?.free();
  jobs.delete(id);
}

/** The browser's own inflater, which Firefox has from 113, takes a tenth of the time of a cold script. */
async function unzip() {
  if (typeof DecompressionStream === "undefined")
    return (await import("./gunzip.js")).gunzipSync(zippedWasm());
  return new Response(
    new Response(zippedWasm()).body?.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}

const bytes = /** @type {Promise<BufferSource>} */ (unzip());
const started = engine.default({
  module_or_path: bytes.then((bytes) => WebAssembly.compile(bytes)),
});

/** @param {MessagePort | typeof self} port */
function serve(port) {
  // Only an error that is reported, and not a rejected promise, leaves a worker.
  port.onmessage = (/** @type {MessageEvent} */ { data }) =>
    started.then(() => answer(data, port)).catch(reportError);
}

if (typeof document === "undefined") {
  serve(self);
} else {
  const { port1, port2: port } = new MessageChannel();
  started.then(() => serve(port1)).catch(() => {});
  globalThis.engineInPage = {
    source: `${document.currentScript?.textContent}`,
    bytes,
    started,
    port,
  };
}
