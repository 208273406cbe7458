// Solutions: what are the answers? Its state, and all that a person can do with it.

/** @import { Board, SolutionsFrame, SolutionsMove } from "#glue" */
/** @import { Task } from "../../core/runner.js" */
/** @import { Commands } from "../../core/invoke.js" */
/** @import { Stepper } from "../../ui/transport.js" */
import { MAX_INDEXED } from "#limits";
import { readBoard } from "../../core/link.js";
import { hasQueuedMoves, startBackground, startMove, stopBackground } from "../../core/runner.js";
import { isOn, redrawProgress, state } from "../../core/state.js";
import { grouped, readWhole } from "../../text/numbers.js";
import { transportCommands } from "../../ui/transport.js";

/** The largest number accepted where no total is known. */
const MAX_NUMBER = 10n ** 18n;

export const solutions = {
  /** @type {SolutionsFrame | undefined} */
  frame: undefined,
};

/** Whether the move that was last started leads to the first solution. */
let isSeekingFirst = false;

/** How many solutions the view steps through, once they have been counted. */
export function countedTotal() {
  return solutions.frame?.counted?.[isOn("distinct") ? "distinct" : "all"];
}

/**
 * @param {Task} task
 * @param {SolutionsMove} to
 * @param {Board} [board] In place of the one on show.
 */
async function fetchFrame(task, to, board) {
  const from = board ? { board, number: undefined } : solutions.frame?.current;
  const distinct = isOn("distinct", task.options);
  const request = { board: from?.board, number: from?.number, distinct, to };
  solutions.frame = await task.call("solutions", state.n, request);
}

/** Counts the total, or finds the solutions round this one, until there is no more to do. */
function lookAhead(options = state.options) {
  if (solutions.frame?.settled !== false) return;
  startBackground("ahead", async (task) => {
    while (solutions.frame?.settled === false) {
      await fetchFrame({ ...task, options }, "more");
      redrawProgress();
    }
  });
}

/**
 * @param {SolutionsMove} to
 * @param {Board} [board]
 * @returns {(task: Task) => Promise<void>}
 */
function move(to, board) {
  return async (task) => {
    stopBackground("ahead");
    isSeekingFirst = to === "first";
    let shownOptions = state.options;
    try {
      await fetchFrame(task, to, board);
      shownOptions = task.options;
    } finally {
      // The frame on show has to be filled in, whether it is the new one or the old.
      if (!hasQueuedMoves()) lookAhead(shownOptions);
    }
  };
}

/** @param {Board} board */
export const openBoard = (board) => startMove(move("here", board));

/**
 * @param {Task} task
 * @param {string} text
 */
async function toNumber(task, text) {
  if (text.trim() === "1") return move("first")(task);
  const [published] = await task.call("publishedTotals", state.n);
  const number = readWhole(text, "The solution’s number", 1, published || MAX_NUMBER);
  await move({ number })(task);
}

/**
 * @param {Task} task
 * @param {string} text
 */
function toDistinctNumber(task, text) {
  const last = countedTotal() || MAX_NUMBER;
  const number = readWhole(text, "The distinct solution’s number", 1, last);
  return move({ distinctNumber: Number(number) })(task);
}

/** @param {string} text */
export function goToNumber(text) {
  startMove((task) => (isOn("distinct", task.options) ? toDistinctNumber : toNumber)(task, text));
}

/** Whether the solutions that the view steps through have numbers. */
export const isNumbered = () => !isOn("distinct") || state.n <= MAX_INDEXED;

/** The number of the board on show, among those that the view steps through. */
export function currentNumber() {
  const current = solutions.frame?.current;
  return isOn("distinct") ? current?.classNumber : current?.number;
}

/** @type {Stepper} */
export const stepper = {
  noun: "Solution",
  step: (steps) => move({ by: steps }),
  end: (last) => move(last ? "last" : "first"),
  scrub(position) {
    const number = position + 1;
    return move(isOn("distinct") ? { distinctNumber: number } : { number: BigInt(number) });
  },
  place() {
    const { frame } = solutions;
    const ends = { atStart: frame?.isFirst, atEnd: frame?.isLast, noLast: !isNumbered() };
    const number = currentNumber();
    const total = countedTotal();
    if (!number || !total) return ends;
    const text = `${grouped(number)} of ${grouped(total)}`;
    return { ...ends, position: Number(number) - 1, length: total - 1, text };
  },
};

/** @type {Commands} */
export const commands = {
  ...transportCommands(stepper),
  random: {
    label: "A random solution",
    icon: "random",
    keys: ["r"],
    run: () => startMove(move({ random: Math.random() })),
  },
  distinct: {
    label: "Distinct up to symmetry",
    text: "Distinct",
    keys: ["d"],
    values: ["0", "1"],
    refresh: move("here"),
  },
};

/**
 * @param {Task} task
 * @param {URLSearchParams} params
 */
export function open(task, params) {
  const board = params.get("board");
  if (board !== null) return move("here", readBoard(board, state.n))(task);
  return toNumber(task, params.get("k") ?? "1");
}

export function close() {
  solutions.frame = undefined;
}

export function place() {
  const { number, board } = solutions.frame?.current ?? {};
  return { k: number, board: !number && board && `${board}` };
}

/** A view that is left with no board gets the first, unless that is what was cancelled. */
export function cancelled() {
  if (solutions.frame) lookAhead();
  else if (!isSeekingFirst) startMove(move("first"));
}
