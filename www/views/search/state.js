// Backtracking's state: the run on show, and the program, bug and listing that the options choose.

/** @import { Bug, BugOutput, SearchFrame, Square, Tree } from "#glue" */
/** @import { Options } from "../../core/state.js" */
import { isOn, state } from "../../core/state.js";
import { BUGS, listingOf } from "./listings/index.js";
import { DEFAULT_PROGRAM, PROGRAMS } from "./programs.js";

export const BUG_IDS = /** @type {Bug[]} */ (Object.keys(BUGS));

/** What belongs to one run of one program at one n. */
export const noRun = () => ({
  /** @type {SearchFrame | undefined} */
  frame: undefined,
  /** @type {Bug | undefined} */
  bug: undefined,
  /** @type {BugOutput | undefined} */
  output: undefined,
  /** The queens at the root of the subtree that is open. @type {number[]} */
  subtree: [],
  /** That subtree, unless the whole tree is too large to draw. @type {Tree | undefined} */
  tree: undefined,
  /** @type {number | undefined} */
  lastStep: undefined,
  /** Where the solutions fall. @type {number[]} */
  marks: [],
  /** The node that was last clicked, and the step before that. @type {{board: number[], from: number} | undefined} */
  clicked: undefined,
  /** Whether all of a listing is shown, though it does not fit. */
  isUnfolded: false,
  /** The steps that lead to a solution, until play has got there. @type {{start: number, end: number} | undefined} */
  replay: undefined,
  /** Said in place of the caption, until the next move. */
  notice: "",
  /** The step that was left because this program ends before it. @type {number | undefined} */
  stepLeft: undefined,
  /** @type {{square: Square, at: number} | undefined} */
  lastGuess: undefined,
});

export const search = {
  ...noRun(),
  /** The program that the frame on show is of. */
  program: PROGRAMS[DEFAULT_PROGRAM],
  /** Whether the bug that is being watched was reached from Check. */
  isFromCheck: false,
};

export const showsCode = (options = state.options) =>
  options.code !== "off" && options.tree !== "only";
export const isPredicting = (options = state.options) =>
  isOn("predict", options) && !bugIn(options);

/** @param {Options} options */
export const bugIn = (options) => BUG_IDS.find((bug) => bug === options.bug);

/** @param {Options} options */
export function programIdIn(options) {
  const chosen = options.code === "off" ? options.program : options.code;
  return (!bugIn(options) && chosen) || DEFAULT_PROGRAM;
}

/** @param {Options} options */
export const programIn = (options) => PROGRAMS[programIdIn(options)];

/** The listing that these options show, if any. */
export function shownListing(options = state.options) {
  if (!showsCode(options)) return undefined;
  return listingOf(programIdIn(options), options.lang, bugIn(options));
}

/**
 * @param {number[]} board
 * @param {number[]} start
 */
export const startsWith = (board, start) => start.every((col, row) => board[row] === col);
