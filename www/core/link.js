// The URL's hash, read and written. See docs/links.md.

/** @import { Square } from "#glue" */
/** @import { Commands } from "./invoke.js" */
/** @import { Fields } from "./state.js" */
import { quoted, readWhole } from "../text/numbers.js";
import { state } from "./state.js";
import { openView } from "./views.js";

/**
 * Those that a link would hold, as text.
 * @param {Fields} fields
 */
export function givenFields(fields) {
  const given = Object.entries(fields).filter(
    ([, value]) => value !== false && value !== undefined,
  );
  return given.map(([key, value]) => [key, `${value}`]);
}

/** @param {Fields} fields */
function toHash(fields) {
  const encoded = givenFields(fields).map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
  return `#${encoded.join("&").replaceAll("%2C", ",")}`;
}

/** @param {string} hash */
export const fromHash = (hash) => new URLSearchParams(hash.replace(/^#/, ""));

/**
 * A link to a view, at this n and with the page's own options, unless `fields` says otherwise.
 * @param {string} view
 * @param {Fields} [fields]
 */
export function linkTo(view, fields = {}) {
  const { labels, present } = state.options;
  const pageFields = {
    labels: labels !== "zero" && labels,
    present: present === "1" && 1,
    lesson: state.lesson > 0 && state.lesson,
    moment: state.lesson > 0 && state.moment > 1 && state.moment,
  };
  // The first `fields` puts the view's keys before the page's; the second gives the values.
  return toHash({ view, n: state.n, ...fields, ...pageFields, ...fields });
}

/**
 * The commands that are options.
 * @param {Commands} commands
 */
export function optionsIn(commands) {
  return Object.entries(commands).flatMap(([key, { values }]) => (values ? [{ key, values }] : []));
}

/**
 * The open view's options, but for those that have their default.
 * @returns {Fields}
 */
export function optionFields() {
  const fields = optionsIn(openView().commands).map(({ key, values }) => {
    const value = state.options[key];
    return [key, value !== values[0] && value];
  });
  return Object.fromEntries(fields);
}

/** The link to what is on show. */
export function shownLink() {
  return linkTo(state.view, { ...openView().place(), ...optionFields() });
}

/** The link to what is on show, or to what soon will be. */
export const currentLink = () => state.opening || shownLink();

/**
 * Reads `board=1,3,0,2`.
 * @param {string} text
 * @param {number} n
 */
export function readBoard(text, n) {
  const columns = text.split(",");
  if (columns.length !== n) {
    throw new RangeError(
      `The link’s board must list ${n} columns from 0 to ${n - 1}, not ${quoted(text)}.`,
    );
  }
  return columns.map((col) => Number(readWhole(col, "Each column of the link’s board", 0, n - 1)));
}

/**
 * Reads `4-1`.
 * @param {string} text
 * @param {number} n
 * @returns {Square}
 */
export function readSquare(text, n) {
  const parts = text.split("-");
  if (parts.length !== 2) {
    throw new RangeError(
      `Each queen in the link must be row-col, both from 0 to ${n - 1}, not ${quoted(text)}.`,
    );
  }
  const [row, col] = parts.map((part) =>
    readWhole(part, "Each row and column in the link", 0, n - 1),
  );
  return [Number(row), Number(col)];
}

/**
 * Reads `queens=4-1,3-3`. A square that is named twice has one queen.
 * @param {string} text
 * @param {number} n
 */
export function readQueens(text, n) {
  const named = text.split(",").filter((queen) => queen.trim());
  const squares = named.map((queen) => readSquare(queen, n));
  const byName = new Map(squares.map((square) => [`${square}`, square]));
  return [...byName.values()];
}

/** @param {Square[]} queens */
export const writeQueens = (queens) => queens.map((queen) => queen.join("-")).join(",");
