// The URL's hash: the state that a person would share. See docs/links.md.

import { quoted, readWhole } from "./numbers.js";

/** @typedef {Record<string, string | number | bigint | false | null | undefined>} Fields */

/** Safari throws after 100 history updates in 10 seconds. */
const WRITE_INTERVAL_MS = 500;

/** Fields that are false, null or undefined are left out. @param {Fields} fields */
export function toHash(fields) {
  const present = Object.entries(fields).filter(([, value]) => value !== false && value != null);
  const encoded = present.map(([key, value]) => `${key}=${encodeURIComponent(`${value}`)}`);
  return `#${encoded.join("&").replace(/%2C/g, ",")}`;
}

/** @param {string} hash */
export const fromHash = (hash) => new URLSearchParams(hash.replace(/^#/, ""));

/** Reads `board=1,3,0,2`. @param {string} text @param {number} n */
export function readBoard(text, n) {
  const columns = text.split(",");
  if (columns.length !== n) {
    throw new RangeError(`The link’s board must list ${n} columns from 0 to ${n - 1}, not ${quoted(text)}.`);
  }
  return columns.map((col) => Number(readWhole(col, "Each column of the link’s board", 0, n - 1)));
}

/** Reads `queens=4-1,3-3`. @param {string} text @param {number} n */
export function readQueens(text, n) {
  /** @type {Map<string, import("./library.js").Square>} */
  const queens = new Map();
  for (const queen of text.split(",").filter((queen) => queen.trim())) {
    const parts = queen.split("-");
    if (parts.length !== 2) {
      throw new RangeError(`Each queen in the link must be row-col, both from 0 to ${n - 1}, not ${quoted(queen)}.`);
    }
    const [row, col] = parts.map((text) => Number(readWhole(text, "Each row and column in the link", 0, n - 1)));
    queens.set(`${row}-${col}`, [row, col]);
  }
  return [...queens.values()];
}

/** @param {number[][]} queens */
export const writeQueens = (queens) => queens.map((queen) => queen.join("-")).join(",");

/** Keeps the address bar in step with the page, and tells the page when it is changed. */
export class AddressBar {
  /** The state of the page, which the address bar may not show yet. */
  hash = location.hash;
  #shown = location.hash;
  /** @type {number | undefined} */
  #cooling;

  /** @param {(params: URLSearchParams) => void} onNavigate */
  constructor(onNavigate) {
    addEventListener("hashchange", () => {
      this.hash = this.#shown = location.hash;
      onNavigate(fromHash(location.hash));
    });
    // A click on a link leaves this history entry, so it must be up to date first.
    addEventListener("click", (event) => /** @type {Element} */ (event.target).closest?.("a") && this.flush(), true);
    addEventListener("pagehide", () => this.flush());
  }

  /** Rewrites the current history entry, now or very soon. @param {string} hash */
  replace(hash) {
    this.hash = hash;
    if (this.#cooling !== undefined || hash === this.#shown) return;
    this.flush();
    this.#cooling = window.setTimeout(() => {
      this.#cooling = undefined;
      this.replace(this.hash);
    }, WRITE_INTERVAL_MS);
  }

  flush() {
    // If the address has just been changed from outside, that change wins.
    if (location.hash !== this.#shown || this.hash === this.#shown) return;
    try {
      history.replaceState(null, "", this.hash);
      this.#shown = location.hash;
    } catch {
      // A sandboxed frame may not touch history. The page works on without it.
    }
  }
}
