// The call stack, drawn against the board: each call is level with the row that it fills.

/** @import { Call, SearchFrame } from "#glue" */
/** @import { Room } from "../../../core/state.js" */
/** @import { CodeLine } from "../listings/index.js" */
import { nothing } from "lit-html";
import { state } from "../../../core/state.js";
import { classes, html, svg } from "../../../ui/html.js";
import { measured } from "../../../ui/measure.js";
import { pointing } from "../../../ui/pointing.js";
import { pointedRow } from "../pointing.js";
import { search } from "../state.js";
import { lineOfCall } from "./lines.js";
import { callName, firstIndex } from "./names.js";

/**
 * What one frame says.
 * @typedef {object} Entry
 * @property {number} row
 * @property {"waiting" | "running" | "returned"} status
 * @property {number} [col]
 * @property {number} [line]
 * @property {string} [result] What it returns, or has returned.
 */
/** @typedef {{y: number, height: number}} Band */
/**
 * @typedef {object} Geometry
 * @property {number} left
 * @property {number} right
 * @property {number} fontSize
 * @property {number} lines How many lines of text a frame has room for.
 */

/** A deeper stack is folded on any screen: so many frames would be a wall of figures. */
const MAX_UNFOLDED = 24;
const MAX_SLOTS = 16;
/** A folded stack keeps so many of its first calls in view. */
const FIRST_CALLS = 2;
const LINE_HEIGHT = 1.2;
/** The height of the frame that stands below the board. The style sheet leaves room for it. */
const BASE_CASE_EMS = 1.5;

/**
 * How many lines of text a frame of this height has room for.
 * @param {number} height
 * @param {number} fontSize
 */
const linesWithin = (height, fontSize) =>
  Math.max(Math.floor((height - 4) / (LINE_HEIGHT * fontSize)), 1);

/**
 * @param {SearchFrame} frame
 * @param {CodeLine[]} lines
 * @returns {Entry[]}
 */
function entriesOf(frame, lines) {
  const { calls, kind } = frame;
  const { stopsAtFirst } = search.program;
  /**
   * @param {Call} call
   * @returns {Entry}
   */
  const entry = (call) => ({
    row: call.row,
    status: call === calls.at(-1) ? "running" : "waiting",
    col: call.col,
    line: lineOfCall(call, frame, lines),
    result: stopsAtFirst && kind === "solution" ? "true" : undefined,
  });
  const entries = calls.map(entry);
  if (kind === "remove" && !frame.isLast) {
    const result = stopsAtFirst ? "false" : "return";
    entries.push({ row: calls.length, status: "returned", result });
  }
  return entries;
}

/**
 * @param {string} kind
 * @param {number} x
 * @param {number} y
 * @param {string} text
 */
const label = (kind, x, y, text) => svg`<text class=${kind} x=${x} y=${y} .textContent=${text} /> `;

/**
 * A frame with room for several lines: the call, then each variable by name.
 * @param {Entry} entry
 * @param {Band} band
 * @param {Geometry} geometry
 */
function cardText({ row, col, line, result }, band, { left, right, fontSize }) {
  const lineHeight = LINE_HEIGHT * fontSize;
  const room = linesWithin(band.height, fontSize);
  // With two lines, the line's number stands beside the column.
  const equals = room > 2 ? " = " : "=";
  const loop = col === undefined ? [] : [{ kind: "", text: `col${equals}${col + firstIndex()}` }];
  const place = result
    ? { kind: "result", text: `↑ ${result}` }
    : { kind: "aside", text: `line ${line}` };
  const details = result && room < 3 ? [place] : [...loop, place];
  const texts = [{ kind: "call-name", text: callName(row) }, ...details].slice(0, room);
  const top = band.y + (band.height - texts.length * lineHeight) / 2;
  const inset = 0.35 * fontSize;
  /** @param {number} index */
  const middle = (index) => top + (index + 0.5) * lineHeight;
  const drawn = texts.map(({ kind, text }, i) => label(kind, left + inset, middle(i), text));
  const hasCorner = room === 2 && !texts.includes(place);
  return hasCorner ? [...drawn, label("aside end", right - inset, middle(1), `${line}`)] : drawn;
}

/**
 * Where the columns row, col and line end, in a stack of one line a frame.
 * @param {Geometry} geometry
 */
function columnEnds({ left, right, fontSize }) {
  const width = right - left;
  return [left + 0.26 * width, left + 0.6 * width, right - 0.5 * fontSize];
}

/**
 * A frame of one line, under the headings row, col and line.
 * @param {Entry} entry
 * @param {Band} band
 * @param {Geometry} geometry
 */
function rowText({ row, col, line, result }, band, geometry) {
  const [rowEnd, colEnd, lineEnd] = columnEnds(geometry);
  const y = band.y + band.height / 2;
  const colText = col === undefined ? "" : `${col + firstIndex()}`;
  const name = label("call-name end", rowEnd, y, `${row + firstIndex()}`);
  if (result) return [name, label("result end", lineEnd, y, `↑${result}`)];
  return [name, label("end", colEnd, y, colText), label("aside end", lineEnd, y, `${line ?? ""}`)];
}

/**
 * @param {Geometry} geometry
 * @param {number} y
 */
function headings(geometry, y) {
  const { left, right, lines } = geometry;
  const last = svg`<text class="end" x=${right} y=${y}>${lines < 3 ? "line" : ""}</text>`;
  if (lines > 1) return svg`<text x=${left} y=${y}>Stack</text>${last}`;
  const [, colEnd] = columnEnds(geometry);
  return svg`<text x=${left} y=${y}>row</text>
    <text class="end" x=${colEnd} y=${y}>col</text>${last}`;
}

/** @param {Entry} entry */
function spoken({ row, col, line, status, result }) {
  const parts = [
    callName(row),
    col !== undefined && `col ${col + firstIndex()}`,
    line && `${status === "waiting" ? "waits at " : ""}line ${line}`,
    status === "returned" ? "has returned" : result && `returns ${result}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * The bands of a stack that cannot stand level with the rows. Calls that do not fit share one slot
 * after the first few.
 * @param {number} count
 * @param {number} slots
 * @param {number} slotHeight
 */
function foldedBands(count, slots, slotHeight) {
  const folded = count > slots ? count - slots + 1 : 0;
  /**
   * @param {number} row
   * @returns {Band}
   */
  function bandOf(row) {
    if (!folded || row < FIRST_CALLS) return { y: row * slotHeight, height: slotHeight };
    const place = row - FIRST_CALLS;
    if (place >= folded) return { y: (row - folded + 1) * slotHeight, height: slotHeight };
    return { y: (FIRST_CALLS + place / folded) * slotHeight, height: slotHeight / folded };
  }
  return { folded, bandOf };
}

/**
 * The contents of an SVG whose top is level with the board's, and which reaches below it for the
 * call of the base case.
 * @param {SearchFrame} frame
 * @param {CodeLine[]} listed
 * @param {Room} room As tall as the board.
 */
export function drawStack(frame, listed, { width: stackWidth, height: side, em: fontSize }) {
  const { n } = state;
  const height = side + BASE_CASE_EMS * fontSize;
  const entries = entriesOf(frame, listed);
  const pitch = side / n;
  const lineHeight = LINE_HEIGHT * fontSize;
  const isLevel = pitch >= lineHeight && n <= MAX_UNFOLDED;
  const slots = Math.min(Math.floor(height / (1.1 * lineHeight)), MAX_SLOTS);
  const slotHeight = height / slots;
  /** @param {number} row */
  const rowBand = (row) => ({ y: row * pitch, height: row < n ? pitch : height - side });
  const { folded, bandOf } = isLevel
    ? { folded: 0, bandOf: rowBand }
    : foldedBands(entries.length, slots, slotHeight);
  const lines = isLevel ? linesWithin(pitch, fontSize) : 1;
  const geometry = {
    left: 0.6 * fontSize,
    right: stackWidth - 1,
    fontSize,
    lines,
  };

  /** @param {Entry} entry */
  function drawFrame(entry) {
    const { row, status, result } = entry;
    const band = bandOf(row);
    const isFolded = row >= FIRST_CALLS && row < FIRST_CALLS + folded;
    const slack = band.height - Math.min(lines, 3) * lineHeight;
    const inset = isFolded ? 0 : Math.min(Math.max(slack / 6, 1), 4);
    const text = lines > 1 ? cardText : rowText;
    const kind = classes("call", status, isFolded && "folded", result === "true" && "succeeds");
    return svg`<g class=${kind} role="listitem" aria-label=${spoken(entry)}
        data-frame=${status === "returned" ? nothing : row}>
      <rect class=${row === pointedRow() ? "pointed" : ""} x=${geometry.left} y=${band.y + inset}
        width=${geometry.right - geometry.left} height=${band.height - 2 * inset}
        rx=${1.5 * inset} />
      ${isFolded ? "" : text(entry, band, geometry)}</g>`;
  }

  const foldLabel = svg`<text class="aside middle" x=${(geometry.left + geometry.right) / 2}
    y=${(FIRST_CALLS + 0.5) * slotHeight}>${`${folded} more`}</text>`;
  return svg`<g class="calls" font-size=${fontSize}>
    <g class="headings" aria-hidden="true">${headings(geometry, -0.75 * fontSize)}</g>
    ${entries.map(drawFrame)}${folded ? foldLabel : ""}</g>`;
}

const onPointer = pointing(({ target }) => {
  const row =
    target instanceof Element && target.closest("[data-frame]")?.getAttribute("data-frame");
  return row ? { row: Number(row) } : undefined;
});

/**
 * @param {SearchFrame} frame
 * @param {CodeLine[]} lines
 */
export function stack(frame, lines) {
  const room = state.rooms.stack;
  return html`<div class="stack" ${measured("stack")}><svg data-part="stack" role="list"
    aria-label="Call stack" translate="no"
    @pointermove=${onPointer} @pointerleave=${onPointer} @pointerup=${onPointer}
    >${room ? drawStack(frame, lines, room) : ""}</svg></div>`;
}
