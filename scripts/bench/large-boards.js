// The first solutions of the largest boards, against plain JavaScript.

/** @import { Browser } from "playwright-core" */
import { median, openLibrary, report } from "./measure.js";

const WANTED = 48;

/**
 * The baseline: bitmask backtracking, row by row. Its stack is typed arrays,
 * since a recursive call would box every mask of more than 31 bits.
 * @param {number} n @param {number} wanted
 */
function firstSolutions(n, wanted) {
  const all = -1 >>> (32 - n);
  const [untried, queens, columns, diagonals, antis] = Array.from(
    { length: 5 },
    () => new Int32Array(n + 1),
  );
  const found = [];
  untried[0] = all;
  for (let row = 0; row >= 0 && found.length < wanted; ) {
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
    untried[row] = all & ~(columns[row] | diagonals[row] | antis[row]);
    if (row === n) found.push(Array.from(queens.subarray(0, n), (bit) => 31 - Math.clz32(bit)));
  }
  return found;
}

/** @param {Browser} browser */
export async function largeBoards(browser) {
  const page = await openLibrary(browser);
  await page.evaluate(`globalThis.firstSolutions = ${firstSolutions}`);
  for (const n of [30, 32]) {
    const answers = new Set();
    const time = (/** @type {string} */ code) =>
      median(3, async () => {
        const [ms, boards] = await page.evaluate(
          `{ const start = performance.now(); const boards = ${code}; [performance.now() - start, boards] }`,
        );
        answers.add(JSON.stringify(boards));
        return ms;
      });
    const ours = await time(`queens.solutions(${n}).take(${WANTED}).toArray()`);
    const plain = await time(`firstSolutions(${n}, ${WANTED})`);
    if (answers.size !== 1)
      throw new Error(`The two searches found different boards for n = ${n}.`);
    report(`The first ${WANTED} solutions of n=${n}`, ours, "ms");
    report("  plain JavaScript bitmask backtracking", plain, "ms");
    report("  speed-up", plain / ours, "×", { atLeast: 4 });
  }
  await page.close();
}
