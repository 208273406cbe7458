// Which queen is pointed at or focused, and the lines along which she attacks.

/** @import { Board } from "../../components/board.js" */
/** @import { Square } from "../../library.js" */

/** Her row, column and diagonals, from edge to edge. @param {number} n @param {Square} queen */
export function linesOfSight(n, [row, col]) {
  /** How far she sees in one direction. @param {number} down @param {number} right @returns {Square} */
  const edge = (down, right) => {
    const room = (/** @type {number} */ at, /** @type {number} */ way) => (way > 0 ? n - 1 - at : way < 0 ? at : n);
    const reach = Math.min(room(row, down), room(col, right)) + 0.4;
    return [row + down * reach, col + right * reach];
  };
  return [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ].map(([down, right]) => ({ from: edge(-down, -right), to: edge(down, right) }));
}

export class Sight {
  #board;
  /** @type {Square | null} */
  #square = null;
  #focusRow = 0;
  /** @type {number[]} */
  #columns = [];

  /** @param {Board} board @param {() => void} onChange */
  constructor(board, onChange) {
    this.#board = board;
    /** @param {Square | null} square */
    const look = (square) => {
      const before = `${this.queen}`;
      this.#square = square;
      if (`${this.queen}` !== before) onChange();
    };
    const { grid } = board;
    grid.addEventListener("pointerover", (event) => look(board.squareOf(event)));
    // A click must not focus a queen: her lines would follow every later step.
    grid.addEventListener("mousedown", (event) => event.preventDefault());
    grid.addEventListener("focusin", (event) => look(board.squareOf(event)));
    // A finger leaves as soon as it lifts, and the lines should outlast it.
    grid.addEventListener("pointerleave", (event) => event.pointerType === "touch" || look(null));
    grid.addEventListener("focusout", () => look(null));
    grid.addEventListener("keydown", (event) => {
      const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!move) return;
      event.preventDefault();
      this.#focusRow = Math.max(0, Math.min(this.#columns.length - 1, this.#focusRow + move));
      this.watch(this.#columns);
    });
  }

  /** The queen in question, if there is one. */
  get queen() {
    return this.#square && this.#columns[this.#square[0]] === this.#square[1] ? this.#square : null;
  }

  /** @param {number[]} columns The solution now on the board. */
  watch(columns) {
    this.#columns = columns;
    this.#board.setTabStop([this.#focusRow, columns[this.#focusRow]]);
  }
}
