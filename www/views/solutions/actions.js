// Solutions: what are the answers? Its state, and all that a person can do with it.

/** @import { Board, SolutionsFrame, SolutionsMove } from "#glue" */
/** @import { Action, Task } from "../../runner.js" */
/** @import { Command, Commands } from "../../ui/controls.js" */
/** @import { Stepper } from "../../ui/transport.js" */
import { MAX_INDEXED, MAX_LISTED } from "#limits";
import { readBoard } from "../../link.js";
import { grouped, readWhole } from "../../numbers.js";
import { background, queue, reportProgress, run, stopBackground } from "../../runner.js";
import { isOn, redrawProgress, state, viewState } from "../../state.js";
import { copy, download } from "../../ui/save.js";
import { moveOn, transportCommands } from "../../ui/transport.js";

/** From this n the first solution takes long enough to be cancelled. */
const SLOW_N = 28;
/** The largest number accepted where no total is known. */
const MAX_NUMBER = 10n ** 18n;

export const solutions = viewState("solutions", {
  /** @type {SolutionsFrame | undefined} */
  frame: undefined,
  /** Whether that frame is among the distinct solutions. */
  distinct: false,
});

/** @param {Task} task @param {SolutionsMove} to @param {Board} [board] In place of the one on show. */
async function fetchFrame(task, to, board) {
  const distinct = isOn("distinct");
  const from = board ? { board, number: undefined } : solutions.frame?.current;
  const frame = await task.call("solutions", state.n, {
    board: from?.board,
    number: from?.number,
    distinct,
    to,
  });
  Object.assign(solutions, { frame, distinct });
}

/** Counts the total, or finds the solutions round this one, until there is no more to do. @param {Task} task */
async function lookAhead(task) {
  while (solutions.frame?.settled === false) {
    await fetchFrame(task, "more");
    redrawProgress();
  }
}

/** @param {SolutionsMove} to @param {Board} [board] @returns {(task: Task) => Promise<void>} */
const move = (to, board) => async (task) => {
  stopBackground("ahead");
  try {
    await fetchFrame(task, to, board);
  } finally {
    if (state.moves === 1 && solutions.frame?.settled === false) background("ahead", lookAhead);
  }
};

/** @param {Board} board */
export const openBoard = (board) => run(move("here", board));

/** @param {string} text @param {boolean} amongDistinct @returns {(task: Task) => Promise<void>} */
const toNumber = (text, amongDistinct) => async (task) => {
  // The first frame tells the totals, which a message about a bad number has to name.
  if (!solutions.frame && !/^[1-9][\d,]{0,17}$/.test(text)) await move("first")(task);
  const last =
    (amongDistinct ? solutions.frame?.counted?.distinct : solutions.frame?.publishedTotal) ||
    MAX_NUMBER;
  const k = readWhole(text, `The ${amongDistinct ? "distinct " : ""}solution’s number`, 1, last);
  await move(amongDistinct ? { distinctNumber: Number(k) } : { number: k })(task);
};

/** @param {string} text */
export const goToNumber = (text) => run(toNumber(text, isOn("distinct")));

/** @param {boolean} asJson @returns {Action} */
const downloadAll = (asJson) => async (task) => {
  const [n, distinct] = [state.n, isOn("distinct")];
  const goal = solutions.frame?.counted?.[distinct ? "distinct" : "all"];
  const parts = [];
  let [done, after] = [0, /** @type {Board | undefined} */ (undefined)];
  do {
    const { text, boards, last } = await task.call("exportChunk", n, distinct, asJson, after);
    parts.push(new Blob([text]));
    [done, after] = [done + boards, last];
    reportProgress({ done, goal });
  } while (after);
  download(
    new Blob(parts),
    `n-queens-${n}${distinct ? "-distinct" : ""}.${asJson ? "json" : "txt"}`,
  );
};

/** @type {Stepper} */
export const stepper = {
  noun: "Solution",
  step: (steps) => move({ by: steps }),
  end: (last) => move(last ? "last" : "first"),
  scrub: (position) =>
    move(isOn("distinct") ? { distinctNumber: position + 1 } : { number: BigInt(position + 1) }),
  place() {
    const { frame, distinct } = solutions;
    const ends = {
      atStart: frame?.isFirst,
      atEnd: frame?.isLast,
      noLast: distinct && state.n > MAX_INDEXED,
    };
    const number = distinct ? frame?.current?.classNumber : frame?.current?.number;
    const total = frame?.counted?.[distinct ? "distinct" : "all"];
    if (!number || !total) return ends;
    return {
      ...ends,
      position: Number(number) - 1,
      length: total - 1,
      text: `${grouped(number)} / ${grouped(total)}`,
    };
  },
};

/** @param {string} label @param {string} icon @param {number} pages @returns {Command} */
const pager = (label, icon, pages) => ({
  label,
  icon,
  enabled: () => solutions.frame?.gallery[pages < 0 ? "hasEarlier" : "hasLater"],
  run: () => moveOn(move({ page: pages })),
});

/** @param {string} label @param {boolean} asJson @returns {Command} */
const downloader = (label, asJson) => ({
  label,
  enabled: () => state.n <= MAX_LISTED,
  run: () => run(downloadAll(asJson), "Writing…"),
});

const current = () => solutions.frame?.current;

/** @type {Commands} */
export const commands = {
  ...transportCommands(stepper),
  random: {
    label: "A random solution",
    text: "Random",
    keys: ["r"],
    run: () => run(move({ random: Math.random() })),
  },
  distinct: {
    label: "Distinct up to symmetry",
    keys: ["d"],
    values: ["0", "1"],
    run: () => queue(move("here")),
  },
  "page-back": pager("Earlier page", "previous", -1),
  "page-on": pager("Later page", "next", 1),
  "copy-rows": {
    label: "Copy as Q/. rows",
    run: () => copy("copy-rows", `${current()?.rows.join("\n")}`),
  },
  "copy-columns": {
    label: "Copy as columns",
    run: () => copy("copy-columns", `[${current()?.board.join(", ")}]`),
  },
  download: downloader("Download as JSON", true),
  "download-columns": downloader("Download as lists of columns", false),
};

/** @param {Task} task @param {URLSearchParams} params */
export function open(task, params) {
  const board = params.get("board");
  return (
    board === null
      ? toNumber(params.get("k") ?? "1", false)
      : move("here", readBoard(board, state.n))
  )(task);
}

export function close() {
  solutions.frame = undefined;
}

export function place() {
  const { number, board } = solutions.frame?.current ?? {};
  return { k: number, board: !number && board && `${board}` };
}

export function cancelled() {
  if (solutions.frame) state.options.distinct = solutions.distinct ? "1" : "0";
  else if (state.n < SLOW_N) run(move("first"));
}
