// Starts the engine behind a port. In the page this script compiles the wasm, and answers for a
// first board that cannot wait for a worker. It is each worker's script too, and the page sends
// them what it compiled.

import startEngine from "#glue";
import { fromBase64 } from "./base64.js";
import { dispatch } from "./dispatch.js";

/**
 * The browser's own inflater, which Firefox has from 113, takes a tenth of the time of a cold script.
 * @param {Uint8Array<ArrayBuffer>} zipped
 * @returns {Promise<BufferSource>}
 */
async function unzip(zipped) {
  if (typeof DecompressionStream === "undefined") {
    const { gunzipSync } = await import("./gunzip.js");
    return Uint8Array.from(gunzipSync(zipped));
  }
  const stream = new Response(zipped).body;
  return new Response(stream?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {MessagePort | typeof self} port
 * @param {Promise<unknown>} started
 */
function serve(port, started) {
  /** @param {MessageEvent} event */
  port.onmessage = async ({ data }) => {
    if (data instanceof WebAssembly.Module) return;
    try {
      await started;
      dispatch(data, port);
    } catch (error) {
      // Only an error that is reported, and not a rejected promise, leaves a worker.
      reportError(error);
    }
  };
}

function startInWorker() {
  /** @type {Promise<WebAssembly.Module>} */
  const compiled = new Promise((resolve) => {
    addEventListener("message", ({ data }) => data instanceof WebAssembly.Module && resolve(data));
  });
  serve(self, startEngine({ module_or_path: compiled }));
}

/** @param {HTMLElement} script */
function startInPage(script) {
  const wasmText = `${script.dataset.wasm}`;
  const bytes = unzip(fromBase64(wasmText));
  const compiled = bytes.then((wasm) => WebAssembly.compile(wasm));
  const started = startEngine({ module_or_path: compiled });
  const { port1, port2 } = new MessageChannel();
  // If the engine cannot start, the page says why.
  started.then(() => serve(port1, started)).catch(() => {});
  const source = `${script.textContent}`;
  globalThis.engineInPage = { source, wasmText, bytes, compiled, started, port: port2 };
}

if (typeof document === "undefined") startInWorker();
else startInPage(/** @type {HTMLElement} */ (document.querySelector("[data-wasm]")));
