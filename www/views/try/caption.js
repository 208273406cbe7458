// What the Try view says about the queens on the board.

import { isOn, state } from "../../core/state.js";
import { counted, grouped } from "../../text/numbers.js";
import { capitalised } from "../../text/words.js";
/** @import { Analysis, Completion, Conflict, Survey } from "#glue" */
/** @import { Caption } from "../../ui/stage.js" */
import { sharedLine, squareName } from "../../ui/notation.js";
import { puzzle } from "./actions.js";
import { queens } from "./boards.js";

/** n = 2 and n = 3 have no solution, whatever is taken back. */
const SMALLEST_SOLVABLE = 4;

const theseQueens = () =>
  queens().length === 1 ? "this queen" : `these ${queens().length} queens`;

function progressLead() {
  const placed = queens().length;
  if (placed > 0) return `${placed} of ${state.n} placed.`;
  return `Place ${counted(state.n, "queen")} so that none attacks another.`;
}

/**
 * @param {Conflict[]} conflicts
 * @returns {Caption}
 */
function describeAttacks(conflicts) {
  const latest = conflicts[conflicts.length - 1];
  const pair = `The queens at ${squareName(latest.from)} and ${squareName(latest.to)}`;
  const lead = `${counted(conflicts.length, "attack")}${isOn("counts") ? ", so 0 solutions" : ""}.`;
  return { tone: "conflict", lead, text: `${pair} attack each other: ${sharedLine(latest)}.` };
}

/**
 * @param {Completion} completion
 * @returns {Caption}
 */
function describeCompletion({ board, number }) {
  const { analysis, atLeast } = puzzle;
  const lowerBound = Math.max(atLeast, number ?? 1);
  const total = analysis ? grouped(analysis.completions) : `at least ${grouped(lowerBound)}`;
  return {
    lead: number ? `Completion ${grouped(number)} of ${total}.` : `A completion, of ${total}.`,
    text: queens().length > 0 ? "Your queens are on the marked squares." : "",
    spoken: analysis ? undefined : `A completion: columns ${board.join(", ")}.`,
  };
}

/**
 * Only what anyone can see on the board.
 * @param {Survey} survey
 * @returns {Caption}
 */
function describeUncounted({ isStuck }) {
  if (isStuck) {
    const text = "Every empty square is attacked. Take a queen back, and try her elsewhere.";
    return { tone: "conflict", lead: "A dead end.", text };
  }
  const text =
    queens().length === 0
      ? "Choose a square to put a queen on it, or to take her off."
      : "No queen attacks another.";
  return { lead: progressLead(), text };
}

/**
 * @param {Analysis} analysis
 * @returns {Caption}
 */
function describeDeadEnd({ takeBack }) {
  if (!takeBack || state.n < SMALLEST_SOLVABLE) {
    const lead = `There is no solution for n = ${state.n}.`;
    return { tone: "conflict", lead, text: "Try it, and see why." };
  }
  const [queen, isEnough] = takeBack;
  const text = `${isEnough ? "Take" : "Start by taking"} back the queen at ${squareName(queen)}.`;
  return { tone: "conflict", lead: `No solution contains ${theseQueens()}.`, text };
}

/** @returns {Caption} */
function describeCount() {
  const { analysis, atLeast } = puzzle;
  const lead = progressLead();
  const count = analysis?.completions ?? atLeast;
  if (count === 0)
    return { lead, text: state.working.analysis ? "Counting the ways to finish…" : "" };
  const solutions = `${analysis ? "" : "at least "}${counted(count, "solution")}`;
  const spoken = analysis ? undefined : `${lead} The board can be finished.`;
  if (queens().length === 0) {
    return { lead, spoken, text: `There ${count === 1 ? "is" : "are"} ${solutions}.` };
  }
  const contain = count === 1 ? "contains" : "contain";
  return { lead, spoken, text: `${capitalised(solutions)} still ${contain} ${theseQueens()}.` };
}

/** @returns {Caption} */
export function caption() {
  const { survey, analysis, completion } = puzzle;
  if (!survey) return { text: "" };
  if (completion) return describeCompletion(completion);
  if (survey.conflicts.length > 0) return describeAttacks(survey.conflicts);
  if (survey.solution) {
    const text = "Every row has a queen, and none attacks another.";
    return { tone: "success", lead: "Solved!", text };
  }
  if (analysis?.completions === 0) return describeDeadEnd(analysis);
  return isOn("counts") ? describeCount() : describeUncounted(survey);
}
