// Boards as SVG: the main one with its marks, small ones, and the key to the marks.

/** @import { Line, Square } from "#glue" */
/** @import { Figure } from "../../core/views.js" */
import { guard } from "lit-html/directives/guard.js";
import { state } from "../../core/state.js";
import { signed } from "../../text/numbers.js";
import { html, range, svg } from "../html.js";
import { colLabel, labelStyle, lineValue, origin, rowLabel } from "../notation.js";
import * as shapes from "./shapes.js";

/**
 * @typedef {object} Picture
 * @property {Square[]} queens A queen glides to wherever the same index is next.
 * @property {number[]} [attacked] For each row, a mask.
 * @property {Square[]} [refused]
 * @property {[Square, boolean][]} [explored] With whether a solution lay under each.
 * @property {Square[]} [walked] Squares that a program has just read.
 * @property {Square[]} [given] Squares that the person chose.
 * @property {Square} [now]
 * @property {Square} [lifted] A queen that is being taken back.
 * @property {number} [spentRow] A row that has no square left.
 * @property {number} [runningRow] The row of the call that is running.
 * @property {number} [pointedRow]
 * @property {{from: Square, to: Square}[]} [attacks]
 * @property {{line: Line, value: number}[]} [lit] Lines to light up.
 * @property {number[]} [counts] For each square, in row order; shown on the free ones.
 * @property {(line: Line, square: Square) => number} [numberOf] What a numbered square shows, if
 *   not the value of its line.
 * @property {boolean} [solved]
 * @property {boolean} [glide]
 */
/** @typedef {{width: number, em: number}} Scale The side of the board and the size of text. */
/** @typedef {{square: Square, mark: string, number?: number, count?: number}} Content */

/** @type {Line[]} */
const NUMBERED_LINES = ["diagonal", "anti-diagonal"];
const QUEEN = shapes.queenPath();
/** The room that keeps labels apart: those of one character, and those of two. */
const SHORT_LABEL_EMS = 1.15;
const LONG_LABEL_EMS = 1.75;
const NUMBER_EMS = 1.5;
/** For a saved figure, and for the page until it has been laid out. @type {Scale} */
const FIGURE_SCALE = { width: 640, em: 16 };
/** On a smaller square the full crown is a blur. */
const MIN_CROWN_PX = 18;

/** The option that writes the value of a diagonal on every square. */
export const NUMBERS = {
  label: "Number the squares",
  values: ["none", ...NUMBERED_LINES],
  names: ["No", "row − col", "row + col"],
};

/** The kind of line whose values are written on the squares, if any is. */
export const numberedLine = () => NUMBERED_LINES.find((line) => line === state.options.numbers);

/**
 * These lines through the square that is pointed at.
 * @param {Line[]} lines
 */
export function linesPointedAt(lines) {
  const { pointed } = state;
  return pointed ? lines.map((line) => ({ line, value: lineValue(line, pointed) })) : [];
}

/**
 * @param {Line} line
 * @param {Square} square
 */
const labelledValue = (line, square) => lineValue(line, square, origin());

/**
 * What each square holds, in row order.
 * @param {Picture} picture
 * @returns {Content[]}
 */
export function contents(picture) {
  const { queens, attacked = [], refused = [], explored = [], given = [], counts } = picture;
  const { numberOf = labelledValue, lifted } = picture;
  const { n } = state;
  const line = numberedLine();
  /** @type {string[]} */
  const marks = [];
  for (const [row, col] of refused) marks[row * n + col] = "refused";
  for (const [[row, col]] of explored) marks[row * n + col] = "explored";
  if (lifted) marks[lifted[0] * n + lifted[1]] = "queen being taken back";
  for (const [row, col] of queens) {
    const isGiven = given.some((other) => shapes.sameSquare(other, [row, col]));
    marks[row * n + col] = isGiven ? "given queen" : "queen";
  }
  return shapes.allSquares(n).map((square, i) => {
    const [row, col] = square;
    const isAttacked = (attacked[row] >>> col) & 1;
    const mark = marks[i] ?? (isAttacked ? "attacked" : "");
    const count = mark || line ? undefined : counts?.[i];
    return { square, mark, number: line && numberOf(line, square), count };
  });
}

/**
 * Labels keep their size, so a crowded board shows only every so many. They are placed in ems, since
 * the preview is drawn before anything can be measured.
 * @param {number} n
 * @param {Scale} scale
 */
function labels(n, { width, em }) {
  const needed = (colLabel(n - 1).length > 1 || n > 10 ? LONG_LABEL_EMS : SHORT_LABEL_EMS) * em;
  const step = [1, 2, 4].find((step) => (step * width) / n >= needed) ?? 8;
  const shown = range(n).filter((i) => i % step === 0);
  return shown.map((i) => {
    const along = `${(100 * (i + 0.5)) / n}%`;
    return svg`<text x=${along} y="-0.75em">${colLabel(i)}</text>
      <text x="-0.85em" y=${along}>${rowLabel(i)}</text>`;
  });
}

/**
 * In the board's units. Numbers fill a small square, and on a large one stay below the narration.
 * @param {Scale} scale
 */
const numberSize = ({ width, em }) => Math.min(42, (NUMBER_EMS * em * 100 * state.n) / width);

/** @param {number | undefined} count */
function countKind(count = 1) {
  if (count === 0) return "zero";
  return count > 999 ? "long" : "";
}

/**
 * A square's number or count: in the corner, if the square has a mark.
 * @param {Content} content
 */
function numeral({ square: [row, col], mark, number, count }) {
  const text = number === undefined ? `${count ?? ""}` : signed(number);
  if (mark !== "" && mark !== "attacked") {
    return svg`<text class="corner" x=${100 * col + 5} y=${100 * row + 17}>${text}</text>`;
  }
  return svg`<text class=${countKind(count)} x=${100 * col + 50} y=${100 * row + 50}
    >${text}</text>`;
}

/** @param {number} n */
function chequer(n) {
  return svg`<rect class="light-squares" width=${100 * n} height=${100 * n} />
    <path class="dark-squares" d=${shapes.checkerPath(n)} />`;
}

/**
 * It makes way for a number.
 * @param {Square} square
 */
function attackedDot(square) {
  if (numberedLine()) return shapes.dotPath(square, 7, 50, 86);
  return shapes.dotPath(square, 9 + state.n / 4);
}

/**
 * Only a style can glide, and only the attribute places her in a saved file.
 * @param {Square} square
 * @param {boolean} [glides]
 */
function queen([row, col], glides) {
  const style = glides ? `transform: translate(${100 * col}px, ${100 * row}px)` : "";
  return svg`<path class="queen" d=${QUEEN} transform="translate(${100 * col} ${100 * row})"
    .style=${style} />`;
}

/**
 * Her outline, with an arrow that points up.
 * @param {Square} square
 */
function liftedQueen([row, col]) {
  return svg`<g class="lifted" transform="translate(${100 * col} ${100 * row})">
    <path d=${QUEEN} /><path class="arrow" d="M50 74V38m-13 13l13-14 13 14" /></g>`;
}

/**
 * The contents of an SVG of any size, with the labels outside it.
 * @param {Picture} picture
 * @param {Scale} [scale]
 */
export function drawBoard(picture, scale = FIGURE_SCALE, squares = contents(picture)) {
  const { n } = state;
  const { explored = [], walked = [], given = [], attacks = [], lit = [], now } = picture;
  /** @param {string} wanted */
  const marked = (wanted) =>
    squares.filter(({ mark }) => mark === wanted).map(({ square }) => square);
  /** @param {Content} content */
  const isLit = ({ square }) => lit.some(({ line, value }) => lineValue(line, square) === value);
  const litSquares = squares.filter(isLit).map(({ square }) => square);
  const solved = explored.filter(([, hadSolution]) => hadSolution).map(([square]) => square);
  const hasNumbers = picture.counts || numberedLine();
  return svg`<svg class=${n > 20 ? "crowded" : ""} viewBox="0 0 ${100 * n} ${100 * n}"
      stroke-width=${4 + 0.35 * n}>
      ${chequer(n)}
      <path class="running-row" d=${shapes.rowPath(picture.runningRow, n)} />
      <path class="spent-row" d=${shapes.rowPath(picture.spentRow, n)} />
      <path class="pointed-row" d=${shapes.rowPath(picture.pointedRow, n)} />
      <path class="lit" d=${litSquares.map(shapes.squarePath).join("")} />
      <path class="given" d=${given.map(shapes.squarePath).join("")} />
      <path class="attacked" d=${marked("attacked").map(attackedDot).join("")} />
      <path class="explored" d=${marked("explored").map(shapes.exploredPath).join("")} />
      <path class="solved" d=${solved.map(shapes.tickPath).join("")} />
      <path class="walked" d=${walked.map(shapes.walkedPath).join("")} />
      <path class="attack" d=${attacks.map(shapes.linePath).join("")} />
      <path class="refused" d=${marked("refused").map(shapes.crossPath).join("")} />
      <path class="ring" d=${now ? shapes.dotPath(now, 46) : ""} />
      <g class="queens">${picture.queens.map((square) => queen(square, picture.glide))}</g>
      ${picture.lifted ? liftedQueen(picture.lifted) : ""}
      <g class="numbers" font-size=${numberSize(scale)}>${hasNumbers ? squares.map(numeral) : ""}</g>
    </svg>
    <rect class="frame ${picture.solved ? "solved" : ""}" width="100%" height="100%" />
    <g class="labels">${guard([n, labelStyle(), scale], () => labels(n, scale))}</g>`;
}

/**
 * @param {Picture} picture
 * @param {string} [note]
 * @returns {Figure}
 */
export function boardFigure(picture, note) {
  const side = FIGURE_SCALE.width;
  const draw = () => svg`<svg x="30" y="30" width=${side} height=${side} overflow="visible"
    >${drawBoard(picture)}</svg>`;
  return { width: side + 60, height: side + 60, note, draw };
}

/**
 * The queens of a board that is `side` pixels wide.
 * @param {number[]} board
 * @param {number} side
 */
function smallQueens(board, side) {
  const shape = side / state.n < MIN_CROWN_PX ? shapes.smallQueenPath : shapes.queenPath;
  return board.map((col, row) => shape([row, col])).join("");
}

/**
 * A small board in an SVG.
 * @param {number[]} board
 * @param {number} x
 * @param {number} y
 * @param {number} side
 */
export function miniature(board, x, y, side) {
  const { n } = state;
  const draw = () => svg`<g transform="translate(${x} ${y}) scale(${side / (100 * n)})">
      ${chequer(n)}<path class="queen" d=${smallQueens(board, side)} /></g>
    <rect class="frame" x=${x} y=${y} width=${side} height=${side} />`;
  return guard([`${board}`, n, x, y, side], draw);
}

/**
 * The same on its own, with few elements: a gallery has 92.
 * @param {number[]} board
 * @param {number} side
 */
export function thumbnail(board, side) {
  const { n } = state;
  return html`<svg class="thumbnail" viewBox=${`0 0 ${100 * n} ${100 * n}`} aria-hidden="true"><path
    class="dark-squares" d=${shapes.checkerPath(n)} /><path
    class="queen" d=${smallQueens(board, side)} /></svg>`;
}

/** Marks as the key shows them, by class. */
export const MARKS = {
  attacked: shapes.dotPath([0, 0], 13),
  refused: shapes.crossPath([0, 0]),
  explored: shapes.exploredPath([0, 0]),
  walked: "M30 42v-12h12m16 0h12v12m0 16v12h-12m-16 0h-12v-12",
  solved: "M30 52l14 14 26-32",
  given: "M30 30h40v40h-40z",
};

/** @typedef {[kind: string, path: string, meaning: string][]} Marks */

/**
 * @param {Marks} marks
 * @param {string} [kind] A class.
 */
export function key(marks, kind = "board-key") {
  const entries = marks.map(
    ([mark, path, meaning]) => html`<span><svg viewBox="22 22 56 56" aria-hidden="true"><path
      class=${mark} d=${path} /></svg>${meaning}</span>`,
  );
  return html`<p class="key ${kind}">${entries}</p>`;
}
