// The first solutions of the largest boards, against plain JavaScript.

import { isDeepStrictEqual } from "node:util";
import { median, openLibrary, report, timeCode } from "./measure.js";

/** @import { Browser, Page } from "playwright-core" */

const WANTED = 48;

/**
 * The baseline: bitmask backtracking, row by row. Its stack is typed arrays,
 * since a recursive call would box every mask of more than 31 bits.
 * @param {number} n
 * @param {number} wanted
 */
function firstSolutions(n, wanted) {
  const wholeRow = -1 >>> (32 - n);
  const untried = new Int32Array(n + 1);
  const queens = new Int32Array(n);
  const columns = new Int32Array(n + 1);
  const diagonals = new Int32Array(n + 1);
  const antis = new Int32Array(n + 1);
  const found = [];
  untried[0] = wholeRow;
  let row = 0;
  while (row >= 0 && found.length < wanted) {
    if (untried[row] === 0) {
      row--;
      continue;
    }
    const queen = untried[row] & -untried[row];
    untried[row] ^= queen;
    queens[row] = queen;
    columns[row + 1] = columns[row] | queen;
    diagonals[row + 1] = (diagonals[row] | queen) << 1;
    antis[row + 1] = (antis[row] | queen) >>> 1;
    row++;
    untried[row] = wholeRow & ~(columns[row] | diagonals[row] | antis[row]);
    if (row === n) found.push(Array.from(queens, (bit) => 31 - Math.clz32(bit)));
  }
  return found;
}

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
