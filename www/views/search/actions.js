// Backtracking: how are they found? Its state, and all that a person can do with it.

/** @import { Bug, Line, Listing, SearchFrame, SearchMove, Square, Tree } from "#glue" */
/** @import { Task } from "../../runner.js" */
/** @import { Commands } from "../../ui/controls.js" */
/** @import { Stepper } from "../../ui/transport.js" */
import { MAX_FINISHED, MAX_RECORDED, MAX_TIMELINE } from "#limits";
import { readBoard } from "../../link.js";
import { grouped, readWhole } from "../../numbers.js";
import {
  pause,
  pauseAndMove,
  queueMove,
  showError,
  startBackground,
  startMove,
  stopBackground,
} from "../../runner.js";
import { isOn, redraw, state } from "../../state.js";
import { NUMBERS } from "../../ui/board.js";
import { sameSquare } from "../../ui/shapes.js";
import { transportCommands } from "../../ui/transport.js";
import BUGS from "./listings/bugs.json" with { type: "json" };

/** A second guess at one square within this time is a double tap. */
const DOUBLE_TAP_MS = 500;

const fresh = () => ({
  /** @type {SearchFrame | undefined} */
  frame: undefined,
  /** The bug that the frame, the tree and the timeline are of. @type {Bug | undefined} */
  bug: undefined,
  /** @type {Tree | undefined} */
  wholeTree: undefined,
  /** @type {number | undefined} */
  lastStep: undefined,
  /** Where the solutions fall. @type {number[]} */
  marks: [],
  /** The queens of the node that is pointed at. @type {number[] | undefined} */
  pointedNode: undefined,
  /** The line whose entry under the code is pointed at. @type {{line: Line, value: number} | undefined} */
  pointedLine: undefined,
  /** @type {{square: Square, at: number} | undefined} */
  lastGuess: undefined,
});

export const search = {
  ...fresh(),
  /** The listing that C brings back. */
  lastListing: "sets",
  /** The room that the tree has, in pixels. */
  treeSize: { width: 0, height: 0 },
};

export const showsCode = () => state.options.code !== "off";
const chosenBug = () =>
  state.options.bug === "none" ? undefined : /** @type {Bug} */ (state.options.bug);
export const isPredicting = () => isOn("predict") && !search.bug;
const listing = () =>
  /** @type {Listing} */ (showsCode() && !chosenBug() ? state.options.code : "sets");

/** @param {Task} task */
async function measureTimeline(task) {
  const { n } = state;
  const { step } = await task.call("search", n, search.bug, {
    from: 0,
    to: "last",
    listing: "scan",
  });
  search.lastStep = step;
  redraw();
  search.marks = await task.call("solutionMarks", n, search.bug, "scan", step);
}

/** @param {SearchMove} to @returns {(task: Task) => Promise<void>} */
const move = (to) => async (task) => {
  const bug = chosenBug();
  const isNew = !search.frame || bug !== search.bug;
  if (isNew) stopBackground("timeline");
  const wholeTree = isNew
    ? await task.call("wholeTree", state.n, bug, "scan", [])
    : search.wholeTree;
  const frame = await task.call("search", state.n, bug, {
    from: search.frame?.step ?? 0,
    to,
    listing: listing(),
  });
  Object.assign(search, isNew && fresh(), { frame, bug, wholeTree });
  if (isNew && state.n <= MAX_TIMELINE) startBackground("timeline", measureTimeline);
};

/** The same step, as the options now show it. @param {Task} task */
const refresh = (task) => move({ step: search.frame?.step ?? 0 })(task);

/** @param {string} text @returns {(task: Task) => Promise<void>} */
const toStep = (text) => (task) => {
  const last = (search.bug === chosenBug() && search.lastStep) || Number.MAX_SAFE_INTEGER;
  return move({ step: Number(readWhole(text, "The step", 0, last)) })(task);
};

/** @param {string} text */
export const goToStep = (text) => startMove(toStep(text));

/** @param {number[]} board */
export const goToNode = (board) => startMove(move({ node: board }));

/** @param {Square} square */
export function guess(square) {
  const [{ lastGuess }, at] = [search, performance.now()];
  if (lastGuess && sameSquare(square, lastGuess.square) && at - lastGuess.at < DOUBLE_TAP_MS)
    return;
  search.lastGuess = { square, at };
  queueMove((task) => search.frame?.isLast || move({ guess: square })(task));
}

/** @type {Stepper} */
export const stepper = {
  noun: "Step",
  rates: [1, 3, 30, 1000, Number.POSITIVE_INFINITY],
  step: (steps) => async (task) => {
    // Bitmasks never visit an attacked square, so their steps pass over refusals.
    const by = { steps, coarse: isOn("coarse") || listing() === "bitmasks", pause: isOn("pause") };
    await move(isPredicting() ? { placement: steps > 0 } : { by })(task);
    if (by.pause && search.frame?.kind === "solution") pause();
  },
  // Where the end is out of reach, the next solution is as far as one can ask to go.
  end: (last) => move(!last ? { step: 0 } : state.n > MAX_FINISHED ? { solution: true } : "last"),
  scrub: (step) => move({ step }),
  place() {
    const { frame, lastStep: length, marks } = search;
    const position = frame?.step ?? 0;
    const text = frame && `Step ${grouped(position)}${length ? ` of ${grouped(length)}` : ""}`;
    return {
      atStart: position === 0,
      atEnd: frame?.isLast,
      noPlay: isPredicting(),
      position,
      length,
      marks,
      text,
    };
  },
};

/**
 * A move by meaning: a key goes forward, and with Shift backward.
 * @param {"backtrack" | "solution" | "subtree"} to @param {string} key @param {string} on @param {string} back
 * @returns {Commands}
 */
function jumps(to, key, on, back) {
  const jump = (/** @type {boolean} */ forward) => () =>
    pauseAndMove(move(/** @type {SearchMove} */ ({ [to]: forward })));
  return {
    [`${to}-on`]: { label: on, icon: "next", keys: [key], run: jump(true) },
    [`${to}-back`]: { label: back, icon: "previous", keys: [`Shift+${key}`], run: jump(false) },
  };
}

/** @type {Commands} */
export const commands = {
  ...transportCommands(stepper),
  ...jumps("backtrack", "b", "Next backtrack", "Previous backtrack"),
  ...jumps("solution", "s", "Next solution", "Previous solution"),
  ...jumps("subtree", "x", "Skip this subtree", "Back to the start of this subtree"),
  code: {
    label: "Program",
    values: ["sets", "scan", "arrays", "bitmasks", "off"],
    names: ["Sets (Python)", "Scan (Python)", "Arrays (C++)", "Bitmasks (Rust)"],
    run: () => queueMove(refresh),
  },
  "code-fold": {
    label: "Show or hide the code",
    keys: ["c"],
    run() {
      if (showsCode()) [search.lastListing, state.options.code] = [state.options.code, "off"];
      else state.options.code = search.lastListing;
      queueMove(refresh);
    },
  },
  tree: { label: "Show or hide the tree", keys: ["t"], values: ["on", "off"] },
  coarse: { label: "Placements and removals only", keys: ["m"], values: ["0", "1"] },
  pause: { label: "Pause at each solution", values: ["0", "1"] },
  predict: {
    label: "Predict",
    keys: ["p"],
    values: ["0", "1"],
    enabled: () => !search.bug,
    run: () => pauseAndMove(refresh),
  },
  pruned: { label: "Refused squares in the tree", keys: ["r"], values: ["0", "1"] },
  numbers: NUMBERS,
  bug: {
    label: "With a bug",
    values: ["none", ...Object.keys(BUGS)],
    names: ["None", ...Object.values(BUGS).map(({ name }) => name)],
    run: () => startMove(move(chosenBug() ? "fault" : { step: 0 })),
  },
};

/** @param {Task} task @param {URLSearchParams} params */
export function open(task, params) {
  if (chosenBug() && state.n > MAX_RECORDED) {
    state.options.bug = "none";
    showError(`A bug can be watched for n from 1 to ${MAX_RECORDED}, so this is the right search.`);
  }
  const board = params.get("board");
  return (
    board === null ? toStep(params.get("step") ?? "0") : move({ board: readBoard(board, state.n) })
  )(task);
}

export function close() {
  Object.assign(search, fresh());
}

export const place = () => ({ step: search.frame?.step });

export function cancelled() {
  if (!search.frame) startMove(refresh);
}
