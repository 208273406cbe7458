// Which of many entries to show, where only some fit.

import { range } from "../../../ui/html.js";

/** @typedef {(number | undefined)[]} Slots Indices in order. `undefined` marks a fold. */

/** What is shown moves only when its focus has passed this many entries. */
const PAGE = 4;

/**
 * The entries in order, with `undefined` for each run that is left out.
 * @param {number[]} kept
 * @param {number} count
 */
export function withFolds(kept, count) {
  /** @type {Slots} */
  const slots = [];
  for (const index of range(count)) {
    if (kept.includes(index)) slots.push(index);
    else if (index === 0 || kept.includes(index - 1)) slots.push(undefined);
  }
  return slots;
}

/**
 * As many entries as fit: those that are wanted, then those nearest the first of them.
 * @param {number} count
 * @param {number[]} wanted The most important first.
 * @param {(slots: Slots) => boolean} fits
 */
export function foldRound(count, wanted, fits) {
  if (fits(range(count))) return range(count);
  const centre = wanted[0] - (wanted[0] % PAGE) + PAGE / 2;
  const byDistance = range(count).sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre));
  const kept = [wanted[0]];
  for (const index of [...wanted, ...byDistance]) {
    if (!kept.includes(index) && fits(withFolds([...kept, index], count))) kept.push(index);
  }
  return withFolds(kept, count);
}
