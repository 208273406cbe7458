/** @import { Board, Square } from "../../library.js" */
import * as engine from "../../engine.js";
import { inSlices, SLICE_MS } from "./slices.js";

/**
 * A solution, with its place among the others where that is known.
 * @typedef {object} Solution
 * @property {Board} board
 * @property {string[]} rows The board as rows of `Q` and `.`.
 * @property {number | null} index
 * @property {number | null} classIndex The index of its class among the distinct solutions.
 * @property {number} classSize
 * @property {Board} fundamental
 * @property {{symmetry: string, board: Board, index: number | null}[]} images
 */

const JSON_BATCH = 4000;

/** @type {{n: number, job: engine.Job, index?: engine.Index} | undefined} */
let numbering;

/**
 * Every task that waits for the index drives the same job.
 * @param {number} n
 * @returns {Generator<number, engine.Index>}
 */
function* indexFor(n) {
  if (numbering?.n !== n) {
    const job = engine.Index.build(n);
    (numbering?.index ?? numbering?.job)?.free();
    numbering = { n, job };
  }
  const mine = numbering;
  while (!mine.index) {
    mine.index = mine.job.run(SLICE_MS);
    if (mine.index) mine.job.free();
    else yield mine.job.progress;
  }
  return mine.index;
}

/** Numbers the solutions. Progress: from 0 to 1. @param {number} n */
export function* totals(n) {
  const index = yield* indexFor(n);
  return { all: index.total(false), distinct: index.total(true) };
}

/** @param {Board} board @returns {Solution} */
export function describe(board) {
  const index = numbering?.n === board.length ? numbering.index : undefined;
  /** @param {Board} other @param {boolean} distinct */
  const indexOf = (other, distinct) => index?.indexOf(Uint8Array.from(other), distinct) ?? null;
  /** @type {{images: [string, Board][], size: number, fundamental: Board, rows: string[]}} */
  const found = engine.classOf(Uint8Array.from(board));
  const images = found.images.map(([symmetry, image]) => ({ symmetry, board: image, index: indexOf(image, false) }));
  const { fundamental, rows, size: classSize } = found;
  return {
    board,
    rows,
    index: images[0].index,
    classIndex: indexOf(fundamental, true),
    classSize,
    fundamental,
    images,
  };
}

/** How many solutions each of these stands for. @param {Board[]} boards @returns {number[]} */
export function classSizes(boards) {
  return boards.map((board) => engine.classOf(Uint8Array.from(board)).size);
}

/**
 * The solutions with these indexes. Progress: from 0 to 1.
 * @param {number} n @param {number} start @param {number} end @param {boolean} distinct
 */
export function* numbered(n, start, end, distinct) {
  const index = yield* indexFor(n);
  /** @type {Board[]} */
  const boards = [];
  for (let i = start; i < end; i++) {
    boards.push(index.boardAt(i, distinct));
    if (boards.length % 8 === 0 && n > 12) yield 1;
  }
  return boards;
}

/**
 * The solutions beyond `from`, or from one end, that contain `queens`. Progress: solutions met.
 * @param {number} n
 * @param {{from?: Board, forward: boolean, queens?: Square[], distinct?: boolean, skip?: number, take?: number}} route
 */
export function* walk(n, { from, forward, queens = [], distinct = false, skip = 0, take = 1 }) {
  const job = engine.walk(n, queens, from && Uint8Array.from(from), forward, distinct, skip, take);
  return engine.splitBoards(yield* inSlices(job), n);
}

/**
 * Progress: solutions passed.
 * @param {number} n @param {number} index @param {boolean} fromLast
 * @returns {Generator<number, Board>}
 */
export function* jump(n, index, fromLast) {
  return yield* inSlices(engine.jump(n, index, fromLast));
}

/** Every solution as LeetCode's JSON. Progress: solutions written. @param {number} n */
export function* asJson(n) {
  /** @type {BlobPart[]} */
  const parts = ["["];
  const rows = engine.rowTexts(n);
  /** @type {Uint8Array | undefined} */
  let last;
  for (let written = 0; ; written += JSON_BATCH) {
    const columns = engine.finish(engine.walk(n, [], last, true, false, 0, JSON_BATCH));
    if (columns.length === 0) break;
    const json = JSON.stringify(engine.mapBoards(columns, n, (col) => rows[col]));
    parts.push(new Blob([last ? "," : "", json.slice(1, -1)]));
    last = columns.slice(-n);
    yield written;
  }
  return new Blob([...parts, "]"], { type: "application/json" });
}
