// The Try view: counts of completions, and hints.

import { inPage, openApp, percentile, report, seeded } from "./measure.js";
import { moveTimes } from "./timings.js";

/** @import { Browser } from "playwright-core" */
/** @import { Instruments } from "./instruments.js" */

const HINT_N = 32;
const HINT_POSITIONS = 200;
const MAX_QUEENS = 8;

/** @param {Browser} browser */
export async function tryView(browser) {
  const slowestMove = Math.max(...(await moveTimes(browser)));
  const moveName = "Slowest count after a move, n=12, with counts on squares";
  report(moveName, slowestMove, "ms", { atMost: 50 });

  const slowHint = percentile(await hintTimes(browser), 0.95);
  const positions = `n=${HINT_N}, 1 to ${MAX_QUEENS} queens`;
  const hintName = `Hint at ${positions}, 95th percentile of ${HINT_POSITIONS}`;
  report(hintName, slowHint, "ms", { atMost: 1000 });
}

/**
 * @param {number[]} queen
 * @param {number[]} other
 */
function attacks([row, col], [otherRow, otherCol]) {
  const rowsApart = Math.abs(row - otherRow);
  const colsApart = Math.abs(col - otherCol);
  return rowsApart === 0 || colsApart === 0 || rowsApart === colsApart;
}

/**
 * Queens that do not attack each other.
 * @param {number} count
 * @param {(limit: number) => number} random
 */
function randomQueens(count, random) {
  /** @type {number[][]} */
  const queens = [];
  while (queens.length < count) {
    const square = [random(HINT_N), random(HINT_N)];
    if (!queens.some((queen) => attacks(queen, square))) queens.push(square);
  }
  return queens;
}

/**
 * Runs in the page: opens a position, and times a hint there.
 * @param {Instruments} instruments
 * @param {{link: string, placed: number}} position
 */
async function timeHint({ time, press }, { link, placed }) {
  const queensShown = () => document.querySelectorAll("[data-queen]").length;
  const open = () => location.assign(link);
  const askForHint = () => press("h");
  await time(open, () => queensShown() === placed);
  return time(askForHint, () => queensShown() > placed);
}

/** @param {Browser} browser */
async function hintTimes(browser) {
  const page = await openApp(browser, `#view=try&n=${HINT_N}`);
  await page.waitForSelector("[role=gridcell]");
  const random = seeded();
  const times = [];
  for (let i = 0; i < HINT_POSITIONS; i++) {
    const queens = randomQueens(1 + (i % MAX_QUEENS), random);
    const squares = queens.map((queen) => queen.join("-")).join(",");
    const link = `#view=try&n=${HINT_N}&queens=${squares}`;
    times.push(await inPage(page, timeHint, { link, placed: queens.length }));
    await page.click('[data-part="clear"]');
    await page.waitForSelector("[data-queen]", { state: "detached" });
  }
  await page.close();
  return times;
}
