// Every board that the person has made at each n, for Undo. They are kept for the life of the tab.

/** @import { Square } from "#glue" */
import * as v from "valibot";
import { state } from "../../core/state.js";
import { record, sayDropped } from "../../core/storage.js";

/**
 * @typedef {object} UndoHistory
 * @property {Square[][]} boards
 * @property {number} at Which of them is on show.
 */

const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0));
const HISTORY = v.pipe(
  v.object({ n: INDEX, boards: v.array(v.array(v.tuple([INDEX, INDEX]))), at: INDEX }),
  v.check(({ n, boards, at }) => at < boards.length && boards.flat(2).every((index) => index < n)),
);
const stored = record("try", v.array(HISTORY));

/** @type {Map<number, UndoHistory & {n: number}>} */
const histories = new Map(stored.read(sayDropped("Try’s boards"))?.map((kept) => [kept.n, kept]));

/** @returns {UndoHistory} */
export const undoHistory = () => histories.get(state.n) ?? { boards: [[]], at: 0 };

/** @param {UndoHistory} history */
export function setUndoHistory(history) {
  histories.set(state.n, { ...history, n: state.n });
  stored.write([...histories.values()]);
}

/** The person's queens at this n. */
export function queens() {
  const { boards, at } = undoHistory();
  return boards[at];
}

/**
 * The history once this board is on show. It adds nothing to undo if it is there already.
 * @param {Square[]} board
 * @returns {UndoHistory}
 */
export function historyWith(board) {
  const { boards, at } = undoHistory();
  if (`${board}` === `${boards[at]}`) return { boards, at };
  return { boards: [...boards.slice(0, at + 1), board], at: at + 1 };
}
