// Lets a person choose squares on the board: by pointer, by keys, or, where the
// squares are too small for a finger, from two lists.

/** @import { Square } from "../library.js" */
/** @import { Board } from "./board.js" */
import { html, range } from "../dom.js";

/** @type {Record<string, Square>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Chooser {
  #board;
  #lists = [html("select"), html("select")];
  #picker;
  #enabled = false;

  /** @param {Board} board @param {string} verb What choosing does. @param {(square: Square) => void} choose */
  constructor(board, verb, choose) {
    this.#board = board;
    const { n } = board.notation;
    const [rows, cols] = this.#lists;
    const button = html("button", { type: "button" }, verb);
    this.#picker = html(
      "div",
      { class: "picker" },
      html("label", {}, "Row", rows),
      html("label", {}, "Column", cols),
      button,
    );
    board.root.classList.toggle("fine", n > 12);
    board.root.after(this.#picker);
    this.relabel();

    /** @returns {Square} */
    const aimed = () => [rows.selectedIndex, cols.selectedIndex];
    this.#picker.addEventListener("change", () => this.#aim(aimed()));
    button.addEventListener("click", () => choose(aimed()));
    board.grid.addEventListener("click", (event) => {
      const square = board.squareOf(event);
      if (!this.#enabled || !square) return;
      this.#aim(square);
      choose(square);
    });
    // A click must not leave the focus in the grid, where it would take ← and → from stepping.
    board.grid.addEventListener("mousedown", (event) => event.preventDefault());
    board.grid.addEventListener("keydown", (event) => {
      const [square, arrow] = [board.squareOf(event), ARROWS[event.key]];
      if (!this.#enabled || !square || event.altKey) return;
      const within = (/** @type {number} */ i) => Math.max(0, Math.min(n - 1, square[i] + arrow[i]));
      if (arrow) this.#aim([within(0), within(1)]);
      else if (event.key === "Enter" || event.key === " ") choose(square);
      else return;
      event.preventDefault();
    });
  }

  /** @param {boolean} enabled */
  enable(enabled) {
    this.#enabled = enabled;
    this.#picker.hidden = !enabled;
    this.#board.root.classList.toggle("choosing", enabled);
    if (enabled) this.#aim([this.#lists[0].selectedIndex, this.#lists[1].selectedIndex]);
    else this.#board.grid.querySelector("[tabindex]")?.removeAttribute("tabindex");
  }

  relabel() {
    const { notation } = this.#board;
    this.#lists.forEach((list, axis) => {
      const chosen = Math.max(list.selectedIndex, 0);
      const label = (/** @type {number} */ i) => (axis ? notation.colLabel(i) : notation.rowLabel(i));
      list.replaceChildren(...range(notation.n).map((i) => html("option", {}, label(i))));
      list.selectedIndex = chosen;
    });
  }

  /** @param {Square} square */
  #aim(square) {
    [this.#lists[0].selectedIndex, this.#lists[1].selectedIndex] = square;
    this.#board.setTabStop(square);
  }
}
