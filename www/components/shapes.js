// SVG paths for boards. A square is 100 units wide.

/** @import { Square } from "../library.js" */
import { range } from "../dom.js";

/** @param {number} x @param {number} y @param {number} r */
const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

/** A five-pointed crown on a base. @param {Square} square */
export function queenPath([row, col] = [0, 0]) {
  const [x, y] = [100 * col, 100 * row];
  const crown = `M${x + 27} ${y + 72}l-12-35 18 19-2-30 14 27 5-32 5 32 14-27-2 30 18-19-12 35z`;
  const base = `M${x + 27} ${y + 76}h46a4.5 4.5 0 0 1 0 9h-46a4.5 4.5 0 0 1 0-9z`;
  const pearls = [
    [15, 35],
    [31, 24],
    [50, 19],
    [69, 24],
    [85, 35],
  ];
  return crown + base + pearls.map(([dx, dy]) => circle(x + dx, y + dy, 5.5)).join("");
}

/** For boards too small to show a crown. @param {Square} square */
export const dotPath = ([row, col]) => circle(100 * col + 50, 100 * row + 50, 44);

/** @param {Square} square */
export const ringPath = ([row, col]) => circle(100 * col + 50, 100 * row + 50, 46);

/** @param {Square} square */
export const squarePath = ([row, col]) => `M${100 * col} ${100 * row}h100v100h-100z`;

/** @param {Square} square */
export const crossPath = ([row, col]) => `M${100 * col + 36} ${100 * row + 36}l28 28m0-28l-28 28`;

/** @param {{from: Square, to: Square}} line */
export const linePath = ({ from, to }) =>
  `M${100 * from[1] + 50} ${100 * from[0] + 50}L${100 * to[1] + 50} ${100 * to[0] + 50}`;

/** The dark squares: stripes both ways, filled even-odd. @param {number} n */
export function checkerPath(n) {
  const stripes = (/** @type {number} */ i) => `M${100 * i} 0h100v${100 * n}h-100zM0 ${100 * i}v100h${100 * n}v-100z`;
  return range(n)
    .filter((i) => i % 2)
    .map(stripes)
    .join("");
}

/** The squares of the queens of a board. @param {number[]} board @returns {Square[]} */
export const squaresOf = (board) => board.map((col, row) => [row, col]);

/** @param {Square} a @param {Square} b */
export const sameSquare = (a, b) => a[0] === b[0] && a[1] === b[1];
