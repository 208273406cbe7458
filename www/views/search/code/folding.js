// Which of many entries to show, where only some fit.

import { range } from "../../../ui/html.js";

/** What is shown moves only when its focus has passed this many entries. */
const PAGE = 4;

/**
 * The entries in order, with `undefined` for each run that is left out.
 * @param {number[]} kept
 * @param {number} count
 */
function withFolds(kept, count) {
  /** @type {(number | undefined)[]} */
  const slots = [];
  for (const index of range(count)) {
    if (kept.includes(index)) slots.push(index);
    else if (index === 0 || kept.includes(index - 1)) slots.push(undefined);
  }
  return slots;
}

/**
 * The indices to show in so many slots: those that are wanted, then those nearest the first of
 * them. A slot that is `undefined` marks a fold.
 * @param {number} count
 * @param {number} room
 * @param {number[]} wanted The most important first.
 */
export function foldRound(count, room, wanted) {
  if (count <= room) return range(count);
  const centre = wanted[0] - (wanted[0] % PAGE) + PAGE / 2;
  const byDistance = range(count).sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre));
  const kept = [wanted[0]];
  for (const index of [...wanted, ...byDistance]) {
    const fits = withFolds([...kept, index], count).length <= room;
    if (fits && !kept.includes(index)) kept.push(index);
  }
  return withFolds(kept, count);
}
