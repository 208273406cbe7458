// Backtracking: how are they found? Its commands, and the way from a link to a step.

/** @import { SearchMove } from "#glue" */
/** @import { Task } from "../../core/runner.js" */
/** @import { Options } from "../../core/state.js" */
/** @import { Commands } from "../../ui/controls.js" */
import { MAX_RECORDED } from "#limits";
import { fromHash, readBoard } from "../../core/link.js";
import {
  pause,
  pauseAndMove,
  queueMove,
  showError,
  startMove,
  withOptions,
} from "../../core/runner.js";
import { isOn, redraw, setOptions, state } from "../../core/state.js";
import { recall, remember } from "../../core/storage.js";
import { readWhole } from "../../text/numbers.js";
import { NUMBERS } from "../../ui/board/drawing.js";
import { transportCommands } from "../../ui/transport.js";
import { BUGS, LANGUAGES, languagesOf } from "./listings/index.js";
import { deeperSubtree, move, openSubtree, readStep, refresh, stepper } from "./moves.js";
import {
  BUG_IDS,
  bugIn,
  DEFAULT_PROGRAM,
  noRun,
  PROGRAMS,
  programIn,
  search,
  showsCode,
} from "./run.js";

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
