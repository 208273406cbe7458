// Backtracking: how are they found? Its state, and all that a person can do with it.

/** @import { Bug, BugOutput, Line, Listing, SearchFrame, SearchMove, Square, Tree } from "#glue" */
/** @import { Task } from "../../runner.js" */
/** @import { Options } from "../../state.js" */
/** @import { Commands } from "../../ui/controls.js" */
/** @import { Stepper } from "../../ui/transport.js" */
/** @import { CodeLine } from "./listings/index.js" */
import { MAX_FINISHED, MAX_RECORDED, MAX_TIMELINE } from "#limits";
import { fromHash, readBoard } from "../../link.js";
import { grouped, readWhole } from "../../numbers.js";
import {
  pause,
  pauseAndMove,
  queueMove,
  showError,
  startBackground,
  startMove,
  stopBackground,
  withOptions,
} from "../../runner.js";
import { isOn, redraw, setOptions, state } from "../../state.js";
import { recall, remember } from "../../storage.js";
import { NUMBERS } from "../../ui/board.js";
import { sameSquare } from "../../ui/shapes.js";
import { transportCommands } from "../../ui/transport.js";
import { moveToLine } from "./lines.js";
import { BUGS, LANGUAGES, languagesOf, listingOf } from "./listings/index.js";

/** A second guess at one square within this time is a double tap. */
const DOUBLE_TAP_MS = 500;
/** A smaller board's whole tree can be read as it is. */
const MIN_N_FOR_SUBTREES = 6;
const MAX_SLIDES = 100;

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
const DEFAULT_PROGRAM = "sets";
const PROGRAMS = /** @type {Listing[]} */ (Object.keys(PROGRAM_NAMES));
const BUG_IDS = /** @type {Bug[]} */ (Object.keys(BUGS));

/** What belongs to one run of one program at one n. */
const noRun = () => ({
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
const bugIn = (options) => BUG_IDS.find((bug) => bug === options.bug);

/** @param {Options} options */
function programIn(options) {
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

/**
 * The columns of the queens whose calls are open.
 * @param {SearchFrame} frame
 */
const pathOf = ({ queens, calls }) => queens.slice(0, calls.length - 1).map(([, col]) => col);

/**
 * @param {Task} task
 * @param {number} from
 * @param {SearchMove} to
 */
function fetchFrame({ call, options }, from, to) {
  return call("search", state.n, bugIn(options), { from, to, listing: programIn(options) });
}

/**
 * @param {Task} task
 * @param {number[]} subtree
 */
function fetchTree({ call, options }, subtree) {
  return call("wholeTree", state.n, bugIn(options), programIn(options), subtree);
}

/** @param {Task} task */
async function measureTimeline(task) {
  const { options } = task;
  const { step } = await fetchFrame(task, 0, "last");
  search.lastStep = step;
  redraw();
  search.marks = await task.call(
    "solutionMarks",
    state.n,
    bugIn(options),
    programIn(options),
    step,
  );
}

/**
 * Whether these options ask for other steps than those on show.
 * @param {Options} options
 */
function isAnotherRun(options) {
  if (!search.frame || bugIn(options) !== search.bug) return true;
  return (programIn(options) === "first") !== (search.frame.variables.listing === "first");
}

/**
 * An open subtree gives way to the one, as deep, that the search has gone into.
 * @param {SearchFrame} frame
 */
function subtreeFor(frame) {
  const path = pathOf(frame);
  const depth = search.subtree.length;
  return path.length >= depth ? path.slice(0, depth) : search.subtree;
}

/**
 * @param {SearchMove} to
 * @param {number[]} [wantedSubtree]
 * @returns {(task: Task) => Promise<void>}
 */
function move(to, wantedSubtree) {
  return async (task) => {
    const { options } = task;
    const bug = bugIn(options);
    const isNewRun = isAnotherRun(options);
    const frame = await fetchFrame(task, search.frame?.step ?? 0, to);
    const subtree = wantedSubtree ?? (isNewRun ? [] : subtreeFor(frame));
    const isNewTree = isNewRun || `${subtree}` !== `${search.subtree}`;
    const tree = isNewTree ? await fetchTree(task, subtree) : search.tree;
    const isKnown = tree?.nodes.some(({ board }) => board.length === subtree.length);
    if (subtree.length > 0 && !isKnown) {
      throw new RangeError("The link’s subtree must be a node of a tree that is drawn whole.");
    }
    if (isNewRun) {
      const output = bug && (await task.call("bugOutput", state.n, bug));
      Object.assign(search, noRun(), { bug, output });
      startTimeline(options);
    }
    Object.assign(search, {
      frame,
      subtree,
      tree,
      unfoldedLine: undefined,
      pointedCall: undefined,
    });
    state.ownLabels = shownListing(options)?.language.countsFromOne ? "one" : "";
  };
}

/** @param {Options} options */
function startTimeline(options) {
  if (state.n > MAX_TIMELINE) return stopBackground("timeline");
  startBackground("timeline", (task) => measureTimeline({ ...task, options }));
}

/**
 * The same step, as the options now show it.
 * @param {Task} task
 */
const refresh = (task) => move("here", isAnotherRun(task.options) ? [] : search.subtree)(task);

/**
 * @param {string} text
 * @param {Options} options
 */
function readStep(text, options) {
  const last = isAnotherRun(options) ? undefined : search.lastStep;
  return Number(readWhole(text, "The step", 0, last ?? Number.MAX_SAFE_INTEGER));
}

/** @param {string} text */
export function goToStep(text) {
  startMove((task) => move({ step: readStep(text, task.options) })(task));
}

/** @param {number[]} board */
export const goToNode = (board) => startMove(move({ node: board }));

/** @param {CodeLine} line */
export function runToLine(line) {
  pauseAndMove((task) => move(moveToLine(line, programIn(task.options)))(task));
}

/** @param {Square} square */
export function guess(square) {
  const { lastGuess } = search;
  const at = performance.now();
  const isRepeat = lastGuess && sameSquare(square, lastGuess.square);
  if (isRepeat && at - lastGuess.at < DOUBLE_TAP_MS) return;
  search.lastGuess = { square, at };
  queueMove((task) => search.frame?.isLast || move({ guess: square })(task));
}

export const hasSubtrees = () => Boolean(search.tree) && state.n >= MIN_N_FOR_SUBTREES;

/** @param {number[]} subtree */
export function openSubtree(subtree) {
  return queueMove(async (task) => {
    const tree = await fetchTree(task, subtree);
    Object.assign(search, { subtree, tree, pointedNode: undefined });
  });
}

/** The subtree to open next: the one pointed at, or else one level nearer to this step. */
function deeperSubtree() {
  const { frame, tree, subtree, pointedNode } = search;
  if (!frame || !tree || !hasSubtrees()) return undefined;
  if (pointedNode && pointedNode.length > subtree.length) return pointedNode;
  const children = tree.nodes.filter(
    ({ board, below }) => board.length === subtree.length + 1 && below?.nodes !== 1,
  );
  const begun = children.filter(({ placedAt }) => placedAt <= frame.step);
  return (begun.at(-1) ?? children.at(0))?.board;
}

/**
 * @param {number} steps
 * @param {Options} options
 * @returns {SearchMove}
 */
function stepsBy(steps, options) {
  if (isPredicting(options)) return { placement: steps > 0 };
  // Bitmasks never visit an attacked square, so their steps pass over refusals.
  const coarse = isOn("coarse", options) || programIn(options) === "bitmasks";
  return { by: { steps, coarse, pause: isOn("pause", options) } };
}

/** Where the end is out of reach, the next solution is as far as one can ask to go. */
export const canReachEnd = () => state.n <= MAX_FINISHED;

/** @param {SearchFrame} frame */
export function positionText({ step }) {
  const { lastStep } = search;
  return `Step ${grouped(step)}${lastStep ? ` of ${grouped(lastStep)}` : ""}`;
}

/** @type {Stepper} */
export const stepper = {
  noun: "Step",
  rates: [1, 3, 30, 1000, Number.POSITIVE_INFINITY],
  step: (steps) => async (task) => {
    await move(stepsBy(steps, task.options))(task);
    if (isOn("pause", task.options) && search.frame?.kind === "solution") pause();
  },
  end(isLast) {
    if (!isLast) return move({ step: 0 });
    return move(canReachEnd() ? "last" : { solution: true });
  },
  scrub: (step) => move({ step }),
  place() {
    const { frame, lastStep, marks } = search;
    const position = frame?.step ?? 0;
    return {
      atStart: position === 0,
      atEnd: frame?.isLast,
      noPlay: isPredicting(),
      position,
      length: lastStep,
      marks,
      text: frame && positionText(frame),
    };
  },
};

/**
 * This step and those after it, up to the next solution.
 * @param {Task} task
 */
export async function framesForSlides(task) {
  const frames = search.frame ? [search.frame] : [];
  for (let frame = search.frame; frame && !frame.isLast && frames.length < MAX_SLIDES; ) {
    frame = await fetchFrame(task, frame.step, stepsBy(1, task.options));
    frames.push(frame);
    if (frame.kind === "solution") break;
  }
  return frames;
}

/**
 * A move by meaning: a key goes forward, and with Shift backward.
 * @param {string} id
 * @param {string} key
 * @param {[on: string, back: string]} labels
 * @param {(isForward: boolean) => SearchMove} to
 * @returns {Commands}
 */
function jumps(id, key, [on, back], to) {
  return {
    [`next-${id}`]: { label: on, keys: [key], run: () => pauseAndMove(move(to(true))) },
    [`previous-${id}`]: {
      label: back,
      keys: [`Shift+${key}`],
      run: () => pauseAndMove(move(to(false))),
    },
  };
}

/**
 * The options that give a program the language that was last chosen in this tab, if none is set.
 * @param {Options} options
 * @returns {Options}
 */
function lastLanguage(options) {
  const last = recall("language");
  const hasProgram = languagesOf(programIn(options)).some(({ id }) => id === last);
  return !options.lang && hasProgram ? { lang: last } : {};
}

/** @param {Task} task */
async function refreshListing(task) {
  await withOptions(lastLanguage(task.options), refresh)(task);
  if (task.options.lang) remember("language", task.options.lang);
}

function toggleCode() {
  return queueMove(async (task) => {
    const { code } = task.options;
    const isShown = showsCode(task.options);
    await withOptions({ code: isShown ? "off" : search.lastProgram }, refreshListing)(task);
    if (isShown) search.lastProgram = code;
  });
}

/**
 * Which panels are on show. Where there is room for only one, it is the one in front.
 * @param {boolean} isOnlyOne
 */
export function panelsOnShow(isOnlyOne) {
  const code = showsCode();
  const tree = isOn("tree");
  if (!isOnlyOne || !code || !tree) return { code, tree };
  return { code: search.frontPanel === "code", tree: search.frontPanel === "tree" };
}

/**
 * For a screen with room for one panel.
 * @param {"code" | "tree"} panel
 */
export function bringToFront(panel) {
  search.frontPanel = panel;
  if (panel === "tree") return setOptions({ tree: "on" });
  return showsCode() ? redraw() : toggleCode();
}

/** @type {Commands} */
export const commands = {
  ...transportCommands(stepper),
  ...jumps("backtrack", "b", ["Next backtrack", "Previous backtrack"], (backtrack) => ({
    backtrack,
  })),
  ...jumps("solution", "s", ["Next solution", "Previous solution"], (solution) => ({ solution })),
  ...jumps(
    "subtree",
    "x",
    ["Skip this subtree", "Back to the start of this subtree"],
    (subtree) => ({
      subtree,
    }),
  ),
  code: {
    label: "Program",
    values: [...new Set([DEFAULT_PROGRAM, ...PROGRAMS, "off"])],
    refresh: refreshListing,
  },
  lang: {
    label: "Language",
    values: ["", ...LANGUAGES.map(({ id }) => id)],
    refresh: refreshListing,
  },
  "code-fold": { label: "Show or hide the code", keys: ["c"], run: toggleCode },
  tree: { label: "Show or hide the tree", keys: ["t"], values: ["on", "off"] },
  "open-subtree": {
    label: "Open the subtree that this step is in",
    text: "Open subtree",
    keys: ["o"],
    enabled: deeperSubtree,
    run: () => openSubtree(deeperSubtree() ?? []),
  },
  "whole-tree": {
    label: "Back to the whole tree",
    text: "Whole tree",
    keys: ["Shift+o"],
    enabled: () => search.subtree.length > 0,
    run: () => openSubtree([]),
  },
  coarse: { label: "Placements and removals only", keys: ["m"], values: ["0", "1"] },
  pause: { label: "Pause at each solution", values: ["0", "1"] },
  predict: {
    label: "Predict the next queen",
    keys: ["p"],
    values: ["0", "1"],
    enabled: () => !search.bug,
    refresh,
    run: pause,
  },
  pruned: { label: "Refused squares in the tree", keys: ["r"], values: ["0", "1"] },
  numbers: NUMBERS,
  bug: {
    label: "With a bug",
    values: ["none", ...BUG_IDS],
    names: ["None", ...BUG_IDS.map((bug) => BUGS[bug].name)],
    refresh: (task) => move(bugIn(task.options) ? "fault" : "here")(task),
    run: pause,
  },
};

/**
 * Reads `subtree=0,4`.
 * @param {string | null} text
 */
function readSubtree(text) {
  const columns = text ? text.split(",") : [];
  const name = "Each column of the link’s subtree";
  return columns.map((col) => Number(readWhole(col, name, 0, state.n - 1)));
}

/**
 * @param {Task} task
 * @param {URLSearchParams} params
 */
export async function open(task, params) {
  const isBugTooLarge = bugIn(task.options) && state.n > MAX_RECORDED;
  /** @type {Options} */
  const amended = { ...(isBugTooLarge && { bug: "none" }), ...lastLanguage(task.options) };
  const options = { ...task.options, ...amended };
  const board = params.get("board");
  const to =
    board === null
      ? { step: readStep(params.get("step") ?? "0", options) }
      : { board: readBoard(board, state.n) };
  await move(to, readSubtree(params.get("subtree")))({ ...task, options });

  if (isBugTooLarge) {
    showError(`A bug can be watched for n from 1 to ${MAX_RECORDED}, so this is the right search.`);
  }
  if (options.lang) remember("language", options.lang);
  const cameFrom = fromHash(state.link).get("view");
  if (cameFrom !== "search") search.checkLink = cameFrom === "check" ? state.link : "";
  return amended;
}

export function close() {
  Object.assign(search, noRun());
  state.ownLabels = "";
}

export function place() {
  const { frame, subtree } = search;
  return { step: frame?.step, subtree: subtree.length > 0 && `${subtree}` };
}

export function cancelled() {
  if (!search.frame) startMove(refresh);
}
