// Boards as SVG: the main one with its marks, small ones, and the key to the marks.

/** @import { Line, Square } from "#glue" */
/** @import { Figure } from "../views/index.js" */
import { guard } from "lit-html/directives/guard.js";
import { colLabel, labelStyle, lineValue, origin, rowLabel } from "../notation.js";
import { signed } from "../numbers.js";
import { state } from "../state.js";
import { html, range, svg } from "./html.js";
import * as shapes from "./shapes.js";

/**
 * @typedef {object} Picture
 * @property {Square[]} queens A queen glides to wherever the same index is next.
 * @property {number[]} [attacked] For each row, a mask.
 * @property {Square[]} [refused]
 * @property {[Square, boolean][]} [explored] With whether a solution lay under each.
 * @property {Square[]} [given] Squares that the person chose.
 * @property {Square} [now]
 * @property {{from: Square, to: Square}[]} [attacks]
 * @property {{line: Line, value: number}[]} [lit] Lines to light up.
 * @property {number[]} [counts] For each square, in row order; shown on the free ones.
 * @property {boolean} [solved]
 * @property {boolean} [glide]
 */

/** The option that writes the value of a diagonal on every square. */
export const NUMBERS = {
  label: "Number the squares",
  values: ["none", "diagonal", "anti-diagonal"],
  names: ["No", "row − col", "row + col"],
};

/** The kind of line whose values are written on the squares, if any is. */
export const numberedLine = () =>
  /** @type {Line[]} */ (["diagonal", "anti-diagonal"]).find(
    (line) => line === state.options.numbers,
  );

/** These lines through the square that is pointed at. @param {Line[]} lines */
export function linesPointedAt(lines) {
  const { pointed } = state;
  return pointed ? lines.map((line) => ({ line, value: lineValue(line, pointed) })) : [];
}

/**
 * What each square holds, in row order.
 * @param {Picture} picture
 * @returns {{square: Square, mark: string, number?: number, count?: number}[]}
 */
export function contents({ queens, attacked, refused = [], explored = [], given = [], counts }) {
  const { n } = state;
  const line = numberedLine();
  /** @type {string[]} */
  const marks = [];
  for (const [row, col] of refused) marks[row * n + col] = "refused";
  for (const [[row, col]] of explored) marks[row * n + col] = "explored";
  for (const queen of queens) {
    marks[queen[0] * n + queen[1]] = given.some((other) => shapes.sameSquare(other, queen))
      ? "given queen"
      : "queen";
  }
  return shapes.allSquares(n).map((square, i) => {
    const mark =
      marks[i] ?? (attacked && (attacked[square[0]] >>> square[1]) & 1 ? "attacked" : "");
    return {
      square,
      mark,
      number: line && lineValue(line, square, origin()),
      count: mark || line ? undefined : counts?.[i],
    };
  });
}

/** Labels keep their size, so crowded boards show only some. @param {number} n */
function labels(n) {
  const [wideEvery, narrowEvery] = [n > 22 ? 2 : 1, n > 26 ? 4 : n > 13 ? 2 : 1];
  const shown = range(n).filter((i) => i % wideEvery === 0);
  return shown.map((i) => {
    const along = `${(100 * (i + 0.5)) / n}%`;
    return svg`<g class=${i % narrowEvery ? "wide-only" : ""}>
      <text x=${along} y="-12">${colLabel(i)}</text><text x="-14" y=${along}>${rowLabel(i)}</text></g>`;
  });
}

/** In the corner, if the square has a mark. @param {ReturnType<typeof contents>[number]} content */
function numeral({ square: [row, col], mark, number, count }) {
  const inCorner = mark !== "" && mark !== "attacked";
  const kind = inCorner ? "corner" : count === 0 ? "zero" : (count ?? 0) > 999 ? "long" : "";
  return svg`<text class=${kind} x=${100 * col + (inCorner ? 4 : 50)} y=${100 * row + (inCorner ? 15 : 50)}
    >${number === undefined ? (count ?? "") : signed(number)}</text>`;
}

/** @param {number} n */
const chequer = (n) => svg`<rect class="light-squares" width=${100 * n} height=${100 * n} />
  <path class="dark-squares" d=${shapes.checkerPath(n)} />`;

/** The contents of an SVG of any size, with the labels outside it. @param {Picture} picture */
export function drawBoard(picture, squares = contents(picture)) {
  const { n } = state;
  const { queens, explored = [], given = [], attacks = [], lit = [], now } = picture;
  /** @param {string} mark @param {(square: Square) => string} shape */
  const path = (mark, shape) =>
    squares.map((content) => (content.mark === mark ? shape(content.square) : "")).join("");
  const litSquares = squares.filter(({ square }) =>
    lit.some(({ line, value }) => lineValue(line, square) === value),
  );
  const dot = (/** @type {Square} */ square) =>
    numberedLine() ? shapes.dotPath(square, 7, 50, 86) : shapes.dotPath(square, 9 + n / 4);
  const queen = (/** @type {Square} */ [row, col]) =>
    svg`<path class="queen" d=${shapes.queenPath()} transform="translate(${100 * col} ${100 * row})"
      .style=${`transform: translate(${100 * col}px, ${100 * row}px)`} />`;
  return svg`<svg class=${n > 20 ? "crowded" : ""} viewBox="0 0 ${100 * n} ${100 * n}" stroke-width=${4 + 0.35 * n}>
      ${chequer(n)}
      <path class="lit" d=${litSquares.map(({ square }) => shapes.squarePath(square)).join("")} />
      <path class="given" d=${given.map(shapes.squarePath).join("")} />
      <path class="attacked" d=${path("attacked", dot)} />
      <path class="explored" d=${path("explored", shapes.exploredPath)} />
      <path class="solved" d=${explored.map(([square, solved]) => (solved ? shapes.tickPath(square) : "")).join("")} />
      <path class="attack" d=${attacks.map(shapes.linePath).join("")} />
      <path class="refused" d=${path("refused", shapes.crossPath)} />
      <path class="ring" d=${now ? shapes.dotPath(now, 46) : ""} />
      <g class="queens">${queens.map(queen)}</g>
      <g class="numbers">${picture.counts || numberedLine() ? squares.map(numeral) : ""}</g>
    </svg>
    <rect class="frame ${picture.solved ? "solved" : ""}" width="100%" height="100%" />
    <g class="labels">${guard([n, labelStyle()], () => labels(n))}</g>`;
}

/** @param {Picture} picture @param {string} [note] @returns {Figure} */
export const boardFigure = (picture, note) => ({
  width: 700,
  height: 700,
  note,
  draw: () =>
    svg`<svg x="30" y="30" width="640" height="640" overflow="visible">${drawBoard(picture)}</svg>`,
});

/** Dots, if crowns would be too small on a board of `side` pixels. @param {number[]} board @param {number} side */
const smallQueens = (board, side) =>
  board
    .map((col, row) =>
      side / state.n < 12 ? shapes.dotPath([row, col], 42) : shapes.queenPath([row, col]),
    )
    .join("");

/** A small board in an SVG. @param {number[]} board @param {number} x @param {number} y @param {number} side */
export const miniature = (board, x, y, side) =>
  guard(
    [`${board} ${state.n} ${x} ${y} ${side}`],
    () => svg`<g transform="translate(${x} ${y}) scale(${side / (100 * state.n)})">${chequer(state.n)}
      <path class="queen" d=${smallQueens(board, side)} /></g>
      <rect class="frame" x=${x} y=${y} width=${side} height=${side} />`,
  );

/** The same on its own, with few elements: a gallery has 92. @param {number[]} board @param {number} side */
export const thumbnail = (board, side) =>
  html`<svg class="thumbnail" viewBox=${`0 0 ${100 * state.n} ${100 * state.n}`} aria-hidden="true"><path
    class="dark-squares" d=${shapes.checkerPath(state.n)} /><path class="queen" d=${smallQueens(board, side)} /></svg>`;

/** Marks as they stand on square 0, 0, by class. */
export const MARKS = {
  attacked: shapes.dotPath([0, 0], 13),
  refused: shapes.crossPath([0, 0]),
  explored: shapes.exploredPath([0, 0]),
  solved: "M30 52l14 14 26-32",
  given: "M30 30h40v40h-40z",
};

/** @param {[kind: string, path: string, meaning: string][]} marks */
export const key = (marks) =>
  html`<p class="key">${marks.map(
    ([kind, path, meaning]) =>
      html`<span><svg viewBox="22 22 56 56" aria-hidden="true"><path class=${kind} d=${path} /></svg>${meaning}</span>`,
  )}</p>`;
