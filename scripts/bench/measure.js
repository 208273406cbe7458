// What the benchmarks share: pages with instruments in them, statistics, and the report.

import { readFileSync } from "node:fs";
import { addInstruments, addToWorkers, noteWasmMemory } from "./instruments.js";

/** @import { Browser, Page } from "playwright-core" */
/** @import { Instruments } from "./instruments.js" */

/** A build is named by its page, beside which is its library. */
export const THIS_BUILD = new URL("../../dist/index.html", import.meta.url);

const PROJECTOR = { width: 1024, height: 768 };
/** A browser takes this long to finish opening a tab, on the same cores as the page. */
export const SETTLE_MS = 2000;
const MEGABYTE = 2 ** 20;

/**
 * The app, in a new context at a projector's size.
 * @param {Browser} browser
 * @param {string} hash
 * @param {{build?: URL, settleMs?: number}} [options]
 */
export async function openApp(browser, hash, { build = THIS_BUILD, settleMs = SETTLE_MS } = {}) {
  const page = await browser.newPage({ viewport: PROJECTOR });
  page.setDefaultTimeout(0);
  await page.addInitScript(addInstruments);
  await page.addInitScript(addToWorkers, `(${noteWasmMemory})();`);
  await page.waitForTimeout(settleMs);
  await page.goto(`${build}${hash}`);
  return page;
}

/**
 * A blank page with the library in it.
 * @param {Browser} browser
 * @param {URL} build
 */
export async function openLibrary(browser, build = THIS_BUILD) {
  /** @param {string} source */
  async function importLibrary(source) {
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    Object.assign(globalThis, { queens: await import(url) });
  }
  const page = await browser.newPage();
  await page.evaluate(noteWasmMemory);
  await page.evaluate(importLibrary, readFileSync(new URL("nqueens.js", build), "utf8"));
  return page;
}

/**
 * Runs a function inside a page, with its instruments.
 * @template Argument, Result
 * @param {Page} page
 * @param {(instruments: Instruments, argument: Argument) => Result} work
 * @param {Argument} [argument]
 * @returns {Promise<Awaited<Result>>}
 */
export function inPage(page, work, argument) {
  return page.evaluate(`(${work})(globalThis, ${JSON.stringify(argument)})`);
}

/**
 * Milliseconds for one statement, run in a page.
 * @param {Page} page
 * @param {string} code
 * @returns {Promise<number>}
 */
export function timeCode(page, code) {
  return page.evaluate(`{ const start = performance.now(); ${code}; performance.now() - start }`);
}

/**
 * The wasm memory of each of a page's workers, in MB.
 * @param {Page} page
 * @returns {Promise<number[]>}
 */
export function workerMegabytes(page) {
  const code = `wasmMemory.buffer.byteLength / ${MEGABYTE}`;
  return Promise.all(page.workers().map((worker) => worker.evaluate(code)));
}

/**
 * The page's live JavaScript heap plus its workers' wasm memory, in MB.
 * @param {Page} page
 */
export async function megabytes(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const workers = await workerMegabytes(page);
  return workers.reduce((sum, size) => sum + size, usedSize / MEGABYTE);
}

/**
 * @param {number[]} values
 * @param {number} fraction
 */
export function percentile(values, fraction) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.round(fraction * (values.length - 1))];
}

/**
 * The median of several runs.
 * @param {number} runs
 * @param {() => Promise<number> | number} measure
 */
export async function median(runs, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure());
  return percentile(values, 0.5);
}

/** Whole numbers below a limit, the same on every run: a linear congruential generator. */
export function seeded() {
  let state = 1850;
  /** @param {number} limit */
  return (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/**
 * A figure, to three digits.
 * @param {number} value
 */
export const rounded = (value) => Number(value.toPrecision(3));

/** @typedef {{atMost?: number, atLeast?: number}} Target */

/**
 * @param {number} value
 * @param {Target} target
 */
function verdictOn(value, { atMost, atLeast }) {
  if (atMost !== undefined) return `at most ${atMost}: ${value <= atMost ? "met" : "MISSED"}`;
  if (atLeast !== undefined) return `at least ${atLeast}: ${value >= atLeast ? "met" : "MISSED"}`;
  return "";
}

/**
 * @param {string} name
 * @param {number} value
 * @param {string} unit
 * @param {Target} [target]
 */
export function report(name, value, unit, target = {}) {
  const figure = `${rounded(value)} ${unit}`;
  console.log(`${name.padEnd(64)}${figure.padEnd(12)}${verdictOn(value, target)}`);
}
