// One step of the search, as a sentence.

/** @import { Conflict, Prediction, SearchFrame, Square } from "#glue" */
/** @import { Caption } from "../../ui/stage.js" */
import {
  capitalised,
  lineValue,
  origin,
  rowName,
  sharedLine,
  squareName,
  squareSubject,
} from "../../notation.js";
import { counted, grouped, signed } from "../../numbers.js";
import { state } from "../../state.js";
import { isPredicting, search, showsCode } from "./actions.js";
import BUGS from "./listings/bugs.json" with { type: "json" };

const QUESTION = "Where will the next queen land?";

/** @param {Conflict} attack */
const attackedBy = (attack) =>
  `is attacked by the queen at ${squareName(attack.from)}: ${sharedLine(attack)}`;

/** The table and the entry that refused the square. @param {SearchFrame} frame */
function failedEntry({ variables }) {
  const table = variables.tables.find(({ line }) => line === variables.failed);
  return table?.current !== undefined && { name: table.name, label: table.labels[table.current] };
}

/**
 * Names the marked entry where it is not the number just given: Arrays adds n − 1, and programs count from 0.
 * @param {SearchFrame} frame @param {Conflict} attack
 */
function entryNote(frame, { line, to }) {
  const entry = showsCode() && frame.variables.listing !== "bitmasks" && failedEntry(frame);
  if (!entry || search.bug || entry.label === lineValue(line, to, origin())) return "";
  return `, which is entry ${entry.label} ${line === "diagonal" ? "once n − 1 is added" : "counted from 0"}`;
}

/** @param {SearchFrame} frame @param {Square} square @returns {Caption} */
function refusal(frame, square) {
  const { attack } = frame;
  if (attack) {
    const note = entryNote(frame, attack);
    const deadEnd =
      square[1] === state.n - 1 && !frame.isLast && !note
        ? ` ${capitalised(rowName(square[0]))} has no square left.`
        : "";
    return {
      tone: "conflict",
      text: `${squareSubject(square)} ${attackedBy(attack)}${note}.${deadEnd}`,
    };
  }
  const entry = failedEntry(frame);
  const why = entry ? `: ${signed(entry.label)} is in ${entry.name}` : "";
  return {
    tone: "conflict",
    text: `No queen attacks ${squareName(square)}, yet it is refused${why}.`,
  };
}

/** @param {SearchFrame} frame @returns {Caption} */
function describe(frame) {
  const { kind, square, attack } = frame;
  const { bug } = search;
  if (kind === "solution") {
    const solution = `solution ${grouped(frame.found)}`;
    if (bug === "early-base-case")
      return {
        tone: "conflict",
        text: `The last row has no queen, yet this is saved as ${solution}.`,
      };
    if (bug)
      return { tone: "now", text: `Every row has a queen, so this is saved as ${solution}.` };
    return {
      tone: "success",
      text: `Every row has a queen and none is attacked: this is ${solution}.`,
    };
  }
  if (!square)
    return { text: `The board is empty, so the search starts in ${rowName(0)}, from the left.` };
  if (kind === "reject") return refusal(frame, square);
  if (attack)
    return {
      tone: "conflict",
      text: `${squareSubject(square)} gets a queen, yet it ${attackedBy(attack)}.`,
    };
  if (kind === "place")
    return {
      tone: "now",
      text: `${squareSubject(square)} is not attacked, so a queen goes there.`,
    };
  const isFull = square[0] === state.n - (bug === "early-base-case" ? 2 : 1);
  const why = isFull
    ? "The solution has been recorded"
    : `${capitalised(rowName(square[0] + 1))} has no square left`;
  return {
    tone: "now",
    text: `${why}, so the queen at ${squareName(square)} ${bug === "queen-left" ? "should be" : "is"} taken back.`,
  };
}

/** The answer to a prediction, and why. @param {Prediction} prediction @param {SearchFrame} frame @returns {Caption} */
function answer({ depth, guess, attack }, { square, isLast, found }) {
  if (isLast)
    return { lead: "Nowhere.", text: "No row has a free square left, so the search is over." };
  if (!square)
    return { tone: "success", lead: `First, this is solution ${grouped(found)}.`, text: QUESTION };
  const stuck =
    depth === state.n
      ? `The full board was solution ${grouped(found)}`
      : `${capitalised(rowName(depth))} had no square left`;
  const backedUp = square[0] < depth && `${stuck}, so the search backed up.`;
  const why = backedUp || "The search takes the leftmost free square.";
  const lands = `lands on ${squareName(square)}.`;
  if (!guess) return { tone: "now", lead: `She ${lands}`, text: `${why} And the next?` };
  if (guess[1] === "right")
    return { tone: "success", lead: `Yes, she ${lands}`, text: `${why} And the next?` };
  const reasons = {
    wrongRow: `Yours is in the wrong row. ${backedUp || "Rows are filled in order, from the top."}`,
    attacked: `Yours ${attack && attackedBy(attack)}.`,
    alreadyTried: "Yours was already tried, and the search goes on to its right.",
    notLeftmost: "Yours is free too, but the search takes the leftmost free square first.",
  };
  return { tone: "conflict", lead: `No, she ${lands}`, text: reasons[guess[1]] };
}

/** @param {SearchFrame | undefined} frame @returns {Caption} */
export function caption(frame) {
  if (!frame) return { text: "" };
  if (isPredicting() && frame.prediction) return answer(frame.prediction, frame);
  if (isPredicting() && !frame.isLast)
    return { tone: "now", lead: QUESTION, text: "Choose a square, or step on to see." };
  const said = describe(frame);
  if (search.bug && frame.isFault)
    return { ...said, tone: "conflict", lead: BUGS[search.bug].effect };
  const end = ` The search is over: it found ${frame.found ? counted(frame.found, "solution") : "no solution"}.`;
  return frame.isLast ? { ...said, text: said.text + end } : said;
}
