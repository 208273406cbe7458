// The program's values, under its listing. Pointing at an entry lights up its line of the board.

import { keepFocus } from "../../../core/focus.js";
/** @import { Line, SearchFrame } from "#glue" */
/** @import { Entry, FoldedRow } from "./value-rows.js" */
import { state } from "../../../core/state.js";
import { moveFocus } from "../../../ui/controls.js";
import { classes, html } from "../../../ui/html.js";
import { measured } from "../../../ui/measure.js";
import { pointAt, pointing } from "../../../ui/pointing.js";
import { litLines } from "../pointing.js";
import { search } from "../state.js";
import { columnsIn } from "./characters.js";
import { folded, noteFor, rowsOf } from "./value-rows.js";

/** In ems. */
const ROW_HEIGHT = 1.4;
const ROOM_ON_SLIDES = { rows: 8, columns: 46 };

/**
 * @param {Entry | undefined} entry
 * @param {{line: Line, value: number}[]} lit
 * @param {boolean} isTabStop
 */
function drawEntry(entry, lit, isTabStop) {
  if (!entry) return html`<i class="fold-mark">…</i>`;
  const { text, look, stands } = entry;
  const isLit = lit.some(({ line, value }) => line === stands?.line && value === stands.value);
  const kind = classes("entry", look, isLit && "lit");
  if (!stands) return html`<span class=${kind} .textContent=${text}></span>`;
  return html`<button type="button" class=${kind} tabindex=${isTabStop ? 0 : -1}
    .textContent=${text}></button>`;
}

/**
 * @param {FoldedRow | undefined} row
 * @param {{line: Line, value: number}[]} lit
 */
function drawRow(row, lit) {
  if (!row) return html`<p class="fold-mark">⋮</p>`;
  const { name, entries, entryColumns } = row;
  const shown = entries.filter(Boolean);
  /** @param {Event} event */
  function pointedBy({ target }) {
    if (!(target instanceof HTMLButtonElement)) return undefined;
    const siblings = [...(target.parentElement?.querySelectorAll(".entry") ?? [])];
    const line = shown[siblings.indexOf(target)]?.stands;
    return line && { line };
  }
  const onPointer = pointing(pointedBy);
  /** @param {Event} event */
  const onFocus = (event) => pointAt(pointedBy(event));
  return html`<div class="table" role="group" aria-label=${name.trim()}
    .style=${`--entry: ${entryColumns}ch`} @keydown=${moveFocus}
    @pointermove=${onPointer} @pointerleave=${onPointer} @pointerup=${onPointer}
    @focusin=${onFocus} @focusout=${() => pointAt(undefined)}><b>${name}</b
    >${entries.map((entry) => drawEntry(entry, lit, entry === shown[0]))}</div>`;
}

/** @param {SearchFrame} frame */
export function values(frame) {
  const { matrix, tables } = frame.variables;
  const rows = rowsOf(frame);
  const note = noteFor(frame);
  const box = state.rooms.values;
  const lines = box ? Math.floor(box.height / (ROW_HEIGHT * box.em) + 0.01) : rows.length + 1;
  const room = { rows: lines - Number(note !== ""), columns: columnsIn(box) };
  // The base case has no word of free squares, and nothing must move for that.
  const isFreeAbsent = search.program.takesWholeRow && tables.at(-1)?.name !== "free";
  const height = rows.length + Number(note !== "") + Number(Boolean(isFreeAbsent));
  const lit = litLines(frame);
  return html`<div class=${classes("values", matrix && "matrix")} data-part="values" translate="no"
    .style=${`--rows: ${height}; --row: ${ROW_HEIGHT}em`} ${measured("values")}
    @mousedown=${keepFocus}>${folded(frame, rows, room).map((row) => drawRow(row, lit))}
    ${note ? html`<p>${note}</p>` : ""}</div>`;
}

/**
 * The same as lines of text, for a slide.
 * @param {SearchFrame} frame
 */
export function valueLines(frame) {
  const lines = folded(frame, rowsOf(frame), ROOM_ON_SLIDES).map((row) => {
    if (!row) return "⋮";
    const isFlags = search.program.numbersByIndex && row.entries.some((entry) => entry?.stands);
    const texts = row.entries.map((entry) => {
      const text = isFlags && entry && !entry.look.includes("set") ? "·" : (entry?.text ?? "…");
      return text.padStart(Math.round(row.entryColumns));
    });
    return row.name + texts.join("");
  });
  return search.program.takesWholeRow ? [...lines, noteFor(frame)] : lines;
}
