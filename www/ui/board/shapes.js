// SVG paths for boards. A square is 100 units wide.

/** @import { Square } from "#glue" */

/** Where the pearls of a queen's crown stand on her square. */
const PEARLS = [
  { x: 15, y: 35 },
  { x: 31, y: 24 },
  { x: 50, y: 19 },
  { x: 69, y: 24 },
  { x: 85, y: 35 },
];

/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
export function circle(x, y, r) {
  return `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;
}

/**
 * A point of a square, as a path names it.
 * @param {Square} square
 * @param {number} x
 * @param {number} y
 */
const point = ([row, col], x, y) => `${100 * col + x} ${100 * row + y}`;

/**
 * A five-pointed crown on a base.
 * @param {Square} square
 */
export function queenPath(square = [0, 0]) {
  const points = "l-12-35 18 19-2-30 14 27 5-32 5 32 14-27-2 30 18-19-12 35z";
  const crown = `M${point(square, 27, 72)}${points}`;
  const base = `M${point(square, 27, 76)}h46a4.5 4.5 0 0 1 0 9h-46a4.5 4.5 0 0 1 0-9z`;
  const pearls = PEARLS.map(({ x, y }) => dotPath(square, 5.5, x, y));
  return crown + base + pearls.join("");
}

/**
 * A plain crown that fills its square, and so is still a crown at a few pixels.
 * @param {Square} square
 */
export function smallQueenPath(square) {
  return `M${point(square, 14, 90)}l-12-72 29 30 19-44 19 44 29-30-12 72z`;
}

/**
 * An arrow that goes down and comes back: the search has been under this square.
 * @param {Square} square
 */
export function exploredPath(square) {
  return `M${point(square, 37, 36)}v17a11 11 0 0 0 22 0v-17m-8 8l8-9 8 9`;
}

/**
 * @param {Square} square
 * @param {number} radius
 */
export function dotPath([row, col], radius, x = 50, y = 50) {
  return circle(100 * col + x, 100 * row + y, radius);
}

/**
 * @param {Square} square
 * @param {number} inset
 */
export function squarePath(square, inset) {
  const side = 100 - 2 * inset;
  return `M${point(square, inset, inset)}h${side}v${side}h${-side}z`;
}

/**
 * Four corners round a square that a program has read.
 * @param {Square} square
 */
export function walkedPath(square) {
  return `M${point(square, 9, 29)}v-20h20m42 0h20v20m0 42v20h-20m-42 0h-20v-20`;
}

/** @param {Square} square */
export const crossPath = (square) => `M${point(square, 35, 35)}l30 30m0-30l-30 30`;

/**
 * In the upper left corner, where a number has the middle.
 * @param {Square} square
 */
export const cornerCrossPath = (square) => `M${point(square, 11, 11)}l13 13m0-13l-13 13`;

/** @param {Square} square */
export const tickPath = (square) => `M${point(square, 33, 52)}l12 12 23-28`;

/**
 * Part of a line that runs out from the middle of a square.
 * @param {Square} square
 * @param {Square} direction In rows and columns, each −1, 0 or 1.
 * @param {number} start How far out it starts.
 * @param {number} end
 */
export function rayPath(square, [down, across], start, end) {
  /** @param {number} distance */
  const at = (distance) => point(square, 50 + across * distance, 50 + down * distance);
  return start < end ? `M${at(start)}L${at(end)}` : "";
}

/**
 * The dark squares: stripes both ways, filled even-odd.
 * @param {number} n
 */
export function checkerPath(n) {
  let path = "";
  for (let i = 1; i < n; i += 2) {
    path += `M${100 * i} 0h100v${100 * n}h-100zM0 ${100 * i}v100h${100 * n}v-100z`;
  }
  return path;
}

/**
 * The squares of the queens of a board.
 * @param {number[]} board
 * @returns {Square[]}
 */
export const squaresOf = (board) => board.map((col, row) => [row, col]);

/**
 * Every square, in row order.
 * @param {number} n
 * @returns {Square[]}
 */
export function allSquares(n) {
  return Array.from({ length: n * n }, (_, i) => [Math.floor(i / n), i % n]);
}

/**
 * @param {Square} a
 * @param {Square | undefined} b
 */
export const sameSquare = (a, b) => a[0] === b?.[0] && a[1] === b[1];
