// The first solutions of the largest boards, against plain JavaScript.

import { isDeepStrictEqual } from "node:util";
import { median, openLibrary, report, timeCode } from "./measure.js";
import { firstSolutions } from "./plain-search.js";

/** @import { Browser, Page } from "playwright-core" */

const WANTED = 48;

/**
 * @param {Page} page
 * @param {string} code An expression that gives boards.
 */
async function timeSearch(page, code) {
  const ms = await median(3, () => timeCode(page, `globalThis.boards = ${code}`));
  return { ms, boards: await page.evaluate("boards") };
}

/** @param {Browser} browser */
export async function largeBoards(browser) {
  const page = await openLibrary(browser);
  await page.evaluate(`void (globalThis.firstSolutions = ${firstSolutions})`);
  for (const n of [30, 32]) {
    const ours = await timeSearch(page, `queens.solutions(${n}).take(${WANTED}).toArray()`);
    const plain = await timeSearch(page, `firstSolutions(${n}, ${WANTED})`);
    if (!isDeepStrictEqual(ours.boards, plain.boards)) {
      throw new Error(`The two searches found different boards for n = ${n}.`);
    }
    report(`The first ${WANTED} solutions of n=${n}`, ours.ms, "ms");
    report("  plain JavaScript bitmask backtracking", plain.ms, "ms");
    report("  speed-up", plain.ms / ours.ms, "×", { atLeast: 4 });
  }
  await page.close();
}
