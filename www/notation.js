// What rows, columns and squares are called: from 0 as in code, from 1, or as in chess.

/** @import { Conflict, Line, Square } from "#glue" */
import { signed } from "./numbers.js";
import { state } from "./state.js";

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

export const labelStyle = () => state.ownLabels || state.options.labels;

const isChess = () => labelStyle() === "chess";

/** The number of the top row, and of the left column. */
export const origin = () => Number(labelStyle() === "one");

/** @param {number} row */
export const rowLabel = (row) => `${isChess() ? state.n - row : row + origin()}`;

/** After z come aa, ab and so on. @param {number} col */
export const colLabel = (col) =>
  isChess() ? (col < 26 ? "" : "a") + String.fromCharCode(97 + (col % 26)) : `${col + origin()}`;

/** @param {number} row */
export const rowName = (row) => `${isChess() ? "rank" : "row"} ${rowLabel(row)}`;

/** @param {number} col */
export const colName = (col) => `${isChess() ? "file" : "column"} ${colLabel(col)}`;

/** @param {Square} square */
export const squareName = ([row, col]) =>
  isChess() ? colLabel(col) + rowLabel(row) : `${rowName(row)}, ${colName(col)}`;

/** To begin a sentence with. @param {Square} square */
export const squareSubject = (square) =>
  isChess() ? `Square ${squareName(square)}` : capitalised(squareName(square));

/** The number that all the squares of a line share. @param {Line} line @param {Square} square */
export const lineValue = (line, [row, col], from = 0) =>
  ({
    row: row + from,
    column: col + from,
    diagonal: row - col,
    "anti-diagonal": row + col + 2 * from,
  })[line];

/** "both are on anti-diagonal row + col = 3". @param {Conflict} conflict */
export function sharedLine({ to, line }) {
  if (line === "row") return `both are in ${rowName(to[0])}`;
  if (line === "column") return `both are in ${colName(to[1])}`;
  if (isChess()) return `both are on one ${line}`;
  return `both are on ${line} row ${line === "diagonal" ? "−" : "+"} col = ${signed(lineValue(line, to, origin()))}`;
}
