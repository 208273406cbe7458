// Backtracking's state: the run on show, and the program, bug and listing that the options choose.

/** @import { Bug, BugOutput, Line, Listing, SearchFrame, Square, Tree } from "#glue" */
/** @import { Options } from "../../core/state.js" */
/** @import { CodeLine } from "./listings/index.js" */
import { isOn, state } from "../../core/state.js";
import { BUGS, listingOf } from "./listings/index.js";

/** In the order in which they are offered. @type {Record<Listing, string>} */
export const PROGRAM_NAMES = {
  board: "Board",
  first: "First solution",
  scan: "Scan",
  sets: "Sets",
  arrays: "Arrays",
  bitmasks: "Bitmasks",
};
/** @type {Listing} */
export const DEFAULT_PROGRAM = "sets";
export const PROGRAMS = /** @type {Listing[]} */ (Object.keys(PROGRAM_NAMES));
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
  /** The queens of the node that is pointed at. @type {number[] | undefined} */
  pointedNode: undefined,
  /** The row whose call is pointed at. @type {number | undefined} */
  pointedCall: undefined,
  /**
   * The line whose entry in a table is pointed at.
   * @type {{line: Line, value: number} | undefined}
   */
  pointedLine: undefined,
  /** A line that has been unfolded, until the next move. @type {CodeLine | undefined} */
  unfoldedLine: undefined,
  /** @type {{square: Square, at: number} | undefined} */
  lastGuess: undefined,
});

export const search = {
  ...noRun(),
  /** The program that C brings back. */
  lastProgram: `${DEFAULT_PROGRAM}`,
  /** Which of the two a screen shows that has room for only one. @type {"code" | "tree"} */
  frontPanel: "code",
  /** The link to the checked answer whose bug is being watched. */
  checkLink: "",
};

export const showsCode = (options = state.options) => options.code !== "off";
export const isPredicting = (options = state.options) =>
  isOn("predict", options) && !bugIn(options);

/** @param {Options} options */
export const bugIn = (options) => BUG_IDS.find((bug) => bug === options.bug);

/** @param {Options} options */
export function programIn(options) {
  const chosen = PROGRAMS.find((program) => program === options.code);
  return chosen && !bugIn(options) ? chosen : DEFAULT_PROGRAM;
}

/** The listing that these options show, if any. */
export function shownListing(options = state.options) {
  if (!showsCode(options)) return undefined;
  return listingOf(programIn(options), options.lang, bugIn(options));
}

/**
 * @param {number[]} board
 * @param {number[]} start
 */
export const startsWith = (board, start) => start.every((col, row) => board[row] === col);
