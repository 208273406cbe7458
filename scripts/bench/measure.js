// What the benchmarks share: pages with instruments in them, statistics, and the report.

/** @import { Browser, Page } from "playwright-core" */
import { readFileSync } from "node:fs";

const DIST = new URL("../../dist/", import.meta.url);

/**
 * The instruments, as `globalThis` has them inside a page.
 * @typedef {object} Instruments
 * @property {typeof import("../../www/library.js")} queens
 * @property {WebAssembly.Memory} wasmMemory
 * @property {number[]} longTasks
 * @property {(name: string) => HTMLInputElement} part
 * @property {(key: string) => void} press
 * @property {(act: () => void, isDone: () => unknown) => Promise<number>} time From `act` until the page has changed and been laid out.
 */

/** Runs in pages and workers, before their own code. */
function noteWasmMemory() {
  Object.assign(WebAssembly, {
    instantiate: async (
      /** @type {WebAssembly.Module} */ module,
      /** @type {WebAssembly.Imports} */ imports,
    ) => new WebAssembly.Instance(module, imports),
  });
  WebAssembly.Instance = class extends WebAssembly.Instance {
    /** @param {WebAssembly.Module} module @param {WebAssembly.Imports} [imports] */
    constructor(module, imports) {
      super(module, imports);
      Object.assign(globalThis, { wasmMemory: this.exports.memory });
    }
  };
}

/** Runs in the app's page, before its own code. @param {string} workerPrelude */
function instrument(workerPrelude) {
  globalThis.Blob = class extends Blob {
    /** @param {BlobPart[]} [parts] @param {BlobPropertyBag} [options] */
    constructor(parts = [], options) {
      super(options?.type === "text/javascript" ? [workerPrelude, ...parts] : parts, options);
    }
  };
  /** @type {number[]} */
  const longTasks = [];
  new PerformanceObserver((list) =>
    longTasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({
    type: "longtask",
  });
  /** @type {Omit<Instruments, "queens" | "wasmMemory">} */
  const instruments = {
    longTasks,
    part: (name) =>
      /** @type {HTMLInputElement} */ (document.querySelector(`[data-part="${name}"]`)),
    press: (key) =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })),
    time: (act, isDone) =>
      new Promise((resolve) => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          if (!isDone()) return;
          observer.disconnect();
          document.body.getBoundingClientRect();
          resolve(performance.now() - start);
        });
        observer.observe(document, { subtree: true, childList: true, attributes: true });
        act();
      }),
  };
  Object.assign(globalThis, instruments);
  const loaded = instruments.time(
    () => {},
    () => document.querySelector("[data-queen]"),
  );
  Object.assign(globalThis, { firstBoardAt: loaded.then(() => performance.now()) });
}

/** The app, in a new context at a projector's size. @param {Browser} browser @param {string} hash */
export async function openApp(browser, hash, settleMs = 2000) {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  page.setDefaultTimeout(0);
  await page.addInitScript(instrument, `(${noteWasmMemory})();`);
  // Lets the browser finish opening the tab, which shares the cores.
  await page.waitForTimeout(settleMs);
  await page.goto(`${new URL("index.html", DIST)}${hash}`);
  return page;
}

/** A blank page with the library in it. @param {Browser} browser */
export async function openLibrary(browser) {
  const page = await browser.newPage();
  await page.evaluate(noteWasmMemory);
  await page.evaluate(
    async (source) => {
      const queens = await import(
        URL.createObjectURL(new Blob([source], { type: "text/javascript" }))
      );
      Object.assign(globalThis, { queens });
    },
    readFileSync(new URL("nqueens.js", DIST), "utf8"),
  );
  return page;
}

/**
 * Runs a function inside a page, with its instruments.
 * @template A, R
 * @param {Page} page @param {(instruments: Instruments, argument: A) => R} work @param {A} [argument]
 * @returns {Promise<Awaited<R>>}
 */
export const inPage = (page, work, argument) =>
  page.evaluate(`(${work})(globalThis, ${JSON.stringify(argument)})`);

/** Milliseconds for one expression, evaluated in a page. @param {Page} page @param {string} code @returns {Promise<number>} */
export const timeCode = (page, code) =>
  page.evaluate(`{ const start = performance.now(); ${code}; performance.now() - start }`);

/** The wasm memory of each of a page's workers, in MB. @param {Page} page @returns {Promise<number[]>} */
export const workerMegabytes = (page) =>
  Promise.all(
    page.workers().map((worker) => worker.evaluate("wasmMemory.buffer.byteLength / 2 ** 20")),
  );

/** The page's live JavaScript heap plus its workers' wasm memory, in MB. @param {Page} page */
export async function megabytes(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return (await workerMegabytes(page)).reduce((sum, size) => sum + size, usedSize / 2 ** 20);
}

/** @param {number[]} values @param {number} fraction */
export const percentile = (values, fraction) =>
  [...values].sort((a, b) => a - b)[Math.round(fraction * (values.length - 1))];

/** The median of several runs. @param {number} runs @param {() => Promise<number> | number} measure */
export async function median(runs, measure) {
  const values = [];
  for (let i = 0; i < runs; i++) values.push(await measure());
  return percentile(values, 0.5);
}

/** Whole numbers below a limit, the same on every run. */
export function seeded() {
  let state = 1850;
  return (/** @type {number} */ limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** @param {string} name @param {number} value @param {string} unit @param {{atMost?: number, atLeast?: number}} [target] */
export function report(name, value, unit, { atMost, atLeast } = {}) {
  const met = value <= (atMost ?? value) && value >= (atLeast ?? value);
  const bound = atMost === undefined ? atLeast && `at least ${atLeast}` : `at most ${atMost}`;
  const figure = `${Number(value.toPrecision(3))} ${unit}`;
  console.log(
    `${name.padEnd(64)}${figure.padEnd(12)}${bound ? `${bound}: ${met ? "met" : "MISSED"}` : ""}`,
  );
}
