// The URL's hash, read and written. See docs/links.md.

/** @import { Square } from "#glue" */
/** @import { Fields } from "./state.js" */
import { quoted, readWhole } from "./numbers.js";
import { state } from "./state.js";

/** Fields that are false or undefined are left out. @param {Fields} fields */
function toHash(fields) {
  const given = Object.entries(fields).filter(
    ([, value]) => value !== false && value !== undefined,
  );
  const encoded = given.map(([key, value]) => `${key}=${encodeURIComponent(`${value}`)}`);
  return `#${encoded.join("&").replace(/%2C/g, ",")}`;
}

/** @param {string} hash */
export const fromHash = (hash) => new URLSearchParams(hash.replace(/^#/, ""));

/**
 * A link to a view, at this n and with the page's own options, unless `fields` says otherwise.
 * @param {string} view @param {Fields} [fields]
 */
export function linkTo(view, fields = {}) {
  const { labels, present } = state.options;
  const page = {
    labels: labels !== "zero" && labels,
    present: present === "1" && 1,
    lesson: state.lesson || undefined,
  };
  return toHash({ view, n: state.n, ...fields, ...page, ...fields });
}

/** A link to a view as it was left. A new n keeps its options, but not its place. @param {string} view */
export function linkBackTo(view, n = state.n) {
  const { options, places } = state.visited[view];
  return linkTo(view, { n, ...places[n], ...options });
}

/** Reads `board=1,3,0,2`. @param {string} text @param {number} n */
export function readBoard(text, n) {
  const columns = text.split(",");
  if (columns.length !== n) {
    throw new RangeError(
      `The link’s board must list ${n} columns from 0 to ${n - 1}, not ${quoted(text)}.`,
    );
  }
  return columns.map((col) => Number(readWhole(col, "Each column of the link’s board", 0, n - 1)));
}

/** Reads `queens=4-1,3-3`. @param {string} text @param {number} n */
export function readQueens(text, n) {
  /** @type {Map<string, Square>} */
  const queens = new Map();
  for (const queen of text.split(",").filter((queen) => queen.trim())) {
    const parts = queen.split("-");
    if (parts.length !== 2) {
      throw new RangeError(
        `Each queen in the link must be row-col, both from 0 to ${n - 1}, not ${quoted(queen)}.`,
      );
    }
    const [row, col] = parts.map((text) =>
      Number(readWhole(text, "Each row and column in the link", 0, n - 1)),
    );
    queens.set(`${row}-${col}`, [row, col]);
  }
  return [...queens.values()];
}

/** @param {Square[]} queens */
export const writeQueens = (queens) => queens.map((queen) => queen.join("-")).join(",");
