// What the Solutions view says beside the board.

/** @import { CurrentSolution, SolutionsFrame, Square, Totals } from "#glue" */
/** @import { Caption } from "../../ui/stage.js" */
import { MAX_INDEXED } from "#limits";
import { isOn, state } from "../../core/state.js";
import { grouped } from "../../text/numbers.js";
import { squareName, squareSubject } from "../../ui/notation.js";
import { solutions } from "./actions.js";

/**
 * @param {CurrentSolution} current
 * @param {Totals} totals
 * @param {string} name
 * @returns {Caption}
 */
function describeCounted({ board, images, classNumber = 0, classSize }, totals, name) {
  const lead = `${name} of ${grouped(totals.all)}.`;
  if (state.n === 1) return { lead, text: "A lone queen has none to attack." };
  if (!isOn("distinct"))
    return { lead, text: "No queen attacks another. Point at one to see her lines." };
  const among = `solution ${grouped(classNumber)} of ${grouped(totals.distinct)}`;
  const isUnturned = `${board}` === `${images[0].board}`;
  if (!isUnturned) return { lead, text: `It is distinct ${among}, turned or reflected.` };
  return {
    lead: `Distinct ${among}.`,
    text: `Turned and reflected, it makes ${classSize} of the ${grouped(totals.all)}.`,
  };
}

/**
 * @param {CurrentSolution} current
 * @param {SolutionsFrame} frame
 * @param {string} name
 * @returns {Caption}
 */
function describeUncounted({ number, classSize }, { publishedTotal }, name) {
  const lead = `${name}.`;
  if (state.n <= MAX_INDEXED) {
    const isCounting = state.working.ahead || state.moving;
    return { lead, text: isCounting ? "The total is being counted." : "" };
  }
  if (isOn("distinct")) {
    const text = `Turned and reflected, it makes ${classSize} solutions.`;
    return { lead, text: `${text} At this n, classes are not numbered.` };
  }
  if (!publishedTotal) return { lead, text: "Our table of totals, from OEIS, ends at n = 27." };
  const total = grouped(publishedTotal);
  const text = "The total is as published (OEIS A000170).";
  if (number) return { lead: `${name} of ${total}.`, text };
  return { lead: `One of ${total} solutions.`, text: `${text} This one’s number is not known.` };
}

/** @returns {Caption} */
function describe() {
  const { n } = state;
  const { frame } = solutions;
  if (!frame) {
    return {
      text: state.moving ? "" : "The search was cancelled. Step on for the first solution.",
    };
  }
  const { current, counted, isLast } = frame;
  if (!current) {
    const text = `Wherever you put ${n} queens on this board, two attack each other.`;
    return { tone: "conflict", lead: `There is no solution for n = ${n}.`, text };
  }
  const unnumbered = isLast ? "The last solution" : "A solution";
  const name = current.number ? `Solution ${grouped(current.number)}` : unnumbered;
  return counted
    ? describeCounted(current, counted, name)
    : describeUncounted(current, frame, name);
}

/**
 * @param {Square} [pointed]
 * @param {number} [attackers] Of that square, if it is empty.
 * @returns {Caption}
 */
export function caption(pointed, attackers) {
  const said = describe();
  if (!pointed) return said;
  const text = attackers
    ? `${squareSubject(pointed)} is attacked by ${attackers} queens.`
    : `No other queen stands on the lines of the queen at ${squareName(pointed)}.`;
  return { ...said, text };
}
