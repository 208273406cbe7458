// What rows, columns and squares are called: from 0 as in code, from 1, or as in chess.

import { state } from "../core/state.js";
/** @import { Conflict, Line, Square } from "#glue" */
import { openView } from "../core/views.js";
import { signed } from "../text/numbers.js";
import { capitalised } from "../text/words.js";

const FILES = "abcdefghijklmnopqrstuvwxyz";

export const labelStyle = () => openView().labels?.() ?? state.options.labels;

const isChess = () => labelStyle() === "chess";

/** The number of the top row, and of the left column. */
export const origin = () => (labelStyle() === "one" ? 1 : 0);

/** @param {number} row */
export const rowLabel = (row) => `${isChess() ? state.n - row : row + origin()}`;

/** @param {number} col */
export function colLabel(col) {
  if (!isChess()) return `${col + origin()}`;
  // After z come aa, ab and so on.
  return col < FILES.length ? FILES[col] : `a${FILES[col - FILES.length]}`;
}

/** @param {number} row */
export const rowName = (row) => `${isChess() ? "rank" : "row"} ${rowLabel(row)}`;

/** @param {number} col */
export const colName = (col) => `${isChess() ? "file" : "column"} ${colLabel(col)}`;

/** @param {Square} square */
export function squareName([row, col]) {
  return isChess() ? colLabel(col) + rowLabel(row) : `${rowName(row)}, ${colName(col)}`;
}

/**
 * To begin a sentence with.
 * @param {Square} square
 */
export function squareSubject(square) {
  return isChess() ? `Square ${squareName(square)}` : capitalised(squareName(square));
}

/**
 * The number that all the squares of a line share.
 * @param {Line} line
 * @param {Square} square
 * @param {number} [from] The number of the first row and column.
 */
export function lineValue(line, [row, col], from = 0) {
  switch (line) {
    case "row":
      return row + from;
    case "column":
      return col + from;
    case "diagonal":
      return row - col;
    case "anti-diagonal":
      return row + col + 2 * from;
  }
}

/**
 * "both are on anti-diagonal row + col = 3".
 * @param {Conflict} conflict
 */
export function sharedLine({ to, line }) {
  const [row, col] = to;
  if (line === "row") return `both are in ${rowName(row)}`;
  if (line === "column") return `both are in ${colName(col)}`;
  if (isChess()) return `both are on one ${line}`;
  const formula = line === "diagonal" ? "row − col" : "row + col";
  return `both are on ${line} ${formula} = ${signed(lineValue(line, to, origin()))}`;
}
