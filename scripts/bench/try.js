// The Try view: counts of completions, and hints.

import { inPage, openApp, percentile, report, seeded } from "./measure.js";
import { randomQueens } from "./positions.js";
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
    const queens = randomQueens(HINT_N, 1 + (i % MAX_QUEENS), random);
    const squares = queens.map((queen) => queen.join("-")).join(",");
    const link = `#view=try&n=${HINT_N}&queens=${squares}`;
    times.push(await inPage(page, timeHint, { link, placed: queens.length }));
    await page.click('[data-part="clear"]');
    await page.waitForSelector("[data-queen]", { state: "detached" });
  }
  await page.close();
  return times;
}
