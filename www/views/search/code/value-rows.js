// What all the calls share, as rows of entries: the list of queens or the matrix, and the sets,
// flags or words.

/** @import { Line, SearchFrame, Table } from "#glue" */
import { state } from "../../../core/state.js";
import { signed } from "../../../text/numbers.js";
import { sameSquare } from "../../../ui/board/shapes.js";
import { classes } from "../../../ui/html.js";
import { labelStyle } from "../../../ui/notation.js";
import { search } from "../state.js";
import { foldRound } from "./folding.js";
import { callName, firstIndex } from "./names.js";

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
 * @property {string} by What an entry's place means. Rows that agree in this line up, and fold together.
 * @property {number} digits Every entry has room for so many, so that none moves as others come.
 */
/**
 * A row as it is shown. An entry that is `undefined` marks a fold.
 * @typedef {{name: string, entries: (Entry | undefined)[], entryColumns: number}} FoldedRow
 */

/** The space beside an entry, in characters. Entries close up to the least before any is folded. */
const USUAL_SPACE = 0.9;
const LEAST_SPACE = 0.45;
/** A word of 32 bits should be seen whole. */
const LEAST_SPACE_OF_BITS = 0.05;

const columnDigits = () => `${state.n - 1 + firstIndex()}`.length;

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
    by: "column",
    digits: 1,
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
  return { name: "queens", entries, by: "queen", digits: columnDigits() };
}

/**
 * Every board that this bug saves is the one list.
 * @param {SearchFrame} frame
 * @returns {Row}
 */
function foundRow({ found, variables }) {
  const entry = { text: `[${variables.queens}]`, look: "" };
  return {
    name: "found",
    entries: Array(found).fill(entry),
    by: "board",
    digits: entry.text.length,
  };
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
  const { takesWholeRow, numbersByIndex } = search.program;
  if (takesWholeRow) return { name, entries, by: "column", digits: 1 };
  if (numbersByIndex) return { name, entries, by: name, digits: `${labels.length - 1}`.length };
  // A set has a member for each queen, which may have a sign.
  return { name, entries, by: "queen", digits: columnDigits() + 1 };
}

/** @param {SearchFrame} frame */
export function rowsOf(frame) {
  const { queens = [], matrix, tables } = frame.variables;
  if (matrix) return matrixRows(frame, matrix);
  const rows = [queensRow(frame, queens), ...tables.map((table) => tableRow(frame, table))];
  return search.bug === "not-copied" ? [...rows, foundRow(frame)] : rows;
}

/**
 * The places of the entries that the step is about: in a refusal, first the one that refused.
 * @param {Row[]} rows
 */
function markedPlaces(rows) {
  /** @param {string} mark */
  const marked = (mark) =>
    rows.map(({ entries }) => entries.findIndex(({ look }) => look.includes(mark)));
  return [...marked("failed"), ...marked("current")].filter((place) => place >= 0);
}

/**
 * @param {Row[]} group Rows that line up.
 * @param {number} columns The room for their entries, in characters.
 */
function foldGroup(group, columns) {
  const count = Math.max(...group.map(({ entries }) => entries.length));
  const digits = Math.max(...group.map((row) => row.digits));
  const leastSpace = digits === 1 ? LEAST_SPACE_OF_BITS : LEAST_SPACE;
  const entryColumns = Math.max(
    Math.min(digits + USUAL_SPACE, columns / count),
    digits + leastSpace,
  );
  // Rounding must not cost the entry that the width was worked out for.
  const room = Math.floor(columns / entryColumns + 0.001);
  const marked = markedPlaces(group);
  const newest = group[0].by === "queen" || group[0].by === "board" ? count - 1 : 0;
  const wanted = marked.length > 0 ? marked : [newest];
  return { entryColumns, slots: foldRound(count, wanted, (slots) => slots.length <= room) };
}

/**
 * The rows that fit, each with the entries that fit. A row that is `undefined` marks a fold.
 * @param {SearchFrame} frame
 * @param {Row[]} rows
 * @param {{rows: number, columns: number}} room The columns include the names'.
 * @returns {(FoldedRow | undefined)[]}
 */
export function folded(frame, rows, room) {
  const nameColumns = Math.max(...rows.map(({ name }) => name.length)) + 1;
  const kinds = [...new Set(rows.map(({ by }) => by))];
  const groups = kinds.map((kind) => rows.filter(({ by }) => by === kind));
  const folds = groups.map((group) => foldGroup(group, room.columns - nameColumns));
  /** @param {Row} row */
  function foldRow({ name, entries, by }) {
    const { slots, entryColumns } = folds[kinds.indexOf(by)];
    // A row may be shorter than the others of its group.
    const own = slots.filter((slot, i) => (slot ?? (slots[i - 1] ?? -1) + 1) < entries.length);
    const shown = own.map((slot) => (slot === undefined ? slot : entries[slot]));
    return { name: name.padEnd(nameColumns), entries: shown, entryColumns };
  }
  const tested = Math.min(frame.square?.[0] ?? frame.calls.length - 1, rows.length - 1);
  const wanted = [tested, attackerOf(frame)?.[0] ?? tested];
  const most = frame.variables.matrix ? room.rows : rows.length;
  const shown = foldRound(rows.length, wanted, (slots) => slots.length <= most);
  return shown.map((index) => (index === undefined ? index : foldRow(rows[index])));
}

/**
 * How to read the values, if that is not plain.
 * @param {SearchFrame} frame
 */
export function noteFor({ calls }) {
  const { note, takesWholeRow } = search.program;
  // Each call has words of its own. Those shown are the running call's.
  const owner = takesWholeRow && `In ${callName(calls.length - 1)}.`;
  const countsOtherwise = labelStyle() !== "zero" && firstIndex() === 0;
  return classes(owner, note, countsOtherwise && !owner && "It counts from 0.");
}
