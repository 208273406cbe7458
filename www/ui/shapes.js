// SVG paths for boards. A square is 100 units wide.

/** @import { Square } from "#glue" */

/** @param {number} x @param {number} y @param {number} r */
export const circle = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

/** @param {Square} square @param {number} x @param {number} y */
const moveTo = ([row, col], x, y) => `M${100 * col + x} ${100 * row + y}`;

/** A five-pointed crown on a base. @param {Square} square */
export function queenPath(square = [0, 0]) {
  const crown = `${moveTo(square, 27, 72)}l-12-35 18 19-2-30 14 27 5-32 5 32 14-27-2 30 18-19-12 35z`;
  const base = `${moveTo(square, 27, 76)}h46a4.5 4.5 0 0 1 0 9h-46a4.5 4.5 0 0 1 0-9z`;
  const pearls = [35, 24, 19, 24, 35].map((y, i) =>
    dotPath(square, 5.5, [15, 31, 50, 69, 85][i], y),
  );
  return crown + base + pearls.join("");
}

/** The outline of a small crown: a queen stood here. @param {Square} square */
export const exploredPath = (square) =>
  `${moveTo(square, 34, 67)}l-7-30 14 13 9-19 9 19 14-13-7 30z`;

/** @param {Square} square @param {number} radius */
export const dotPath = ([row, col], radius, x = 50, y = 50) =>
  circle(100 * col + x, 100 * row + y, radius);

/** @param {Square} square */
export const squarePath = (square) => `${moveTo(square, 0, 0)}h100v100h-100z`;

/** @param {Square} square */
export const crossPath = (square) => `${moveTo(square, 34, 34)}l32 32m0-32l-32 32`;

/** In the lower right corner. @param {Square} square */
export const tickPath = (square) => `${moveTo(square, 64, 80)}l9 9 16-20`;

/** @param {{from: Square, to: Square}} line */
export const linePath = ({ from, to }) =>
  moveTo(from, 50, 50) + moveTo(to, 50, 50).replace("M", "L");

/** The dark squares: stripes both ways, filled even-odd. @param {number} n */
export function checkerPath(n) {
  let path = "";
  for (let i = 1; i < n; i += 2)
    path += `M${100 * i} 0h100v${100 * n}h-100zM0 ${100 * i}v100h${100 * n}v-100z`;
  return path;
}

/** The squares of the queens of a board. @param {number[]} board @returns {Square[]} */
export const squaresOf = (board) => board.map((col, row) => [row, col]);

/** Every square, in row order. @param {number} n @returns {Square[]} */
export const allSquares = (n) =>
  Array.from({ length: n * n }, (_, i) => [Math.floor(i / n), i % n]);

/** @param {Square} a @param {Square | undefined} b */
export const sameSquare = (a, b) => a[0] === b?.[0] && a[1] === b[1];
