// Every board that the person has made at each n, for Undo. They are kept for the life of the tab,
// and the lesson's apart from the rest.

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
  v.object({
    n: INDEX,
    isInLesson: v.optional(v.boolean()),
    boards: v.array(v.array(v.tuple([INDEX, INDEX]))),
    at: INDEX,
  }),
  v.check(({ n, boards, at }) => at < boards.length && boards.flat(2).every((index) => index < n)),
);
const stored = record("try", v.array(HISTORY));

const kept = {
  histories: stored.read(sayDropped("Try’s boards")) ?? [],
  survivesReload: true,
};

/** @param {(typeof kept.histories)[number]} history */
const isCurrent = ({ n, isInLesson = false }) => n === state.n && isInLesson === state.lesson > 0;

/** @returns {UndoHistory} */
export const undoHistory = () => kept.histories.find(isCurrent) ?? { boards: [[]], at: 0 };

/** Whether there is something to undo, at any n, that storage had no room for. */
export const isAtRisk = () =>
  !kept.survivesReload && kept.histories.some(({ boards }) => boards.length > 1);

/** @param {UndoHistory} history */
export function setUndoHistory(history) {
  const others = kept.histories.filter((other) => !isCurrent(other));
  kept.histories = [...others, { ...history, n: state.n, isInLesson: state.lesson > 0 }];
  kept.survivesReload = stored.write(kept.histories);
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
