// What rows, columns and squares are called: as in code, or as in chess.

/** @import { Conflict, Square } from "./library.js" */
import { signed } from "./numbers.js";

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

export class Notation {
  /** @param {number} n @param {boolean} chess */
  constructor(n, chess) {
    this.n = n;
    this.chess = chess;
  }

  /** @param {number} row */
  rowLabel(row) {
    return `${this.chess ? this.n - row : row}`;
  }

  /** After z come aa, ab and so on. @param {number} col */
  colLabel(col) {
    return this.chess ? (col < 26 ? "" : "a") + String.fromCharCode(97 + (col % 26)) : `${col}`;
  }

  /** @param {number} row */
  row(row) {
    return `${this.chess ? "rank" : "row"} ${this.rowLabel(row)}`;
  }

  /** @param {number} col */
  col(col) {
    return `${this.chess ? "file" : "column"} ${this.colLabel(col)}`;
  }

  /** @param {Square} square */
  square([row, col]) {
    return this.chess ? this.colLabel(col) + this.rowLabel(row) : `${this.row(row)}, ${this.col(col)}`;
  }

  /** To begin a sentence with. @param {Square} square */
  subject(square) {
    return this.chess ? `Square ${this.square(square)}` : capitalised(this.square(square));
  }

  /** "both are on anti-diagonal row + col = 3". @param {Conflict} conflict */
  sharedLine({ to: [row, col], line }) {
    if (line === "row") return `both are in ${this.row(row)}`;
    if (line === "column") return `both are in ${this.col(col)}`;
    if (this.chess) return `both are on one ${line}`;
    const equation = line === "diagonal" ? `row − col = ${signed(row - col)}` : `row + col = ${row + col}`;
    return `both are on ${line} ${equation}`;
  }
}
