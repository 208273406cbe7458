// The main board: its picture, under a transparent grid for pointers, keys and screen readers.

/** @import { Square } from "#glue" */
/** @import { Picture } from "./board.js" */
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { colLabel, rowLabel, squareName } from "../notation.js";
import { signed } from "../numbers.js";
import { state, update } from "../state.js";
import { contents, drawBoard } from "./board.js";
import { list } from "./controls.js";
import { html, range, throttled } from "./html.js";

/**
 * What a view lets a person do on the board.
 * @typedef {object} Input
 * @property {(square: Square) => void} [choose]
 * @property {string} [verb] What choosing does.
 * @property {number[]} [queensOnly] Keeps the focus on this board's queens, and leaves ← and → to stepping.
 */

/** @type {Record<string, Square>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** Above this n a phone's squares are too small for a finger. */
const MAX_TAPPED = 12;

/**
 * What up to 1,024 cells hold is written by hand: as templates they would take most of a frame.
 * @param {Element} grid @param {ReturnType<typeof contents>} squares @param {Square} tabStop
 */
function describeCells(grid, squares, tabStop) {
  const { n } = state;
  const hasFocus = grid.contains(document.activeElement);
  const cells = /** @type {NodeListOf<HTMLElement>} */ (grid.querySelectorAll("[role=gridcell]"));
  const stop = cells[tabStop[0] * n + tabStop[1]];
  stop.tabIndex = 0;
  if (hasFocus) stop.focus({ preventScroll: true });
  squares.forEach(({ square, mark, number, count }, i) => {
    const value = number === undefined ? "" : `, number ${signed(number)}`;
    const through = count === undefined ? "" : `, in ${count} of the solutions`;
    const label = squareName(square) + (mark && `, ${mark}`) + value + through;
    if (cells[i] !== stop) cells[i].removeAttribute("tabindex");
    if (cells[i].getAttribute("aria-label") === label) return;
    cells[i].setAttribute("aria-label", label);
    cells[i].toggleAttribute("data-queen", mark.endsWith("queen"));
    if (value) cells[i].dataset.number = `${number}`;
    else delete cells[i].dataset.number;
  });
}

/** The square that an event happened on. @param {Event} event @returns {Square | undefined} */
function squareOf({ target }) {
  const cell = /** @type {Element} */ (target);
  const place = (/** @type {Element} */ child) =>
    [...(child.parentElement?.children ?? [])].indexOf(child);
  return cell.matches("[role=gridcell]") && cell.parentElement
    ? [place(cell.parentElement), place(cell)]
    : undefined;
}

/** @param {Square | undefined} pointed */
const pointAt = (pointed) => `${pointed}` === `${state.pointed}` || update({ pointed });

/** @param {Picture} picture @param {Input} input */
export function board(picture, { choose, queensOnly }) {
  const { n, cursor } = state;
  const squares = contents(picture);
  /** @type {Square} */
  const tabStop = queensOnly ? [cursor[0], queensOnly[cursor[0]]] : cursor;
  const onClick = (/** @type {Event} */ event) => {
    const square = squareOf(event);
    if (!square) return;
    update({ cursor: square });
    choose?.(square);
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const arrow = ARROWS[event.key];
    const within = (/** @type {number} */ i) => Math.max(0, Math.min(n - 1, cursor[i] + arrow[i]));
    if (arrow && !event.altKey && !(queensOnly && arrow[1]))
      update({ cursor: [within(0), within(1)] });
    else if (choose && (event.key === "Enter" || event.key === " ")) choose(cursor);
    else return;
    event.preventDefault();
  };
  const glides = picture.glide && !(state.playing && state.speeds[state.view] > 5);
  const row = html`<div role="row">${range(n).map(() => html`<div role="gridcell"></div>`)}</div>`;
  const describe = (/** @type {Element | undefined} */ last) =>
    last?.parentElement && describeCells(last.parentElement, squares, tabStop);
  // A click must not focus the grid, where ← and → would no longer step.
  // A finger leaves as soon as it lifts, and what it pointed at should outlast it.
  return html`<div class="board ${glides ? "glide" : ""} ${choose ? "choosing" : ""}" translate="no">
    <div role="grid" aria-label="Chessboard, ${n} by ${n}" class=${n > MAX_TAPPED ? "fine" : ""}
      @click=${onClick} @keydown=${onKey} @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}
      @pointerover=${(/** @type {Event} */ event) => pointAt(squareOf(event))}
      @pointerleave=${(/** @type {PointerEvent} */ event) => event.pointerType === "touch" || pointAt(undefined)}
      @focusin=${(/** @type {Event} */ event) => pointAt(squareOf(event))} @focusout=${() => pointAt(undefined)}
      >${guard([n], () => range(n).map(() => row))}</div>
    <svg class="drawing" aria-hidden="true" ${throttled(() => ref(describe))}>${drawBoard(picture, squares)}</svg>
  </div>`;
}

/** Two lists that choose any square, where a finger cannot. @param {Input} input */
export function squarePicker({ choose, verb }) {
  const [row, col] = state.cursor;
  if (!choose || state.n <= MAX_TAPPED) return "";
  const indexes = range(state.n);
  return html`<div class="picker">
    <label>Row ${list("row", "Row", indexes.map(rowLabel), row, (i) => update({ cursor: [i, col] }))}</label>
    <label>Column ${list("column", "Column", indexes.map(colLabel), col, (i) => update({ cursor: [row, i] }))}</label>
    <button type="button" @click=${() => choose(state.cursor)}>${verb}</button>
  </div>`;
}
