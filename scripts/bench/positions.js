// Seeded positions: queens that do not attack each other, in some region of the board.

/** @typedef {[row: number, col: number]} Queen */
/** @typedef {(queen: Queen, n: number, count: number) => boolean} Region */

/** A region counts as full after so many draws. */
const DRAWS_IN_REGION = 20_000;

/**
 * @param {number} line
 * @param {number} n
 * @param {number} count
 */
const isCentral = (line, n, count) => Math.abs(2 * line + 1 - n) <= count + 1;

/** @type {Record<string, Region>} */
export const REGIONS = {
  anywhere: () => true,
  "on one colour": ([row, col]) => (row + col) % 2 === 0,
  "in the top rows": ([row], _, count) => row < count,
  "in the middle rows": ([row], n, count) => isCentral(row, n, count),
  "in the left columns": ([, col], _, count) => col < count,
  "in a corner": (queen, _, count) => queen.every((line) => line < count + 2),
  "near the centre": (queen, n, count) => queen.every((line) => isCentral(line, n, count)),
};

/**
 * @param {Queen} queen
 * @param {Queen} other
 */
function attacks([row, col], [otherRow, otherCol]) {
  const rowsApart = Math.abs(row - otherRow);
  const colsApart = Math.abs(col - otherCol);
  return rowsApart === 0 || colsApart === 0 || rowsApart === colsApart;
}

/**
 * Queens that stand in the region for as long as it has room for them.
 * @param {number} n
 * @param {number} count Few enough that the board itself has room.
 * @param {(limit: number) => number} random
 * @param {Region} [region]
 */
export function randomQueens(n, count, random, region = REGIONS.anywhere) {
  /** @type {Queen[]} */
  const queens = [];
  for (let draws = 0; queens.length < count; draws++) {
    /** @type {Queen} */
    const square = [random(n), random(n)];
    const isAllowed = draws > DRAWS_IN_REGION || region(square, n, count);
    if (isAllowed && !queens.some((queen) => attacks(queen, square))) queens.push(square);
  }
  return queens;
}
