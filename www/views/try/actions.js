// Try: can I do it? Its state, and all that a person can do with it.

import { MAX_THROUGH } from "#limits";
import { navigate } from "../../core/history.js";
import { linkTo, optionFields, readBoard, readQueens, writeQueens } from "../../core/link.js";
import { pauseAndMove, startBackground, stopBackground, withOptions } from "../../core/runner.js";
import { isOn, redrawProgress, state } from "../../core/state.js";
/** @import { Analysis, Completion, Square, Survey } from "#glue" */
/** @import { Action, Task } from "../../core/runner.js" */
/** @import { Options } from "../../core/state.js" */
/** @import { Commands } from "../../core/invoke.js" */
/** @import { Stepper } from "../../ui/transport.js" */
/** @import { UndoHistory } from "./boards.js" */
import { sharedThread } from "../../engine/thread.js";
import { NUMBERS } from "../../ui/board/drawing.js";
import { sameSquare } from "../../ui/board/shapes.js";
import { transportCommands } from "../../ui/transport.js";
import { historyWith, queens, setUndoHistory, undoHistory } from "./boards.js";

/** b4 and d5, on an 8×8 board. */
const NAUCK = "4-1,3-3";

const emptyPuzzle = () => ({
  /** @type {Survey | undefined} */
  survey: undefined,
  /** @type {Analysis | undefined} */
  analysis: undefined,
  /** Completions known while the analysis is unfinished. */
  atLeast: 0,
  /** On show in place of the person's own board. @type {Completion | undefined} */
  completion: undefined,
});

export const puzzle = emptyPuzzle();

function forgetAnalysis() {
  stopBackground("analysis");
  puzzle.analysis = undefined;
  puzzle.atLeast = 0;
}

/** @param {Options} options */
function startAnalysis(options) {
  forgetAnalysis();
  startBackground("analysis", async (task) => {
    const call = task.on(sharedThread, ({ done }) => {
      puzzle.atLeast = done;
      redrawProgress();
    });
    puzzle.analysis = await call("analyse", state.n, queens(), isOn("through", options));
  });
}

/**
 * The ways to finish are counted if the counts are on, and while one of them is on show.
 * @param {Task} task
 */
function refreshAnalysis({ options }) {
  if (isOn("counts", options) || puzzle.completion) startAnalysis(options);
  else forgetAnalysis();
}

/**
 * @param {Task} task
 * @param {UndoHistory} history
 * @param {Completion} [completion]
 */
async function show(task, history, completion) {
  puzzle.survey = await task.call("survey", state.n, history.boards[history.at]);
  puzzle.completion = completion;
  setUndoHistory(history);
  refreshAnalysis(task);
}

/**
 * A change that can be undone.
 * @param {Task} task
 * @param {Square[]} board
 */
const edit = (task, board) => show(task, historyWith(board));

/**
 * @param {number} steps Negative to undo.
 * @returns {Action}
 */
function throughHistory(steps) {
  return async (task) => {
    const { boards, at } = undoHistory();
    if (boards[at + steps]) await show(task, { boards, at: at + steps });
  };
}

/** @param {Square} square */
export function toggle(square) {
  pauseAndMove((task) => {
    const others = queens().filter((queen) => !sameSquare(queen, square));
    const isOccupied = others.length < queens().length;
    return edit(task, isOccupied ? others : [...others, square]);
  });
}

/** @param {Task} task */
async function hint(task) {
  const square = await task.call("hint", state.n, queens());
  await edit(task, square ? [...queens(), square] : queens());
}

/**
 * Where there is none, the analysis says so, and why.
 * @param {Task} task
 */
async function showFirstCompletion(task) {
  puzzle.completion = await task.call("completion", state.n, queens(), undefined, 1);
  if (!puzzle.analysis && !state.working.analysis) startAnalysis(task.options);
}

/** @param {Task} task */
function showOwnBoard({ options }) {
  puzzle.completion = undefined;
  if (!isOn("counts", options)) forgetAnalysis();
}

/**
 * Completions are stepped through only once they have been asked for.
 * @param {number} steps
 * @param {boolean} isFromEnd Whether to count from before the first, or back from after the last.
 * @returns {Action}
 */
function toCompletion(steps, isFromEnd) {
  return async (task) => {
    if (!puzzle.completion) return;
    const from = isFromEnd ? undefined : puzzle.completion;
    const found = await task.call("completion", state.n, queens(), from, steps);
    if (!found) return;
    const lastNumber = isFromEnd ? puzzle.analysis?.completions : undefined;
    puzzle.completion = { ...found, number: found.number ?? lastNumber };
  };
}

/** Whether the board may still be finished, as far as the caption has said. */
const canComplete = () => canHint() && !puzzle.survey?.isStuck;

/** At a dead end, a hint says which queen to take back. */
function canHint() {
  const hasAttack = Boolean(puzzle.survey?.conflicts.length);
  return queens().length < state.n && !hasAttack && puzzle.analysis?.completions !== 0;
}

/** @type {Stepper} */
export const stepper = {
  noun: "Completion",
  step: (steps) => toCompletion(steps, false),
  end: (last) => toCompletion(last ? -1 : 1, true),
  place() {
    const { completion, analysis } = puzzle;
    if (!completion) return { atStart: true, atEnd: true };
    const isLast = analysis !== undefined && completion.number === analysis.completions;
    return { atStart: completion.number === 1, atEnd: isLast };
  },
};

/**
 * During a move, the board on show is not the one that the next command will find.
 * @param {() => boolean} canRun
 */
const orMoving = (canRun) => () => state.moving || canRun();

/** @type {Commands} */
export const commands = {
  ...transportCommands(stepper),
  hint: {
    label: "Hint",
    keys: ["h"],
    enabled: orMoving(canHint),
    // Asking for help ends the silence about dead ends.
    run: () => pauseAndMove(withOptions({ counts: "on" }, hint)),
  },
  completions: {
    label: "Show the ways to finish, or your own board",
    keys: ["w"],
    enabled: () => puzzle.completion || canComplete(),
    run: () =>
      pauseAndMove((task) => (puzzle.completion ? showOwnBoard : showFirstCompletion)(task)),
  },
  undo: {
    label: "Undo",
    keys: ["u", "Control+z"],
    enabled: orMoving(() => undoHistory().at > 0),
    run: () => pauseAndMove(throughHistory(-1)),
  },
  redo: {
    label: "Redo",
    keys: ["Shift+u", "Control+y", "Control+Shift+z"],
    enabled: orMoving(() => undoHistory().at < undoHistory().boards.length - 1),
    run: () => pauseAndMove(throughHistory(1)),
  },
  clear: {
    label: "Clear",
    keys: ["Delete"],
    enabled: orMoving(() => queens().length > 0),
    run: () => pauseAndMove((task) => edit(task, [])),
  },
  "take-back": {
    label: "Take back the queen offered",
    keys: ["t"],
    run() {
      const [queen] = puzzle.analysis?.takeBack ?? [];
      if (queen) toggle(queen);
    },
  },
  nauck: {
    label: "Nauck’s puzzle of 1850",
    run: () => navigate(linkTo("try", { ...optionFields(), n: 8, queens: NAUCK })),
  },
  counts: {
    label: "Count the ways to finish",
    keys: ["c"],
    values: ["on", "off"],
    refresh: refreshAnalysis,
  },
  through: {
    label: "Solutions through each square",
    values: ["0", "1"],
    enabled: () => isOn("counts") && state.n <= MAX_THROUGH,
    refresh: refreshAnalysis,
  },
  numbers: NUMBERS,
  stop: {
    label: "Cancel counting",
    enabled: () => state.working.analysis,
    run: () => stopBackground("analysis"),
  },
};

/**
 * @param {Task} task
 * @param {URLSearchParams} params
 */
export async function open(task, params) {
  const linked = readQueens(params.get("queens") ?? "", state.n);
  const board = params.get("completion");
  const named =
    board === null ? undefined : { board: readBoard(board, state.n), number: undefined };
  const completion = named && (await task.call("completion", state.n, linked, named, 0));
  // A link's queens can be undone only if there were others before them.
  const hasEarlierQueens = undoHistory().boards.some((earlier) => earlier.length > 0);
  await show(
    task,
    hasEarlierQueens ? historyWith(linked) : { boards: [linked], at: 0 },
    completion,
  );
}

export function close() {
  Object.assign(puzzle, emptyPuzzle());
}

export function place() {
  return {
    queens: queens().length > 0 && writeQueens(queens()),
    completion: puzzle.completion && `${puzzle.completion.board}`,
  };
}
