// Lines on the board: a whole row, column or diagonal, and an attack from one square to another.

/** @import { Line, Square } from "#glue" */
/** @import { Content } from "./drawing.js" */
import { state } from "../../core/state.js";
import { range } from "../html.js";
import { lineValue } from "../notation.js";
import * as shapes from "./shapes.js";

/** @type {Record<Line, Square>} */
const DIRECTIONS = { row: [0, 1], column: [1, 0], diagonal: [1, 1], "anti-diagonal": [1, -1] };
/** How far past the middle of its last square a ray goes. */
const RAY_END = 36;
/** Of the ring round an empty square, and of the circle that a queen fills. */
export const RING_RADIUS = 34;
export const QUEEN_RADIUS = 46;

/**
 * A line through these squares, drawn square by square so that it keeps clear of what they hold.
 * @param {Content[]} onLine
 * @param {Square} direction
 * @param {number} overshoot How far it goes past the middles of the first and the last.
 */
function ray(onLine, [down, across], overshoot) {
  const pieces = onLine.map(({ square, mark, number }, i) => {
    const [isFirst, isLast] = [i === 0, i === onLine.length - 1];
    const isEmpty = (mark === "" || mark === "attacked") && number === undefined;
    const runsThrough = isEmpty && (overshoot > 0 || !(isFirst || isLast));
    const radius = mark.includes("queen") ? QUEEN_RADIUS : RING_RADIUS;
    const start = runsThrough ? 0 : Math.round(radius / Math.hypot(down, across));
    const back = shapes.rayPath(square, [-down, -across], start, isFirst ? overshoot : 50);
    return back + shapes.rayPath(square, [down, across], start, isLast ? overshoot : 50);
  });
  return pieces.join("");
}

/**
 * @param {{line: Line, value: number}} lit
 * @param {Content[]} squares
 */
export function wholeLine({ line, value }, squares) {
  const onLine = squares.filter(({ square }) => lineValue(line, square) === value);
  return ray(onLine, DIRECTIONS[line], RAY_END);
}

/**
 * @param {{from: Square, to: Square}} attack
 * @param {Content[]} squares
 */
export function attackLine({ from: [row, col], to }, squares) {
  const [down, across] = [Math.sign(to[0] - row), Math.sign(to[1] - col)];
  const distance = Math.max(Math.abs(to[0] - row), Math.abs(to[1] - col));
  const onLine = range(distance + 1).map(
    (i) => squares[(row + i * down) * state.n + col + i * across],
  );
  return ray(onLine, [down, across], 0);
}
