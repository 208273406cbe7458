// The npm package `nqueens`. Rows and columns count from 0, with row 0 on top.

import * as engine from "#glue";
import { fromBase64 } from "../engine/base64.js";
import { gunzipSync } from "../engine/gunzip.js";

const wasm = /** @type {BufferSource} */ (gunzipSync(fromBase64(WASM_TEXT)));
// A top-level `await` would lose a module worker's first message, and rule out `require`.
engine.initSync({ module: new WebAssembly.Module(wasm) });

/** The most boards that `solutions` asks the engine for at once. */
const MAX_BATCH = 512;
/** Above this n a board can take milliseconds to find, so a full batch would be a long wait. */
const MAX_QUICK_N = 20;
const MAX_SLOW_BATCH = 8;

/** @typedef {number[]} Board The column of the queen in each row. */
/** @typedef {[row: number, col: number]} Square */

/**
 * Two queens that attack each other.
 * @typedef {object} Conflict
 * @property {Square} from
 * @property {Square} to
 * @property {"row" | "column" | "diagonal" | "anti-diagonal"} line
 */

/**
 * The search just after one step.
 * @typedef {object} SearchStep
 * @property {"start" | "place" | "reject" | "solution" | "remove"} kind
 * @property {number | null} row The square's row; null for `start` and `solution`.
 * @property {number | null} col
 * @property {number[]} board The columns of the queens then standing.
 * @property {number} tested Squares tested so far.
 * @property {number} placed Queens placed so far.
 * @property {number} found Solutions found so far.
 */

/**
 * A common mistake in a backtracking program.
 * @typedef {"no-column" | "no-diagonal" | "no-anti-diagonal" | "no-diagonals" | "neighbours-only"
 *   | "abs-diagonal" | "shared-set" | "no-undo" | "queen-left" | "not-copied" | "first-only"
 *   | "early-base-case" | "from-one"} BugId
 */

/**
 * A board that is not a solution.
 * @typedef {object} InvalidBoard
 * @property {number} index Its place in `boards`.
 * @property {number} line
 * @property {Square[]} queens
 * @property {Conflict | null} conflict
 * @property {string} reason
 */

/**
 * A solution that was printed before.
 * @typedef {object} RepeatedBoard
 * @property {number} index Its place in `boards`.
 * @property {number} line
 * @property {number} first The place in `boards` of its first printing.
 * @property {Board} board
 */

/**
 * What was read from a program's output, and what is right or wrong with it.
 * `invalid`, `repeats` and `missing` hold the first few of each.
 * @typedef {object} Report
 * @property {number} n
 * @property {(number | null)[][]} boards
 *   In the order read; null for a row without exactly one queen.
 * @property {boolean} complete Whether the boards are every solution exactly once.
 * @property {string} reading How the text was read.
 * @property {string} verdict
 * @property {string | null} diagnosis The bugs in words, or else what the boards have in common.
 * @property {number | null} total How many solutions there are; null above n = 16.
 * @property {number} correct How many different solutions were read.
 * @property {InvalidBoard[]} invalid
 * @property {number} invalidCount
 * @property {RepeatedBoard[]} repeats
 * @property {number} repeatCount
 * @property {Board[]} missing
 * @property {number | null} missingCount
 * @property {number | null} stated The total that the text gives. A text may be a total alone.
 * @property {boolean} passed
 *   Whether the boards are complete and any total agrees, or a total alone is right.
 * @property {BugId[]} causes The bugs that reproduce this output, for n up to 12.
 * @property {"complete" | "one" | "some" | "wrong"} outcome
 *   "complete" if it passed; "one" or "some" for solutions that are not all, with nothing wrong.
 * @property {number[]} skipped
 *   The first 100 lines, from 1, that have text and gave neither a board nor the total.
 */

/**
 * Boards sent end to end, as one array each, with each column replaced.
 * @template T
 * @param {Uint8Array} columns
 * @param {number} n
 * @param {(col: number) => T} replace
 * @returns {T[][]}
 */
function mapBoards(columns, n, replace) {
  const boards = new Array(columns.length / n);
  for (let i = 0; i < boards.length; i++) {
    const board = new Array(n);
    for (let row = 0; row < n; row++) board[row] = replace(columns[i * n + row]);
    boards[i] = board;
  }
  return boards;
}

/**
 * Every solution as rows of `Q` and `.` (LeetCode 51).
 * @param {number} n From 1 to 14.
 * @returns {string[][]}
 */
export function solveNQueens(n) {
  const columns = engine.allColumns(n);
  const rows = engine.rowTexts(n);
  return mapBoards(columns, n, (col) => rows[col]);
}

/**
 * The number of solutions (LeetCode 52).
 * @param {number} n From 1 to 22.
 * @returns {number}
 */
export function totalNQueens(n) {
  return engine.totalNQueens(n);
}

/**
 * The number of solutions that are distinct under rotation and reflection.
 * @param {number} n From 1 to 22.
 * @returns {number}
 */
export function countFundamental(n) {
  return engine.countFundamental(n);
}

/**
 * The solutions, lazily, in lexicographic order.
 * @param {number} n From 1 to 32.
 * @returns {Generator<Board, void, undefined>}
 */
export function solutions(n) {
  return solutionsOfSize(engine.checkSize(n));
}

/**
 * Apart from `solutions`, so that a bad n throws at once, not at the first `next()`.
 * @param {number} n
 */
function* solutionsOfSize(n) {
  const maxBatch = n > MAX_QUICK_N ? MAX_SLOW_BATCH : MAX_BATCH;
  /** @type {Uint8Array | undefined} */
  let lastBoard;
  // Batches grow, so the first board comes early and later ones come cheaply.
  for (let batch = 1; ; batch = Math.min(2 * batch, maxBatch)) {
    const columns = engine.columnsAfter(n, lastBoard, batch);
    yield* mapBoards(columns, n, (col) => col);
    if (columns.length < batch * n) return;
    lastBoard = columns.slice(-n);
  }
}

/**
 * The solution at a 0-based index. Up to n = 16, the first call for an n counts
 * its subtrees, and later calls reuse the counts.
 * @param {number} n From 1 to 32.
 * @param {number} index
 * @returns {Board}
 */
export function solutionAt(n, index) {
  return engine.solutionAt(n, index);
}

/**
 * The backtracking search just after this step. Step 0 is the empty board.
 * @param {number} n From 1 to 32.
 * @param {number} step
 * @returns {SearchStep}
 */
export function searchStep(n, step) {
  return engine.searchStep(n, step);
}

/**
 * How many solutions contain these squares; 0 if they attack each other.
 * @param {number} n From 1 to 32.
 * @param {readonly (readonly number[])[]} queens `[row, col]` pairs.
 * @returns {number}
 */
export function countCompletions(n, queens) {
  return engine.countCompletions(n, queens);
}

/**
 * Reads the boards that a program printed, and judges them. Throws, naming the
 * cause, where the text is unreadable or ambiguous.
 * @param {string} text
 * @param {number} [n] Needed only where the text does not show the size.
 * @returns {Report}
 */
export function checkAnswer(text, n) {
  const [report, columns] = engine.checkAnswer(text, n);
  const boards = mapBoards(columns, report.n, (col) => (col < report.n ? col : null));
  return { ...report, boards };
}
