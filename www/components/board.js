// The main board: a picture in SVG, under a transparent grid for pointers and screen readers.

/** @import { Square } from "../library.js" */
/** @import { Notation } from "../notation.js" */
import { html, mirror, range, setText, svg } from "../dom.js";
import { checkerPath, crossPath, linePath, queenPath, ringPath, sameSquare, squarePath } from "./shapes.js";

/** @typedef {"now" | "conflict" | "success"} Tone */

/**
 * @typedef {object} Picture
 * @property {Square[]} queens A queen glides to wherever the same index is next.
 * @property {number[]} [open] For each row, a mask of the squares that are not shaded as attacked.
 * @property {Square[]} [crosses]
 * @property {Square[]} [given] Squares that are marked out from the rest.
 * @property {{square: Square, tone: Tone} | null} [ring]
 * @property {{from: Square, to: Square}[]} [lines]
 * @property {Tone} [lineTone]
 * @property {number[]} [numbers] For each square, in row order; shown on the open ones.
 * @property {boolean} [solved]
 * @property {boolean} [glide]
 */

export class Board {
  /** @type {Picture} */
  #picture = { queens: [] };
  /** What each cell was last said to hold. @type {string[]} */
  #states = [];
  #layers = {
    shade: svg("path", { class: "shade" }),
    given: svg("path", { class: "given" }),
    lines: svg("path"),
    crosses: svg("path", { class: "cross" }),
    ring: svg("path"),
    numbers: svg("g", { class: "numbers" }),
    queens: svg("g"),
  };
  #labels = svg("g", { class: "labels" });

  /** @param {HTMLElement} root @param {Notation} notation */
  constructor(root, notation) {
    const { n } = notation;
    this.root = root;
    this.notation = notation;
    const whole = { width: 100 * n, height: 100 * n };
    const squares = svg(
      "svg",
      { viewBox: `0 0 ${100 * n} ${100 * n}` },
      svg("rect", { class: "light-squares", ...whole }),
      svg("path", { class: "dark-squares", d: checkerPath(n) }),
      ...Object.values(this.#layers),
    );
    const frame = svg("rect", { class: "frame", width: "100%", height: "100%" });
    this.drawing = svg("svg", { class: "drawing", "aria-hidden": "true" }, squares, frame, this.#labels);
    this.cells = range(n * n).map((i) => html("div", { role: "gridcell", "data-index": i }));
    const rows = range(n).map((row) => html("div", { role: "row" }, ...this.cells.slice(row * n, row * n + n)));
    this.grid = html("div", { role: "grid", "aria-label": `Chessboard, ${n} by ${n}` }, ...rows);
    root.classList.toggle("crowded", n > 20);
    root.style.setProperty("--n", `${n}`);
    root.prepend(this.drawing, this.grid);
    this.relabel();
  }

  /** @param {Square} square */
  cell([row, col]) {
    return this.cells[row * this.notation.n + col];
  }

  /** The square that an event happened on. @param {Event} event @returns {Square | null} */
  squareOf({ target }) {
    const index = /** @type {HTMLElement} */ (target).dataset.index;
    const { n } = this.notation;
    return index ? [Math.floor(Number(index) / n), Number(index) % n] : null;
  }

  /** Makes this square the grid's one stop for the Tab key. @param {Square} square */
  setTabStop(square) {
    const [old, cell] = [this.grid.querySelector("[tabindex]"), this.cell(square)];
    if (old === cell) return;
    cell.tabIndex = 0;
    if (old && old === document.activeElement) cell.focus({ preventScroll: true });
    old?.removeAttribute("tabindex");
  }

  /** Call this when the notation has changed. */
  relabel() {
    const { notation } = this;
    const { n } = notation;
    // Labels keep their size, so crowded boards show only some.
    const [wideEvery, narrowEvery] = [n > 22 ? 2 : 1, n > 26 ? 4 : n > 13 ? 2 : 1];
    const labels = range(n)
      .filter((i) => i % wideEvery === 0)
      .flatMap((i) => {
        const along = `${(100 * (i + 0.5)) / n}%`;
        const shown = i % narrowEvery ? "wide-only" : "";
        return [
          svg("text", { class: shown, x: along, y: -11 }, notation.colLabel(i)),
          svg("text", { class: shown, x: -13, y: along }, notation.rowLabel(i)),
        ];
      });
    this.#labels.replaceChildren(...labels);
    this.#states = [];
    this.draw(this.#picture);
  }

  /** @param {Picture} picture */
  draw(picture) {
    this.#picture = picture;
    const { queens, crosses = [], given = [], lines = [], ring, lineTone = "conflict" } = picture;
    const layers = this.#layers;
    const { shaded, numbered } = this.#describeCells(picture);
    this.root.classList.toggle("glide", Boolean(picture.glide));
    this.root.classList.toggle("solved", Boolean(picture.solved));
    layers.shade.setAttribute("d", shaded.map(squarePath).join(""));
    layers.given.setAttribute("d", given.map(squarePath).join(""));
    layers.crosses.setAttribute("d", crosses.map(crossPath).join(""));
    layers.lines.setAttribute("d", lines.map(linePath).join(""));
    layers.lines.setAttribute("class", `line ${lineTone}`);
    layers.ring.setAttribute("d", ring ? ringPath(ring.square) : "");
    layers.ring.setAttribute("class", `ring ${ring?.tone ?? ""}`);
    const newQueen = () => svg("path", { class: "queen", d: queenPath() });
    mirror(layers.queens, queens, newQueen, (queen, [row, col]) => {
      queen.style.transform = `translate(${100 * col}px, ${100 * row}px)`;
    });
    mirror(
      layers.numbers,
      numbered,
      () => svg("text"),
      (text, { square: [row, col], number }) => {
        text.setAttribute("transform", `translate(${100 * col + 50} ${100 * row + 50})`);
        text.setAttribute("class", number === 0 ? "zero" : number > 999 ? "long" : "");
        setText(text, `${number}`);
      },
    );
  }

  /**
   * Tells screen readers what each square holds, and finds those to shade or number.
   * @param {Picture} picture
   */
  #describeCells({ queens, open, numbers, given = [] }) {
    const { n } = this.notation;
    const occupied = new Set(queens.map(([row, col]) => row * n + col));
    /** @type {Square[]} */
    const shaded = [];
    /** @type {{square: Square, number: number}[]} */
    const numbered = [];
    this.cells.forEach((cell, i) => {
      /** @type {Square} */
      const square = [Math.floor(i / n), i % n];
      let state = "";
      if (occupied.has(i)) {
        state = given.some((other) => sameSquare(other, square)) ? ", given queen" : ", queen";
      } else if (open && !((open[square[0]] >>> square[1]) & 1)) {
        state = ", attacked";
        shaded.push(square);
      } else if (numbers) {
        state = `, in ${numbers[i]} of the solutions`;
        numbered.push({ square, number: numbers[i] });
      }
      if (state === this.#states[i]) return;
      this.#states[i] = state;
      cell.setAttribute("aria-label", this.notation.square(square) + state);
      cell.toggleAttribute("data-queen", occupied.has(i));
    });
    return { shaded, numbered };
  }
}
