// Small boards, with queens and no marks: for the gallery and the tree.

/** @import { Square } from "#glue" */
import { guard } from "lit-html/directives/guard.js";
import { state } from "../../core/state.js";
import { html, svg } from "../html.js";
import { chequer } from "./drawing.js";
import * as shapes from "./shapes.js";

/** On a smaller square the full crown is a blur; on a smaller one still, so is any. */
const MIN_CROWN_PX = 18;
const MIN_PLAIN_CROWN_PX = 8;

/**
 * The queens of a board that is `side` pixels wide.
 * @param {number[]} board
 * @param {number} side
 */
function smallQueens(board, side) {
  const squarePx = side / state.n;
  /** @param {Square} square */
  function shape(square) {
    if (squarePx < MIN_PLAIN_CROWN_PX) return shapes.dotPath(square, 44);
    return squarePx < MIN_CROWN_PX ? shapes.smallQueenPath(square) : shapes.queenPath(square);
  }
  return shapes.squaresOf(board).map(shape).join("");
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
