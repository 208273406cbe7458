// The main board as SVG, with its marks. None is translucent, so none muddies a square.

/** @import { Line, Square } from "#glue" */
/** @import { Figure } from "../../core/views.js" */
import { guard } from "lit-html/directives/guard.js";
import { state } from "../../core/state.js";
import { signed } from "../../text/numbers.js";
import { svg } from "../html.js";
import { labelStyle, lineValue, origin } from "../notation.js";
import { labels } from "./labels.js";
import { attackLine, QUEEN_RADIUS, RING_RADIUS, wholeLine } from "./rays.js";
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
 * @property {{line: Line, value: number}[]} [lit] Lines to draw as rays.
 * @property {number[]} [counts] For each square, in row order; shown on the free ones.
 * @property {(line: Line, square: Square) => number} [numberOf] What a numbered square shows, if
 *   not the value of its line.
 * @property {boolean} [solved]
 * @property {boolean} [glide]
 */
/** @typedef {{width: number, em: number}} Scale The side of the board and the size of text. */
/** @typedef {{square: Square, mark: string, isAttacked: boolean, number?: number, count?: number}} Content */

/** @type {Line[]} */
const NUMBERED_LINES = ["diagonal", "anti-diagonal"];
const QUEEN = shapes.queenPath();
const NUMBER_EMS = 1.5;
/** For a saved figure, and for the page until it has been laid out. @type {Scale} */
const FIGURE_SCALE = { width: 640, em: 16 };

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
  const square = state.pointed?.square;
  return square ? lines.map((line) => ({ line, value: lineValue(line, square) })) : [];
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
    const isAttacked = Boolean((attacked[row] >>> col) & 1) && !marks[i]?.endsWith("queen");
    const mark = marks[i] ?? (isAttacked ? "attacked" : "");
    const count = mark || line ? undefined : counts?.[i];
    return { square, mark, isAttacked, number: line && numberOf(line, square), count };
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
 * A square's number or count: in the corner, if a mark has the middle.
 * @param {Content} content
 */
function numeral({ square: [row, col], mark, number, count }) {
  const text = number === undefined ? `${count ?? ""}` : signed(number);
  if (!["", "attacked", "refused"].includes(mark)) {
    return svg`<text class="corner" x=${100 * col + 4} y=${100 * row + 18}>${text}</text>`;
  }
  return svg`<text class=${countKind(count)} x=${100 * col + 50} y=${100 * row + 50}
    >${text}</text>`;
}

/** @param {number} n */
export function chequer(n) {
  return svg`<rect class="light-squares" width=${100 * n} height=${100 * n} />
    <path class="dark-squares" d=${shapes.checkerPath(n)} />`;
}

/** @param {Picture} picture */
function ring({ now, queens }) {
  if (!now) return "";
  if (!queens.some((queen) => shapes.sameSquare(queen, now)))
    return shapes.dotPath(now, RING_RADIUS);
  // Round a queen it would run through the number in her corner.
  return numberedLine() ? "" : shapes.dotPath(now, QUEEN_RADIUS);
}

/**
 * @param {string} kind
 * @param {number | undefined} row
 * @param {number} inset
 */
function rowFrame(kind, row, inset) {
  if (row === undefined) return "";
  // It stands on the row's edges, but within the board's.
  const side = 100 * state.n;
  const top = Math.max(100 * row, inset);
  const bottom = Math.min(100 * (row + 1), side - inset);
  return svg`<rect class=${kind} x=${inset} y=${top} rx=${3 * inset}
    width=${side - 2 * inset} height=${bottom - top} />`;
}

/**
 * Where a queen stands. She makes way for a number in her corner.
 * @param {Square} square
 * @param {string} [unit] A style needs one.
 */
function queenTransform([row, col], unit = "") {
  const [right, down, scale] = numberedLine() ? [17, 27, 0.76] : [0, 0, 1];
  const offsets = [100 * col + right, 100 * row + down].map((offset) => offset + unit);
  return `translate(${offsets.join(unit ? ", " : " ")}) scale(${scale})`;
}

/**
 * Only a style can glide, and only the attribute places her in a saved file.
 * @param {Square} square
 * @param {boolean} [glides]
 */
function queen(square, glides) {
  return svg`<path class="queen" d=${QUEEN} transform=${queenTransform(square)}
    .style=${glides ? `transform: ${queenTransform(square, "px")}` : ""} />`;
}

/**
 * The same queen, faded, beside an arrow that points up.
 * @param {Square} square
 */
function liftedQueen(square) {
  return svg`<g transform=${queenTransform(square)}>
    <path class="lifted" d=${QUEEN} /><path class="lift" d="M87 87V62m-6 7l6-8 6 8" /></g>`;
}

/**
 * In the board's units: the width of a mark's line, and of the gap between shaded squares. Each is a
 * few whole pixels on any board.
 * @param {Scale} scale
 */
function widthsAt({ width }) {
  const pixel = (100 * state.n) / width;
  const pixels = Math.max(2, Math.floor(width / Math.max(150, 7 * state.n)));
  return { line: Math.min(pixels * pixel, 16), gap: Math.floor(pixels / 2) * pixel };
}

/**
 * The contents of an SVG of any size, with the labels outside it.
 * @param {Picture} picture
 * @param {Scale} [scale]
 */
export function drawBoard(picture, scale = FIGURE_SCALE, squares = contents(picture)) {
  const { n } = state;
  const { explored = [], walked = [], given = [], attacks = [], lit = [] } = picture;
  const { queens, refused = [], runningRow, spentRow } = picture;
  const { line, gap } = widthsAt(scale);
  const shaded = squares.filter(({ isAttacked }) => isAttacked);
  const crosses = refused.map(numberedLine() ? shapes.cornerCrossPath : shapes.crossPath).join("");
  const crossWidth = numberedLine() ? line : line + 3;
  /** @param {boolean} hadSolution */
  const finished = (hadSolution) =>
    explored.flatMap(([square, had]) => (had === hadSolution ? [square] : []));
  const hasNumbers = picture.counts || numberedLine();
  const labelInputs = [n, labelStyle(), scale, runningRow, spentRow];
  return svg`<svg class=${n > 20 ? "crowded" : ""} viewBox="0 0 ${100 * n} ${100 * n}"
      stroke-width=${line}>
      ${chequer(n)}
      <path class="attacked" d=${shaded.map(({ square }) => shapes.squarePath(square, gap / 2)).join("")} />
      <path class="given" d=${given.map((square) => shapes.squarePath(square, line)).join("")} />
      <path class="explored" stroke-width=${Math.min(line, 8)} d=${finished(false).map(shapes.exploredPath).join("")} />
      <path class="solved" d=${finished(true).map(shapes.tickPath).join("")} />
      <path class="walked" d=${walked.map(shapes.walkedPath).join("")} />
      ${rowFrame("running-row", runningRow, line / 2)}${rowFrame("spent-row", spentRow, line / 2)}
      ${rowFrame("pointed-row", picture.pointedRow, line / 2)}
      <path class="lit" d=${lit.map((one) => wholeLine(one, squares)).join("")} />
      <path class="attack" d=${attacks.map((one) => attackLine(one, squares)).join("")} />
      <path class="rim" stroke-width=${1.9 * crossWidth} d=${crosses} />
      <path class="refused" stroke-width=${crossWidth} d=${crosses} />
      <path class="ring" d=${ring(picture)} />
      <g class="queens">${queens.map((square) => queen(square, picture.glide))}</g>
      ${picture.lifted ? liftedQueen(picture.lifted) : ""}
      <g class="numbers" font-size=${numberSize(scale)}>${hasNumbers ? squares.map(numeral) : ""}</g>
    </svg>
    <rect class="frame ${picture.solved ? "solved" : ""}" width="100%" height="100%" />
    <g class="labels">${guard(labelInputs, () => labels(picture, scale))}</g>`;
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
