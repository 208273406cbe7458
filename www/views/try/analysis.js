// What is known about the queens on the board, and what to say about it.

/** @import { Caption } from "../../components/stage.js" */
/** @import { Conflict, Square } from "../../library.js" */
/** @import { Notation } from "../../notation.js" */
/** @import { Ask } from "../../workers/lane.js" */
import { capitalised } from "../../notation.js";
import { counted, grouped } from "../../numbers.js";

/**
 * Filled in as the worker answers, the quickest things first.
 * @typedef {object} Analysis
 * @property {number[]} [open]
 * @property {Conflict[]} conflicts
 * @property {number} atLeast Completions known so far.
 * @property {boolean} exact Whether that is all of them.
 * @property {[Square, boolean] | null} [takeBack] A queen, and whether taking her back is enough.
 * @property {number[]} [through]
 */

/** A count that is over sooner than this shows no "at least". */
const PROGRESS_MS = 150;

/**
 * @param {Ask} ask
 * @param {number} n
 * @param {Square[]} queens
 * @param {boolean} wantsThrough
 * @param {(analysis: Analysis) => void} onNews
 */
export async function analyse(ask, n, queens, wantsThrough, onNews) {
  /** @type {Analysis} */
  const known = { ...(await ask("survey", [n, queens])), atLeast: 0, exact: false };
  let lastNews = n <= 12 ? performance.now() : 0;
  const tellIfSlow = () => {
    if (performance.now() - lastNews < PROGRESS_MS) return;
    lastNews = performance.now();
    onNews(known);
  };
  tellIfSlow();
  if (await ask("findCompletion", [n, queens])) {
    known.atLeast = await ask("countCompletions", [n, queens], (soFar) => {
      known.atLeast = Math.max(1, soFar);
      tellIfSlow();
    });
    if (wantsThrough) known.through = await ask("completionsThrough", [n, queens]);
  } else {
    known.takeBack = await ask("queenToTakeBack", [n, queens]);
  }
  onNews({ ...known, exact: true });
}

/** @param {Analysis} analysis @param {Square[]} queens @param {Notation} names @returns {Caption} */
export function caption({ conflicts, atLeast, exact, takeBack }, { length: placed }, names) {
  const { n } = names;
  if (conflicts.length > 0) {
    const latest = conflicts[conflicts.length - 1];
    const lead =
      conflicts.length > 1 ? `${grouped(conflicts.length)} attacks, so 0 solutions.` : "0 solutions from here.";
    const pair = `The queens at ${names.square(latest.from)} and ${names.square(latest.to)} attack each other`;
    return { tone: "conflict", lead, text: `${pair}: ${names.sharedLine(latest)}.` };
  }
  if (placed === n)
    return { tone: "success", lead: "Solved!", text: "Every row has a queen, and none attacks another." };
  const these = placed === 1 ? "this queen" : `these ${placed} queens`;
  if (exact && atLeast === 0) {
    if (!takeBack || n < 4)
      return { tone: "conflict", lead: `There is no solution for n = ${n}.`, text: "Try it, and see why." };
    const advice = `${takeBack[1] ? "Take" : "Start by taking"} back the queen at ${names.square(takeBack[0])}.`;
    return { tone: "conflict", lead: `No solution contains ${these}.`, text: advice };
  }
  const solutions = `${exact ? "" : "at least "}${counted(atLeast, "solution")}`;
  const lead =
    placed === 0 ? `Place ${counted(n, "queen")} so that none attacks another.` : `${placed} of ${n} placed.`;
  if (atLeast === 0) return { lead, text: "Looking for a way to finish…" };
  const spoken = exact ? undefined : `${lead} The board can be finished.`;
  if (placed === 0) return { lead, spoken, text: `There ${atLeast === 1 ? "is" : "are"} ${solutions}.` };
  return { lead, spoken, text: `${capitalised(solutions)} still contain${atLeast === 1 ? "s" : ""} ${these}.` };
}
