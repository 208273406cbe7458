// What the listing on show calls its rows and its calls.

import { shownListing } from "../state.js";

/** The number that the program gives to the top row. */
export const firstIndex = () => Number(shownListing()?.language.countsFromOne ?? false);

/**
 * "solve(2)".
 * @param {number} row
 */
export function callName(row) {
  const header = shownListing()?.lines.find(({ tags }) => tags.includes("start"));
  const name = header?.text.match(/solve/i)?.[0] ?? "solve";
  return `${name}(${row + firstIndex()})`;
}

/**
 * A sentence that was written for Python, with the calls as this listing names them.
 * @param {string} text
 */
export function withCallNames(text) {
  return text.replace(/solve\((\d+)\)/g, (_, row) => callName(Number(row)));
}
