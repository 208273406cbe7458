// Predict: the question, and the answer to a guess with its reason.

/** @import { Prediction, SearchFrame } from "#glue" */
/** @import { Caption } from "../../../ui/stage.js" */
import { state } from "../../../core/state.js";
import { grouped } from "../../../text/numbers.js";
import { capitalised } from "../../../text/words.js";
import { colName, rowLabel, rowName, squareName } from "../../../ui/notation.js";
import { hasNoQueen } from "./marks.js";

const QUESTION = "Where will the next queen land?";

/**
 * Why the search left each row that it backed out of; nothing, if it left none.
 * @param {Prediction} prediction
 * @param {number} row Where the queen landed.
 * @param {number} found
 */
function backingOut({ depth, wasBlocked }, row, found) {
  if (row >= depth) return "";
  const reasons = [];
  if (depth === state.n) reasons.push(`the full board was solution ${grouped(found)}`);
  else if (wasBlocked) reasons.push(`${rowName(depth)} had no safe square`);
  // The rest have each had their last safe square.
  const deepest = depth - reasons.length;
  const highest = row + 1;
  if (deepest >= highest) {
    const word = deepest === highest + 1 ? "and" : "to";
    const several = `${rowName(deepest).replace(" ", "s ")} ${word} ${rowLabel(highest)}`;
    const rows = deepest === highest ? rowName(deepest) : several;
    reasons.push(`${rows} had no other safe square`);
  }
  return `${capitalised(reasons.join(", and "))}.`;
}

/**
 * Why she took this square of her row.
 * @param {SearchFrame} frame
 * @param {number} row
 */
function choiceIn({ explored }, row) {
  const tried = explored.flatMap(([square]) => (square[0] === row ? [square[1]] : []));
  const last = tried.at(-1);
  if (last === undefined) return "The search takes the leftmost safe square.";
  const several = `The safe squares up to ${colName(last)} have`;
  const subject = tried.length > 1 ? several : `${capitalised(colName(last))} has`;
  return `${subject} been tried, and this is the next safe square.`;
}

/**
 * What was wrong with a guess, as the board stood when it was made.
 * @param {Prediction} prediction
 * @param {SearchFrame} frame
 * @param {number} row Where the queen landed.
 */
function mistake(prediction, frame, row) {
  const { guess, attack, depth } = prediction;
  if (attack) {
    const where = squareName(attack.from);
    return hasNoQueen(attack.from, frame)
      ? `Yours was attacked by the queen at ${where}, who has been taken back.`
      : `Yours is attacked by the queen at ${where}.`;
  }
  const backedOut = backingOut(prediction, row, frame.found);
  switch (guess?.[1]) {
    case "tooHigh":
      return `${capitalised(rowName(row))} still had a safe square, so no queen above it moves.`;
    case "tooLow":
      return backedOut || `Rows are filled from the top, and ${rowName(depth)} had no queen.`;
    case "notLeftmost":
      return `${backedOut} Yours is safe too, but further right.`;
    default:
      return `${backedOut} Yours was already tried.`;
  }
}

/**
 * @param {SearchFrame} frame
 * @returns {Caption | undefined} None where the step's own caption serves.
 */
export function predictionCaption(frame) {
  const { prediction, square, isLast, found, queens } = frame;
  if (isLast) {
    const text = "No row has a safe square left, so the search is over.";
    return prediction && square ? { lead: "Nowhere.", text } : undefined;
  }
  if (!prediction)
    return { tone: "now", lead: QUESTION, text: "Choose a square, or step on to see." };
  if (!square) {
    return { tone: "success", lead: `First, this is solution ${grouped(found)}.`, text: QUESTION };
  }
  const [row] = square;
  const completes = queens.length === state.n ? " That fills the board." : "";
  const lands = `lands on ${squareName(square)}.${completes}`;
  const why = `${backingOut(prediction, row, found) || choiceIn(frame, row)} And the next?`;
  const [, verdict] = prediction.guess ?? [];
  if (!verdict) return { tone: completes ? "success" : "now", lead: `She ${lands}`, text: why };
  if (verdict === "right") return { tone: "success", lead: `Yes, she ${lands}`, text: why };
  const text = mistake(prediction, frame, row).trim();
  return { tone: "conflict", lead: `No, she ${lands}`, text };
}
