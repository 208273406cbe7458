// The main board: its picture, under a transparent grid for pointers, keys and screen readers.

/** @import { Square } from "#glue" */
/** @import { Picture } from "./drawing.js" */
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { keepFocus } from "../../core/focus.js";
import { speed } from "../../core/play.js";
import { state, update } from "../../core/state.js";
import { signed } from "../../text/numbers.js";
import { dropdown } from "../controls.js";
import { classes, html, range, throttled } from "../html.js";
import { measured } from "../measure.js";
import { colLabel, labelStyle, rowLabel, squareName } from "../notation.js";
import { pointAt, pointing } from "../pointing.js";
import { contents, drawBoard } from "./drawing.js";

/**
 * What a view lets a person do on the board.
 * @typedef {object} Input
 * @property {(square: Square) => void} [choose]
 * @property {string} [verb] What choosing does.
 * @property {number[]} [queensOnly] Keeps the focus on this board's queens, and leaves ← and → to
 *   stepping.
 */
/** @typedef {ReturnType<typeof contents>} Contents */

/** @type {Record<string, Square>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** Above this n a phone's squares are too small for a finger. */
const MAX_TAPPED = 12;
/** Above this many steps a second a queen has no time to glide. */
const MAX_GLIDING_SPEED = 5;

/** @param {Contents[number]} content */
function cellLabel({ square, mark, number, count }) {
  const parts = [
    squareName(square),
    mark,
    number !== undefined && `number ${signed(number)}`,
    count !== undefined && `in ${count} of the solutions`,
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * How each board's cells were last described.
 * @type {WeakMap<Element, {naming: string, squares: Contents}>}
 */
const described = new WeakMap();

/**
 * @param {Contents[number]} content
 * @param {Contents[number] | undefined} before
 */
function isUnchanged({ mark, isAttacked, number, count }, before) {
  const isMarkedAlike = mark === before?.mark && isAttacked === before.isAttacked;
  return isMarkedAlike && number === before.number && count === before.count;
}

/**
 * What up to 1,024 cells hold is written by hand: as templates they would take most of a frame.
 * @param {Element} parent
 * @param {Contents} squares
 * @param {Square} tabStop
 */
function describeCells(parent, squares, [row, col]) {
  /** @type {NodeListOf<HTMLElement>} */
  const cells = parent.querySelectorAll("[role=gridcell]");
  const stop = cells[row * state.n + col];
  // A cell that has had the focus stays able to hold it.
  const lastStop = parent.querySelector("[role=gridcell][tabindex='0']");
  if (stop !== lastStop) {
    stop.tabIndex = 0;
    lastStop?.setAttribute("tabindex", "-1");
  }

  const naming = `${state.n} ${labelStyle()}`;
  const last = described.get(parent);
  const before = last?.naming === naming ? last.squares : [];
  described.set(parent, { naming, squares });
  for (const [i, content] of squares.entries()) {
    if (isUnchanged(content, before[i])) continue;
    const cell = cells[i];
    cell.setAttribute("aria-label", cellLabel(content));
    cell.toggleAttribute("data-queen", content.mark.endsWith("queen"));
    cell.toggleAttribute("data-attacked", content.isAttacked);
    if (content.number === undefined) cell.removeAttribute("data-number");
    else cell.setAttribute("data-number", `${content.number}`);
  }
}

/** @param {Element} child */
const indexAmongSiblings = (child) => [...(child.parentElement?.children ?? [])].indexOf(child);

/**
 * The square that an event happened on.
 * @param {Event} event
 * @returns {Square | undefined}
 */
function squareOf({ target }) {
  const isCell = target instanceof Element && target.matches("[role=gridcell]");
  if (!isCell || !target.parentElement) return undefined;
  return [indexAmongSiblings(target.parentElement), indexAmongSiblings(target)];
}

/** @param {Event} event */
function pointedBy(event) {
  const square = squareOf(event);
  return square && { square };
}

const onPointer = pointing(pointedBy);
/** @param {Event} event */
const onFocus = (event) => pointAt(pointedBy(event));

/**
 * @param {Square} cursor
 * @param {Element} grid
 */
async function moveCursor(cursor, grid) {
  await update({ cursor });
  /** @type {HTMLElement | null} */
  const stop = grid.querySelector("[tabindex='0']");
  stop?.focus({ preventScroll: true });
}

/**
 * @param {KeyboardEvent & {currentTarget: Element}} event
 * @param {Input} input
 */
function onGridKey(event, { choose, queensOnly }) {
  /** @param {number} index */
  const onBoard = (index) => Math.max(0, Math.min(state.n - 1, index));
  const [row, col] = state.cursor;
  const [down, across] = ARROWS[event.key] ?? [0, 0];
  const movesCursor = !event.altKey && (down !== 0 || (across !== 0 && !queensOnly));
  if (movesCursor) moveCursor([onBoard(row + down), onBoard(col + across)], event.currentTarget);
  else if (choose && (event.key === "Enter" || event.key === " ")) choose(state.cursor);
  else return;
  event.preventDefault();
}

/** @param {number} n */
function emptyRows(n) {
  const row = html`<div role="row">${range(n).map(() => html`<div role="gridcell"></div>`)}</div>`;
  return range(n).map(() => row);
}

/**
 * @param {Picture} picture
 * @param {Input} input
 */
export function board(picture, input) {
  const { n, cursor } = state;
  const { choose, queensOnly } = input;
  const squares = contents(picture);
  /** @type {Square} */
  const tabStop = queensOnly ? [cursor[0], queensOnly[cursor[0]]] : cursor;
  const glides = picture.glide && !(state.playing && speed() > MAX_GLIDING_SPEED);

  /** @param {Event & {currentTarget: Element}} event */
  function onClick(event) {
    const square = squareOf(event);
    if (!square) return;
    if (event.currentTarget.contains(document.activeElement))
      moveCursor(square, event.currentTarget);
    else update({ cursor: square });
    choose?.(square);
  }
  /** @param {Parameters<typeof onGridKey>[0]} event */
  const onKey = (event) => onGridKey(event, input);
  /**
   * The drawing follows the cells, so by the time that it is reached they exist.
   * @param {Element | undefined} drawing
   */
  function describe(drawing) {
    if (drawing?.parentElement) describeCells(drawing.parentElement, squares, tabStop);
  }

  return html`<div class=${classes("board", glides && "glide", choose && "choosing")} translate="no"
    ${measured("board")}>
    <div role="grid" aria-label="Chessboard, ${n} by ${n}" class=${n > MAX_TAPPED ? "fine" : ""}
      @click=${onClick} @keydown=${onKey} @mousedown=${keepFocus}
      @pointermove=${onPointer} @pointerleave=${onPointer} @pointerup=${onPointer}
      @focusin=${onFocus} @focusout=${() => pointAt(undefined)}
      >${guard([n], () => emptyRows(n))}</div>
    <svg class="drawing" aria-hidden="true" ${throttled(() => ref(describe))}
      >${drawBoard(picture, state.rooms.board, squares)}</svg>
  </div>`;
}

/**
 * Two lists that choose any square, where a finger cannot.
 * @param {Input} input
 */
export function squarePicker({ choose, verb }) {
  if (!choose || state.n <= MAX_TAPPED) return "";
  const [row, col] = state.cursor;
  const indexes = range(state.n);
  /** @param {number} chosen */
  const chooseRow = (chosen) => update({ cursor: [chosen, col] });
  /** @param {number} chosen */
  const chooseCol = (chosen) => update({ cursor: [row, chosen] });
  return html`<div class="picker">
    <label>Row ${dropdown("row", "Row", indexes.map(rowLabel), row, chooseRow)}</label>
    <label>Column ${dropdown("column", "Column", indexes.map(colLabel), col, chooseCol)}</label>
    <button type="button" @click=${() => choose(state.cursor)}>${verb}</button>
  </div>`;
}
