// What the Try view says about the queens on the board.

/** @import { Completion, Conflict } from "#glue" */
/** @import { Caption } from "../../ui/stage.js" */
import { capitalised, sharedLine, squareName } from "../../notation.js";
import { counted, grouped } from "../../numbers.js";
import { isOn, state } from "../../state.js";
import { attempt, queens } from "./actions.js";

/** @param {Conflict[]} conflicts @returns {Caption} */
function attacks(conflicts) {
  const latest = conflicts[conflicts.length - 1];
  const pair = `The queens at ${squareName(latest.from)} and ${squareName(latest.to)} attack each other`;
  const lead = `${counted(conflicts.length, "attack")}${isOn("counts") ? ", so 0 solutions" : ""}.`;
  return { tone: "conflict", lead, text: `${pair}: ${sharedLine(latest)}.` };
}

/** @param {Completion} completion @returns {Caption} */
function completed({ board, number }) {
  const { analysis, atLeast } = attempt;
  const total = analysis
    ? grouped(analysis.completions)
    : `at least ${grouped(Math.max(atLeast, number ?? 1))}`;
  return {
    lead: number ? `Completion ${grouped(number)} of ${total}.` : `A completion, of ${total}.`,
    text: queens().length > 0 ? "Your queens are on the marked squares." : "",
    spoken: analysis ? undefined : `A completion: columns ${board.join(", ")}.`,
  };
}

/** @returns {Caption} */
export function caption() {
  const { n } = state;
  const { survey, analysis, completion } = attempt;
  const placed = queens().length;
  if (!survey) return { text: "" };
  if (completion) return completed(completion);
  if (survey.conflicts.length > 0) return attacks(survey.conflicts);
  if (survey.solution)
    return {
      tone: "success",
      lead: "Solved!",
      text: "Every row has a queen, and none attacks another.",
    };
  const lead =
    placed === 0
      ? `Place ${counted(n, "queen")} so that none attacks another.`
      : `${placed} of ${n} placed.`;
  if (!isOn("counts")) {
    if (survey.isStuck)
      return {
        tone: "conflict",
        lead: "A dead end.",
        text: "Every empty square is attacked. Take a queen back, and try her elsewhere.",
      };
    return { lead, text: placed === 0 ? "Choose a square." : "No queen attacks another." };
  }
  const these = placed === 1 ? "this queen" : `these ${placed} queens`;
  if (analysis?.completions === 0) {
    const { takeBack } = analysis;
    if (!takeBack || n < 4)
      return {
        tone: "conflict",
        lead: `There is no solution for n = ${n}.`,
        text: "Try it, and see why.",
      };
    const advice = `${takeBack[1] ? "Take" : "Start by taking"} back the queen at ${squareName(takeBack[0])}.`;
    return { tone: "conflict", lead: `No solution contains ${these}.`, text: advice };
  }
  const count = analysis?.completions ?? attempt.atLeast;
  if (count === 0)
    return { lead, text: state.working.analysis ? "Counting the ways to finish…" : "" };
  const solutions = `${analysis ? "" : "at least "}${counted(count, "solution")}`;
  const spoken = analysis ? undefined : `${lead} The board can be finished.`;
  if (placed === 0)
    return { lead, spoken, text: `There ${count === 1 ? "is" : "are"} ${solutions}.` };
  return {
    lead,
    spoken,
    text: `${capitalised(solutions)} still contain${count === 1 ? "s" : ""} ${these}.`,
  };
}
