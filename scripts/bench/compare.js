// This build against other builds.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ANSWERS } from "./check.js";
import { median, openLibrary, percentile, SETTLE_MS, THIS_BUILD, timeCode } from "./measure.js";
import { loadTime, moveTimes, searchStepTimes, seekTimes, solutionStepTimes } from "./timings.js";
import { reportRatios, takeTurns } from "./turns.js";

/** @import { Browser } from "playwright-core" */

/** @typedef {{name: string, build: URL}} Baseline */

/**
 * @typedef {object} Measure
 * @property {string} name
 * @property {(browser: Browser, options: {build: URL, settleMs: number}) => Promise<number>} time
 */

const FULL = { rounds: 7, loadRounds: 41, settleMs: SETTLE_MS };
const QUICK = { rounds: 3, loadRounds: 11, settleMs: 500 };

/** The least that a page can do to show a queen. */
const ONE_LINE_PAGE = "<!doctype html><p data-queen>Q</p>";

/** @param {number[]} times */
const slowest = (times) => Math.max(...times);

/** @param {number[]} times */
const p95 = (times) => percentile(times, 0.95);

/**
 * Times a call of the library, in a page of its own.
 * @param {string} preparation
 * @param {string} call
 * @param {number} runs
 * @returns {Measure["time"]}
 */
function libraryCall(preparation, call, runs) {
  return async (browser, { build }) => {
    const page = await openLibrary(browser, build);
    await timeCode(page, preparation);
    const ms = await median(runs, () => timeCode(page, call));
    await page.close();
    return ms;
  };
}

/**
 * @param {Parameters<typeof loadTime>[1]} stage
 * @param {string} [hash]
 * @returns {Measure["time"]}
 */
function load(stage, hash = "") {
  return (browser, { build }) => loadTime(browser, stage, hash, { build, settleMs: 0 });
}

/** These are compared with a page of one line too. @type {Measure[]} */
const FIRST_BOARD = [
  { name: "Opening the file to the first board, in a new context", time: load("board") },
  { name: "The same, to the first paint", time: load("paint") },
];

/** @type {Measure[]} */
const LATER_LOADS = [
  { name: "The same, to the board with its controls", time: load("controls") },
  { name: "The same, for a link to n=12", time: load("controls", "#view=solutions&n=12&k=2") },
];

/** @type {Measure[]} */
const MEASURES = [
  {
    name: "A step in Solutions, n=8, 95th percentile",
    time: (browser, options) => solutionStepTimes(browser, 8, options).then(p95),
  },
  {
    name: "A step in Backtracking, n=8, 95th percentile",
    time: (browser, options) => searchStepTimes(browser, options).then(p95),
  },
  {
    name: "Slowest of 60 seeks, n=12",
    time: (browser, options) => seekTimes(browser, 60, options).then(slowest),
  },
  {
    name: "Try's slowest count after a move, n=12",
    time: (browser, options) => moveTimes(browser, options).then(slowest),
  },
  ...[16, 17].map((n) => ({
    name: `Counting n=${n}, one thread`,
    // The first count lets the browser optimise the counter.
    time: libraryCall("queens.totalNQueens(16)", `queens.totalNQueens(${n})`, n === 16 ? 3 : 1),
  })),
  ...ANSWERS.map(({ form, code }) => ({
    name: `Checking the n=12 answer as ${form}, first call`,
    time: libraryCall(`globalThis.text = ${code}`, "queens.checkAnswer(text)", 1),
  })),
];

/**
 * @param {Browser} browser
 * @param {Measure} measure
 * @param {Baseline[]} baselines
 * @param {{rounds: number, settleMs: number}} effort
 */
async function compareOn(browser, measure, baselines, { rounds, settleMs }) {
  const builds = [THIS_BUILD, ...baselines.map(({ build }) => build)];
  /** @param {URL} build */
  const time = (build) => measure.time(browser, { build, settleMs });
  reportRatios(measure.name, baselines, await takeTurns(builds, rounds, time));
}

/**
 * @param {Browser} browser
 * @param {{baseline?: string[], quick?: boolean}} options The baselines are paths of built pages.
 */
export async function compare(browser, { baseline: paths = [], quick }) {
  const effort = quick ? QUICK : FULL;
  const loadEffort = { ...effort, rounds: effort.loadRounds };
  const baselines = paths.map((path) => ({ name: path, build: pathToFileURL(path) }));

  const folder = mkdtempSync(join(tmpdir(), "nqueens-bench-"));
  try {
    const oneLine = { name: "a page of one line", build: pathToFileURL(join(folder, "line.html")) };
    writeFileSync(oneLine.build, ONE_LINE_PAGE);
    for (const measure of FIRST_BOARD) {
      await compareOn(browser, measure, [oneLine, ...baselines], loadEffort);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  for (const measure of LATER_LOADS) await compareOn(browser, measure, baselines, loadEffort);
  for (const measure of MEASURES) await compareOn(browser, measure, baselines, effort);
}
