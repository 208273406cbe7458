// The listing with its current line, and the values that the program holds there.

/** @import { Listing, SearchFrame, Table } from "#glue" */
/** @import { CodeLine } from "./listings/index.js" */
import { labelStyle } from "../../notation.js";
import { signed } from "../../numbers.js";
import { redraw } from "../../state.js";
import { linesPointedAt, numberedLine } from "../../ui/board.js";
import { moveFocus } from "../../ui/controls.js";
import { html } from "../../ui/html.js";
import { search, showsCode } from "./actions.js";
import { listingOf as listingFor } from "./listings/index.js";

/** @type {Partial<Record<Listing, string>>} */
const NOTES = {
  arrays: "Flags by index: a filled one is true.",
  bitmasks: "Bit 0 is on the left, as on the board.",
};
/** A list that a bug never shortens is shown from its end. */
const MAX_QUEENS_SHOWN = 32;

/** @param {SearchFrame} frame */
export const listingOf = ({ variables }) => listingFor(variables.listing, undefined, search.bug);

/** The lines to light up on the board and under the code. */
export function litLines() {
  if (search.pointedLine) return [search.pointedLine];
  const line = numberedLine();
  const hasEntries = showsCode() && search.frame?.variables.tables.length;
  return linesPointedAt(line ? [line] : hasEntries ? ["diagonal", "anti-diagonal"] : []);
}

/**
 * The line that this step ran: for a refusal, the condition that failed.
 * @param {SearchFrame} frame @param {CodeLine[]} lines
 */
export const currentLine = ({ kind, variables }, lines) =>
  lines.find(({ tags }) => tags.some((tag) => tag === (variables.failed ?? kind)));

/** @param {Table} table */
function tableRow({ name, line, labels, values, set, current }) {
  const lit = litLines();
  const pointAt = (/** @type {number | undefined} */ value) => () => {
    search.pointedLine = value === undefined ? undefined : { line, value };
    redraw();
  };
  /** @param {number} label @param {number} i */
  const entry = (label, i) => {
    const value = values[i];
    const isSet = set.includes(i);
    const failed = i === current && line === search.frame?.variables.failed;
    const isLit = lit.some((other) => other.line === line && other.value === value);
    const leave = (/** @type {PointerEvent} */ event) =>
      event.pointerType === "touch" || pointAt(undefined)();
    return html`<button type="button" class="${isSet ? "set" : ""} ${failed ? "failed" : ""} ${isLit ? "lit" : ""}"
      tabindex=${i ? -1 : 0} @pointerenter=${pointAt(value)} @focus=${pointAt(value)} @pointerleave=${leave}
      @blur=${pointAt(undefined)}>${signed(label)}</button>`;
  };
  return html`<div class="table" role="group" aria-label=${name} @keydown=${moveFocus}>
    <span>${name}</span><div>${labels.map(entry)}</div></div>`;
}

/** @param {SearchFrame} frame */
export function code(frame) {
  const { kind, variables, found } = frame;
  const { listing, queens = [], tables } = variables;
  const { lines: shown } = listingOf(frame);
  const current = currentLine(frame, shown);
  const item = (/** @type {CodeLine} */ line) => {
    const hasRun = line === current || line.tags.includes(kind);
    const isCalling = kind === "place" && line.tags.includes("call");
    const [, statement, comment] = /^(.*?)((?:#|\/\/).*)?$/.exec(line.text) ?? [];
    return html`<li class="${hasRun ? kind : ""} ${isCalling ? "calling" : ""} ${line.change ?? ""}"
      aria-current=${line === current ? "step" : "false"}>${statement}<i>${comment ?? ""}</i></li>`;
  };
  const list = `[${queens.length > MAX_QUEENS_SHOWN ? "…, " : ""}${queens.slice(-MAX_QUEENS_SHOWN).join(", ")}]`;
  const values = [`row = ${frame.square?.[0] ?? frame.queens.length}`, `queens = ${list}`];
  if (search.bug === "not-copied")
    values.push(`found = [${found ? list : ""}${found > 1 ? ", …" : ""}]`);
  const note = [NOTES[listing], labelStyle() !== "zero" && "The program counts from 0."]
    .filter(Boolean)
    .join(" ");
  return html`<div class="code" translate="no"><ol class="listing" data-part="listing">${shown.map(item)}</ol>
    <div class="variables ${listing}">
      <p data-part="values">${values.map((value) => html`<span>${value}</span>`)}</p>${tables.map(tableRow)}</div>
  </div>${note ? html`<p class="quiet">${note}</p>` : ""}`;
}
