// Every board that the person has made at each n, for Undo. They are kept for the life of the tab.

/** @import { Square } from "#glue" */
import { readQueens, writeQueens } from "../../core/link.js";
import { state } from "../../core/state.js";
import { beforeUnloading, recallJson, remember } from "../../core/storage.js";

/**
 * @typedef {object} UndoHistory
 * @property {Square[][]} boards
 * @property {number} at Which of them is on show.
 */

/** @returns {Map<number, UndoHistory>} */
function restore() {
  const restored = new Map();
  try {
    for (const { n, boards, at } of recallJson("try") ?? []) {
      const read = [...boards].map((text) => readQueens(text, n));
      if (read[at]) restored.set(n, { boards: read, at });
    }
  } catch {
    // What cannot be read is dropped. The link still holds the board that was on show.
  }
  return restored;
}

const histories = restore();

function store() {
  const stored = [...histories].map(([n, { boards, at }]) => {
    return { n, boards: boards.map(writeQueens), at };
  });
  remember("try", JSON.stringify(stored));
}

beforeUnloading(store);

/** @returns {UndoHistory} */
export const undoHistory = () => histories.get(state.n) ?? { boards: [[]], at: 0 };

/** @param {UndoHistory} history */
export function setUndoHistory(history) {
  histories.set(state.n, history);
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
