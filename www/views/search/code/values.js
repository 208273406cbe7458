// What all the calls share: the list of queens or the matrix, and the sets, flags or words.

import { state } from "../../../core/state.js";
/** @import { Line, Listing, SearchFrame, Table } from "#glue" */
/** @import { Box, Layout } from "../layout.js" */
import { labelStyle } from "../../../text/notation.js";
import { signed } from "../../../text/numbers.js";
import { sameSquare } from "../../../ui/board/shapes.js";
import { keepFocus, moveFocus } from "../../../ui/controls.js";
import { classes, html } from "../../../ui/html.js";
import { boxStyle, VALUE_HEIGHT } from "../layout.js";
import { litLines, onLeaving, pointAt } from "../pointing.js";
import { search } from "../run.js";
import { firstIndex } from "./stack.js";

/**
 * @typedef {object} Entry
 * @property {string} text
 * @property {string} look Its classes.
 * @property {{line: Line, value: number}} [stands] The line of the board that it stands for.
 */
/**
 * @typedef {object} Row
 * @property {string} name
 * @property {Entry[]} entries
 * @property {number} [focus] The entry to keep in view; the last, if none is given.
 */

/** @type {Partial<Record<Listing, string>>} */
const NOTES = { arrays: "A filled index is true.", bitmasks: "Bit 0 is on the left." };
/** @type {Partial<Record<Listing, number>>} */
const TABLE_COUNTS = { sets: 3, arrays: 3, bitmasks: 4 };
/** More of a large matrix is shown only where there is room to spare. */
const MATRIX_ROWS = 8;
const MATRIX_ROWS_ON_PHONE = 4;

/** @param {Listing} program */
function noteFor(program) {
  const countsOtherwise = labelStyle() !== "zero" && firstIndex() === 0;
  return classes(NOTES[program], countsOtherwise && "It counts from 0.");
}

/**
 * The same at every step, so that nothing moves.
 * @param {SearchFrame} frame
 * @param {boolean} isPhone
 */
export function valueRowCount({ variables: { listing, matrix } }, isPhone) {
  const board = matrix ? Math.min(state.n, isPhone ? MATRIX_ROWS_ON_PHONE : MATRIX_ROWS) : 1;
  const others = Number(search.bug === "not-copied") + Number(noteFor(listing) !== "");
  return board + (TABLE_COUNTS[listing] ?? 0) + others;
}

/**
 * The queen that a matrix or a scan came upon.
 * @param {SearchFrame} frame
 */
function attackerOf({ kind, attack, variables }) {
  return kind === "reject" && variables.tables.length === 0 ? attack?.from : undefined;
}

/**
 * @param {SearchFrame} frame
 * @param {string[]} matrix
 * @returns {Row[]}
 */
function matrixRows(frame, matrix) {
  const attacker = attackerOf(frame);
  const walked = new Set(frame.walked.map(String));
  return matrix.map((text, row) => ({
    name: `board[${row}]`,
    focus: (attacker ?? frame.square)?.[1] ?? 0,
    entries: [...text].map((text, col) => ({
      text,
      look: classes(
        walked.has(`${row},${col}`) && "read",
        sameSquare([row, col], frame.square) && "current",
        sameSquare([row, col], attacker) && "failed",
      ),
    })),
  }));
}

/**
 * @param {SearchFrame} frame
 * @param {number[]} queens
 * @returns {Row}
 */
function queensRow(frame, queens) {
  const failed = attackerOf(frame)?.[0];
  const placed = frame.kind === "place" ? queens.length - 1 : undefined;
  const entries = queens.map((col, i) => ({
    text: `${col + firstIndex()}`,
    look: classes(i === placed && "current", i === failed && "failed"),
  }));
  return { name: "queens", entries, focus: failed };
}

/**
 * Every board that this bug saves is the one list.
 * @param {SearchFrame} frame
 * @returns {Row}
 */
function foundRow({ found, variables }) {
  const entry = { text: `[${variables.queens}]`, look: "" };
  return { name: "found", entries: Array(found).fill(entry) };
}

/**
 * @param {SearchFrame} frame
 * @param {Table} table
 * @returns {Row}
 */
function tableRow({ variables }, { name, line, labels, values, set, current }) {
  const hasFailed = line === variables.failed && name !== "free";
  const entries = labels.map((label, i) => ({
    text: signed(label),
    look: classes(set.includes(i) && "set", i === current && (hasFailed ? "failed" : "current")),
    stands: { line, value: values[i] },
  }));
  return { name, entries, focus: current };
}

/**
 * The rows, and the index of the one that this step is most about.
 * @param {SearchFrame} frame
 */
function rowsOf(frame) {
  const { queens = [], matrix, tables, failed } = frame.variables;
  if (matrix) {
    const focus = (attackerOf(frame) ?? frame.square)?.[0] ?? frame.calls.length - 1;
    return { rows: matrixRows(frame, matrix), focus };
  }
  const rows = [queensRow(frame, queens), ...tables.map((table) => tableRow(frame, table))];
  if (search.bug === "not-copied") rows.push(foundRow(frame));
  return { rows, focus: 1 + tables.findIndex(({ line }) => line === failed) };
}

/**
 * Where to start, to show `room` of `count` things and among them the one at `focus`. It moves by
 * whole pages, so that it moves seldom.
 * @param {number} count
 * @param {number} room
 * @param {number} focus
 */
function pageStart(count, room, focus) {
  return Math.max(Math.min(focus - (focus % room), count - room), 0);
}

/**
 * @param {Entry} entry
 * @param {boolean} isLit
 * @param {boolean} isTabStop
 */
function drawEntry({ text, look, stands }, isLit, isTabStop) {
  const kind = classes("entry", look, isLit && "lit");
  if (!stands) return html`<span class=${kind} .textContent=${text}></span>`;
  return html`<button type="button" class=${kind} tabindex=${isTabStop ? 0 : -1}
    .textContent=${text}></button>`;
}

/**
 * Lights up the line of the entry that an event happened on.
 * @param {Event} event
 * @param {Entry[]} entries
 */
function pointAtEntry({ target, currentTarget }, entries) {
  if (!(target instanceof Element && currentTarget instanceof Element)) return;
  const index = [...currentTarget.querySelectorAll(".entry")].indexOf(target);
  pointAt({ pointedLine: entries[index]?.stands });
}

/**
 * @param {Row} row
 * @param {number} columns The room for its entries, in characters.
 * @param {number} leastText The length of text that every entry has room for.
 * @param {{line: Line, value: number}[]} lit
 */
function drawRow({ name, entries, focus = entries.length - 1 }, columns, leastText, lit) {
  const longest = Math.max(leastText, ...entries.map(({ text }) => text.length));
  // Entries close up before any is left out: a word of 32 bits should be seen whole.
  const tightest = longest === 1 ? 1.05 : longest + 0.45;
  const width = Math.max(Math.min(longest + 0.9, columns / entries.length), tightest);
  const isCut = entries.length > columns / width + 0.01;
  const room = isCut ? Math.max(Math.floor((columns - 2) / width), 1) : entries.length;
  const start = isCut ? pageStart(entries.length, room, focus) : 0;
  const shown = entries.slice(start, start + room);
  /** @param {Entry} entry */
  const isLit = ({ stands }) =>
    lit.some(({ line, value }) => line === stands?.line && value === stands.value);
  const drawn = shown.map((entry, i) => drawEntry(entry, isLit(entry), i === 0));
  /** @param {Event} event */
  const point = (event) => pointAtEntry(event, shown);
  /** @param {boolean} isMore */
  const ellipsis = (isMore) => (isCut ? html`<i>${isMore ? "…" : ""}</i>` : "");
  return html`<div class="table" role="group" aria-label=${name} .style=${`--entry: ${width}ch`}
    @keydown=${moveFocus} @pointerover=${point} @focusin=${point}
    @pointerleave=${onLeaving({ pointedLine: undefined })}
    @focusout=${() => pointAt({ pointedLine: undefined })}><b>${name}</b
    >${ellipsis(start > 0)}${drawn}${ellipsis(start + room < entries.length)}</div>`;
}

/**
 * @param {SearchFrame} frame
 * @param {Box} box
 * @param {Layout} layout
 */
export function values(frame, box, { fontSize, character }) {
  const { listing, matrix } = frame.variables;
  const { rows, focus } = rowsOf(frame);
  const room = Math.max(Math.floor(box.height / (VALUE_HEIGHT * fontSize)), 1);
  const note = noteFor(listing);
  const hasNote = note !== "" && room > Math.min(rows.length, MATRIX_ROWS);
  const rowRoom = room - Number(hasNote);
  const start = pageStart(rows.length, rowRoom, Math.min(focus, rows.length - 1));
  const nameColumns = Math.max(...rows.map(({ name }) => name.length)) + 1;
  const columns = box.width / character - nameColumns - 0.2;
  const digits = state.n + firstIndex() > 10 ? 2 : 1;
  const lit = litLines(frame);
  /** @param {Row} row */
  function draw(row) {
    // The entries of a list or a set keep their width as members come and go.
    if (listing === "sets") return drawRow(row, columns, digits + 1, lit);
    return drawRow(row, columns, row.name === "queens" ? digits : 1, lit);
  }
  return html`<div class=${classes("values", matrix && "matrix")} data-part="values" translate="no"
    .style=${`${boxStyle(box)}; font-size: ${fontSize}px; --name: ${nameColumns}ch`}
    @mousedown=${keepFocus}
    >${rows.slice(start, start + rowRoom).map(draw)}${hasNote ? html`<p>${note}</p>` : ""}</div>`;
}
