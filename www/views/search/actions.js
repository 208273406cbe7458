// Backtracking: how are they found? Its commands, and the way from a link to a step.

/** @import { SearchMove } from "#glue" */
/** @import { Task } from "../../core/runner.js" */
/** @import { Options } from "../../core/state.js" */
/** @import { Arrival } from "../../core/views.js" */
/** @import { Commands } from "../../core/invoke.js" */
import { MAX_RECORDED } from "#limits";
import { readBoard } from "../../core/link.js";
import { pause, pauseAndMove, showError, startMove } from "../../core/runner.js";
import { state } from "../../core/state.js";
import { readWhole } from "../../text/numbers.js";
import { NUMBERS } from "../../ui/board/drawing.js";
import { transportCommands } from "../../ui/transport.js";
import { BUGS, LANGUAGES } from "./listings/index.js";
import { deeperSubtree, move, openSubtree, readStep, refresh, stepper } from "./moves.js";
import {
  changeLanguage,
  changeListing,
  inLastLanguage,
  lastLanguage,
  toggleCode,
  toggleTree,
  toggleTreeAlone,
} from "./panels.js";
import { DEFAULT_PROGRAM, PROGRAMS } from "./programs.js";
import { replay, resumeReplay } from "./replay.js";
import { BUG_IDS, bugIn, isPredicting, noRun, search } from "./state.js";

const transport = transportCommands(stepper);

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
    [`next-${id}`]: {
      label: on,
      keys: [key],
      enabled: transport.next.enabled,
      run: () => pauseAndMove(move(to(true))),
    },
    [`previous-${id}`]: {
      label: back,
      keys: [`Shift+${key}`],
      run: () => pauseAndMove(move(to(false))),
    },
  };
}

/** @type {Commands} */
export const commands = {
  ...transport,
  play: {
    ...transport.play,
    run: () => (!state.playing && resumeReplay()) || transport.play.run?.(),
  },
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
    values: [...new Set([DEFAULT_PROGRAM, ...Object.keys(PROGRAMS), "off"])],
    refresh: changeListing,
  },
  lang: {
    label: "Language",
    values: ["", ...LANGUAGES.map(({ id }) => id)],
    refresh: changeLanguage,
  },
  program: { label: "Program, while its code is hidden", values: ["", ...Object.keys(PROGRAMS)] },
  tree: { label: "Tree", values: ["on", "off", "only"] },
  "code-fold": { label: "Show or hide the code", text: "Code", keys: ["c"], run: toggleCode },
  "tree-fold": { label: "Show or hide the tree", text: "Tree", keys: ["t"], run: toggleTree },
  "tree-alone": {
    label: "Show the tree alone, or with the board",
    enabled: () => !isPredicting(),
    run: toggleTreeAlone,
  },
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
    enabled: () => state.n <= MAX_RECORDED,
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
 * @param {Task} linked
 * @param {URLSearchParams} params
 * @param {Arrival} arrival
 */
export async function open(linked, params, { from, source }) {
  const isBugTooLarge = bugIn(linked.options) && state.n > MAX_RECORDED;
  /** @type {Options} */
  const amended = { ...(isBugTooLarge && { bug: "none" }), ...inLastLanguage(linked.options) };
  const task = { ...linked, options: { ...linked.options, ...amended } };
  Object.assign(search, { replay: undefined, isUnfolded: false });
  const subtree = readSubtree(params.get("subtree"));
  const board = params.get("board");
  if (board === null) {
    await move({ step: readStep(params.get("step") ?? "0", task.options) }, subtree)(task);
  } else if (source === "page") {
    // The page's one link to a board asks how it was found.
    await replay(task, readBoard(board, state.n));
  } else {
    await move({ board: readBoard(board, state.n) }, subtree)(task);
  }

  if (isBugTooLarge) {
    showError(`A bug can be watched for n from 1 to ${MAX_RECORDED}, so this is the right search.`);
  }
  if (task.options.lang) lastLanguage.write(task.options.lang);
  if (from !== "search") search.isFromCheck = from === "check";
  return amended;
}

export function close() {
  Object.assign(search, noRun());
}

export function place() {
  const { frame, subtree } = search;
  return { step: frame?.step, subtree: subtree.length > 0 && `${subtree}` };
}

export function cancelled() {
  if (!search.frame) startMove(refresh);
}
