// Try: can I do it? Its state, and all that a person can do with it.

/** @import { Analysis, Completion, Square, Survey } from "#glue" */
/** @import { Action, Task } from "../../runner.js" */
/** @import { Commands } from "../../ui/controls.js" */
/** @import { Stepper } from "../../ui/transport.js" */
import { MAX_THROUGH } from "#limits";
import { sharedThread } from "../../engine/thread.js";
import { navigate } from "../../history.js";
import { linkTo, readBoard, readQueens, writeQueens } from "../../link.js";
import { background, queue, stopBackground } from "../../runner.js";
import { isOn, redrawProgress, state, viewState } from "../../state.js";
import { NUMBERS } from "../../ui/board.js";
import { sameSquare } from "../../ui/shapes.js";
import { moveOn, transportCommands } from "../../ui/transport.js";

/** b4 and d5, on an 8×8 board. */
const NAUCK = "4-1,3-3";

const fresh = () => ({
  /** @type {Survey | undefined} */
  survey: undefined,
  /** @type {Analysis | undefined} */
  analysis: undefined,
  /** Completions known while the analysis is unfinished. */
  atLeast: 0,
  /** On show in place of the person's own board. @type {Completion | undefined} */
  completion: undefined,
});

export const attempt = viewState("try", {
  ...fresh(),
  /** By n: every board that the person has made, and which is on show. @type {{boards: Square[][], at: number}[]} */
  histories: [],
});

function history() {
  attempt.histories[state.n] ??= { boards: [[]], at: 0 };
  return attempt.histories[state.n];
}

export const queens = () => history().boards[history().at];

function analyse() {
  Object.assign(attempt, { analysis: undefined, atLeast: 0 });
  if (!isOn("counts")) return stopBackground("analysis");
  background("analysis", async (task) => {
    const call = task.on(sharedThread, ({ done }) => {
      attempt.atLeast = done;
      redrawProgress();
    });
    attempt.analysis = await call("analyse", state.n, queens(), isOn("through"));
  });
}

/** @param {Task} task @param {Square[][]} boards @param {number} at */
async function show(task, boards, at) {
  if (!boards[at]) return;
  attempt.survey = await task.call("survey", state.n, boards[at]);
  attempt.completion = undefined;
  attempt.histories[state.n] = { boards, at };
  analyse();
}

/** A change that can be undone. @param {Task} task @param {Square[]} next */
function edit(task, next) {
  const { boards, at } = history();
  return `${next}` === `${queens()}`
    ? show(task, boards, at)
    : show(task, [...boards.slice(0, at + 1), next], at + 1);
}

/** @param {number} steps */
const undoOrRedo = (steps) => moveOn((task) => show(task, history().boards, history().at + steps));

/** @param {Square} square */
export const toggle = (square) =>
  moveOn((task) => {
    const others = queens().filter((queen) => !sameSquare(queen, square));
    return edit(task, others.length < queens().length ? others : [...queens(), square]);
  });

/** Asking for help ends the silence about dead ends. */
function turnCountsOn() {
  if (isOn("counts")) return;
  state.options.counts = "on";
  analyse();
}

/** @param {Task} task */
async function hint(task) {
  turnCountsOn();
  const square = await task.call("hint", state.n, queens());
  if (square) await edit(task, [...queens(), square]);
}

/** @param {number} steps @param {boolean} fromEnd @returns {Action} */
const toCompletion = (steps, fromEnd) => async (task) => {
  if (steps < 0 && !fromEnd && !attempt.completion) return;
  turnCountsOn();
  const found = await task.call(
    "completion",
    state.n,
    queens(),
    fromEnd ? undefined : attempt.completion,
    steps,
  );
  attempt.completion =
    found && fromEnd ? { ...found, number: found.number ?? attempt.analysis?.completions } : found;
};

const canComplete = () => queens().length < state.n && attempt.analysis?.completions !== 0;

/** @type {Stepper} */
export const stepper = {
  noun: "Completion",
  step: (steps) => toCompletion(steps, false),
  end: (last) =>
    last ? toCompletion(-1, true) : () => Object.assign(attempt, { completion: undefined }),
  place: ({ completion, analysis } = attempt) => ({
    atStart: !completion,
    atEnd: !canComplete() || (analysis && completion?.number === analysis.completions),
  }),
};

/** @type {Commands} */
export const commands = {
  ...transportCommands(stepper),
  hint: { label: "Hint", keys: ["h"], enabled: canComplete, run: () => moveOn(hint) },
  undo: {
    label: "Undo",
    keys: ["u", "Control+z"],
    enabled: () => history().at > 0 || state.moves > 0,
    run: () => undoOrRedo(-1),
  },
  redo: {
    label: "Redo",
    keys: ["Shift+u", "Control+y", "Control+Shift+z"],
    enabled: () => history().at < history().boards.length - 1 || state.moves > 0,
    run: () => undoOrRedo(1),
  },
  clear: {
    label: "Clear",
    keys: ["Delete"],
    enabled: () => queens().length > 0 || state.moves > 0,
    run: () => moveOn((task) => edit(task, [])),
  },
  "take-back": {
    label: "Take back the queen offered",
    keys: ["t"],
    run: () => attempt.analysis?.takeBack && toggle(attempt.analysis.takeBack[0]),
  },
  nauck: {
    label: "Nauck’s puzzle of 1850",
    run: () => navigate(linkTo("try", { ...state.visited.try.options, n: 8, queens: NAUCK })),
  },
  counts: {
    label: "Count the ways to finish",
    keys: ["c"],
    values: ["on", "off"],
    run: () => queue(analyse),
  },
  through: {
    label: "Solutions through each square",
    values: ["0", "1"],
    enabled: () => isOn("counts") && state.n <= MAX_THROUGH,
    run: () => queue(analyse),
  },
  numbers: NUMBERS,
  stop: {
    label: "Cancel counting",
    enabled: () => state.working.analysis,
    run: () => stopBackground("analysis"),
  },
};

/** @param {Task} task @param {URLSearchParams} params */
export async function open(task, params) {
  const linked = readQueens(params.get("queens") ?? "", state.n);
  const board = params.get("completion");
  const from = board === null ? undefined : { board: readBoard(board, state.n), number: undefined };
  const completion = from && (await task.call("completion", state.n, linked, from, 0));
  await (attempt.histories[state.n]?.boards.flat().length
    ? edit(task, linked)
    : show(task, [linked], 0));
  attempt.completion = completion;
}

export function close() {
  Object.assign(attempt, fresh());
}

export const place = () => ({
  queens: queens().length > 0 && writeQueens(queens()),
  completion: attempt.completion && `${attempt.completion.board}`,
});
