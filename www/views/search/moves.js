// Moves through the search: each asks the engine for a frame, and puts it on show.

/** @import { SearchFrame, SearchMove, Square } from "#glue" */
/** @import { Task } from "../../core/runner.js" */
/** @import { Options } from "../../core/state.js" */
/** @import { Stepper } from "../../ui/transport.js" */
/** @import { CodeLine } from "./listings/index.js" */
import { MAX_FINISHED, MAX_TIMELINE } from "#limits";
import {
  pause,
  pauseAndMove,
  queueMove,
  startBackground,
  startMove,
  stopBackground,
} from "../../core/runner.js";
import { isOn, redraw, state } from "../../core/state.js";
import { grouped, readWhole } from "../../text/numbers.js";
import { sameSquare } from "../../ui/board/shapes.js";
import { conditionsOf, moveToLine } from "./code/lines.js";
import { bugIn, isPredicting, noRun, programIn, search } from "./state.js";

/** A second guess at one square within this time is a double tap. */
const DOUBLE_TAP_MS = 500;
/** A smaller board's whole tree can be read as it is. */
const MIN_N_FOR_SUBTREES = 6;
const MAX_SLIDES = 100;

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
export function fetchFrame({ call, options }, from, to) {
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
  return programIn(options).stopsAtFirst !== search.program.stopsAtFirst;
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
export function move(to, wantedSubtree) {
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
    Object.assign(search, { frame, program: programIn(options), notice: "", subtree, tree });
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
export const refresh = (task) =>
  move("here", isAnotherRun(task.options) ? [] : search.subtree)(task);

/**
 * The same step in another program. One that ends sooner says so, and the next returns to the step.
 * @param {Task} task
 */
export async function changeProgram(task) {
  const { frame, stepLeft } = search;
  if (!frame || !isAnotherRun(task.options)) return refresh(task);
  if (stepLeft && frame.isLast) return move({ step: stepLeft }, [])(task);
  await refresh(task);
  const step = search.frame?.step ?? 0;
  if (step === frame.step) return;
  search.stepLeft = frame.step;
  search.notice = `This program stops at its first solution, so step ${grouped(frame.step)} becomes step ${grouped(step)}. Another program returns there.`;
}

/**
 * @param {string} text
 * @param {Options} options
 */
export function readStep(text, options) {
  const last = isAnotherRun(options) ? undefined : search.lastStep;
  return Number(readWhole(text, "The step", 0, last ?? Number.MAX_SAFE_INTEGER));
}

/** @param {string} text */
export function goToStep(text) {
  startMove((task) => move({ step: readStep(text, task.options) })(task));
}

/** @param {number[]} board */
export function goToNode(board) {
  search.clicked = { board, from: search.frame?.step ?? 0 };
  startMove(move({ node: board }));
}

/** The first click of two has gone back to its node, when nothing lay under it. This undoes that. */
export function openClickedNode() {
  const { clicked } = search;
  if (clicked) startMove(move({ step: clicked.from }, clicked.board));
}

/**
 * @param {CodeLine} line
 * @param {number} step
 */
function neverRuns(line, step) {
  if (!line.number) return "That line never runs: the bug is that it is missing.";
  const verb = conditionsOf(line).length > 0 ? "refuses a square" : "runs";
  return `Line ${line.number} never ${verb} ${step > 0 ? "after this step" : `at n = ${state.n}`}.`;
}

/** @param {CodeLine} line */
export function runToLine(line) {
  pauseAndMove(async (task) => {
    const from = search.frame?.step ?? 0;
    const to = moveToLine(line, search.program);
    const found = line.number ? await fetchFrame(task, from, to) : undefined;
    const runs = found && found.step > from && ("next" in to || found.kind === "solution");
    if (runs) return move({ step: found.step })(task);
    search.notice = neverRuns(line, from);
  });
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
    Object.assign(search, { subtree, tree });
    state.pointed = undefined;
  });
}

/** The subtree to open next: the one pointed at, or else one level nearer to this step. */
export function deeperSubtree() {
  const { frame, tree, subtree } = search;
  const pointedNode = state.pointed?.node;
  if (!frame || !tree || !hasSubtrees()) return undefined;
  if (pointedNode && pointedNode.length > subtree.length) return pointedNode;
  const children = tree.nodes.filter(
    ({ board, below }) => board.length === subtree.length + 1 && below?.nodes !== 1,
  );
  const begun = children.filter(({ placedAt }) => placedAt <= frame.step);
  return begun.at(-1)?.board;
}

/**
 * @param {number} steps
 * @param {Options} options
 * @returns {SearchMove}
 */
function stepsBy(steps, options) {
  if (isPredicting(options)) return { placement: steps > 0 };
  const coarse = isOn("coarse", options) || Boolean(programIn(options).takesWholeRow);
  return { by: { steps, coarse, pause: isOn("pause", options) } };
}

/** Where the end is out of reach, the next solution is as far as one can ask to go. */
export const canReachEnd = () => state.n <= MAX_FINISHED;

/** @param {number} step */
export function positionText(step) {
  const { lastStep } = search;
  return `${grouped(step)}${lastStep ? ` of ${grouped(lastStep)}` : ""}`;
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
      text: frame && positionText(position),
      longestText: positionText(lastStep ?? position),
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
