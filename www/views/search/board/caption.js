// One step of the search, as a sentence. With no listing on show, it names nothing of the program.

import { state } from "../../../core/state.js";
import { counted, grouped, signed } from "../../../text/numbers.js";
import { capitalised } from "../../../text/words.js";
/** @import { BugOutput, Conflict, SearchFrame, Square } from "#glue" */
/** @import { Caption } from "../../../ui/stage.js" */
import {
  lineValue,
  origin,
  rowName,
  sharedLine,
  squareName,
  squareSubject,
} from "../../../ui/notation.js";
import { callName } from "../code/names.js";
import { BUGS } from "../listings/index.js";
import { isPredicting, search, showsCode } from "../state.js";
import { predictionCaption } from "./prediction.js";

/**
 * The table and the entry that refused the square.
 * @param {SearchFrame} frame
 */
function failedEntry({ variables }) {
  const table = variables.tables.find(({ line }) => line === variables.failed);
  if (table?.current === undefined) return undefined;
  return { name: table.name, label: table.labels[table.current] };
}

/**
 * Names the marked entry where it is not the number just given: an index adds n − 1, and programs
 * count from 0.
 * @param {SearchFrame} frame
 * @param {Conflict} attack
 */
function entryNote(frame, { line, to }) {
  const { takesWholeRow, numbersByIndex } = search.program;
  const hasEntries = showsCode() && !search.bug && !takesWholeRow;
  const entry = hasEntries && failedEntry(frame);
  if (!entry || entry.label === lineValue(line, to, origin())) return "";
  return numbersByIndex
    ? `, or ${entry.name}[${entry.label}]`
    : `, or ${entry.label} counted from 0`;
}

/**
 * How many squares the running call has left to try, if its listing is on show and knows that.
 * @param {SearchFrame} frame
 */
function freeSquares({ variables }) {
  return showsCode() ? variables.tables.find(({ name }) => name === "free")?.set.length : undefined;
}

/**
 * @param {SearchFrame} frame
 * @param {Square} square
 * @returns {Caption}
 */
function refusal(frame, square) {
  const { attack } = frame;
  if (attack) {
    const queen = `the queen at ${squareName(attack.from)}`;
    const why = sharedLine(attack) + entryNote(frame, attack);
    const text = `${squareSubject(square)} is attacked by ${queen}: ${why}.`;
    return { tone: "conflict", text };
  }
  const entry = showsCode() && failedEntry(frame);
  const why = entry ? `: ${signed(entry.label)} is in ${entry.name}` : "";
  const text = `No queen attacks ${squareName(square)}, yet it is refused${why}.`;
  return { tone: "conflict", text };
}

/**
 * @param {SearchFrame} frame
 * @param {Square} square
 * @returns {Caption}
 */
function placement(frame, square) {
  const { attack } = frame;
  const subject = squareSubject(square);
  if (attack) {
    const text = `${subject} gets a queen, yet the queen at ${squareName(attack.from)} attacks it.`;
    return { tone: "conflict", text };
  }
  const [row] = square;
  const call = showsCode() ? ` and ${callName(row)} calls ${callName(row + 1)}` : "";
  const nothingFree = freeSquares(frame) === 0 ? ", whose free is 0" : "";
  // A queen that a bug has left on the board may attack a square that the test passes.
  const safe = search.bug ? "passes the test" : "is safe";
  return { tone: "now", text: `${subject} ${safe}, so a queen goes there${call}${nothingFree}.` };
}

/**
 * @param {SearchFrame} frame
 * @returns {Caption}
 */
function baseCase({ baseRow, found, flaw, variables }) {
  const call = `The call ${callName(baseRow)} is the base case`;
  const saves = showsCode() ? `${call}, and saves` : "The search saves";
  if (flaw) {
    const why = {
      tooFewQueens: "the last row has no queen",
      tooManyQueens: `its list has ${counted(variables.queens?.length ?? 0, "column")}`,
      attack: "its queens attack each other",
    };
    return { tone: "conflict", text: `${saves} a wrong board: ${why[flaw]}.` };
  }
  if (search.bug === "not-copied") {
    return { tone: "now", text: `${saves} the list of queens itself, not a copy.` };
  }
  if (search.bug) return { tone: "now", text: `${saves} a board that is a solution.` };
  if (search.program.stopsAtFirst) {
    const text = showsCode()
      ? `${call} and returns true, as does each caller in turn, so the queens stay.`
      : "Every row has a queen. This search wants one solution, so it stops here.";
    return { tone: "success", text };
  }
  const full = `${showsCode() ? `${call}: every` : "Every"} row has a queen`;
  return { tone: "success", text: `${full}, so this is solution ${grouped(found)}.` };
}

/**
 * @param {SearchFrame} frame
 * @param {Square} square
 * @returns {Caption}
 */
function removal(frame, square) {
  const { ranOut, lifted } = frame;
  const [row, col] = square;
  const spent = ranOut && `${capitalised(rowName(ranOut))} has no square left`;
  if (!showsCode()) {
    const why = spent ? `${spent}, so` : "To look for more,";
    const verb = lifted ? "is" : "should be";
    return { tone: "now", text: `${why} the queen at ${squareName(square)} ${verb} taken back.` };
  }
  const returns = search.program.stopsAtFirst ? "returns false" : "returns";
  const why = spent ? `${spent}, so ${callName(row + 1)} ${returns}` : "The base case returns";
  const takes = lifted ? "takes back" : "should take back";
  const free = freeSquares(frame);
  const ending = free === 0 ? "ends its loop, since free is 0" : "ends its loop";
  const next = (free ?? state.n - 1 - col) > 0 ? "goes on with its loop" : ending;
  return { tone: "now", text: `${why}; ${callName(row)} ${takes} its queen and ${next}.` };
}

/** @returns {Caption} */
function beginning() {
  if (showsCode()) {
    const tries = search.program.takesWholeRow ? "each free square" : "each square";
    return { text: `The first call, ${callName(0)}, will try ${tries} of ${rowName(0)} in turn.` };
  }
  const goal = `place ${counted(state.n, "queen")}, row by row, so that none attacks another.`;
  return { lead: "The goal:", text: goal };
}

/**
 * @param {SearchFrame} frame
 * @returns {Caption}
 */
function describe(frame) {
  const { kind, square } = frame;
  if (kind === "solution") return baseCase(frame);
  if (!square) return beginning();
  if (kind === "reject") return refusal(frame, square);
  return kind === "place" ? placement(frame, square) : removal(frame, square);
}

/**
 * @param {SearchFrame} frame
 * @returns {Caption}
 */
function ending({ found }) {
  const over = `The search is over: it found ${found ? counted(found, "solution") : "no solution"}`;
  const toReturn = search.program.stopsAtFirst ? "to return false" : "to return";
  const last = showsCode()
    ? `${callName(0)}, with no square left, is the last call ${toReturn}`
    : `the first queen has tried every square of ${rowName(0)}`;
  return { text: `${over}, and ${last}.` };
}

/**
 * @param {BugOutput} output
 * @param {string | undefined} lead What the bug does at this very step.
 * @returns {Caption}
 */
function buggyEnding({ printed, expected, showsAt }, lead) {
  if (showsAt)
    return { text: `At n = ${state.n} this bug changes nothing that the program prints.` };
  const wrong = printed.unmatched ? `, ${grouped(printed.unmatched)} of them wrong,` : "";
  const boards =
    printed.count === 1 && wrong ? "1 wrong board" : counted(printed.count, "board") + wrong;
  const solutions = counted(expected.count, "solution");
  const subject = lead ? "It" : "With this bug the program";
  const text = `${subject} prints ${boards} where it should print ${solutions}.`;
  return { tone: "conflict", lead, text };
}

/**
 * @param {SearchFrame | undefined} frame
 * @returns {Caption}
 */
export function caption(frame) {
  if (!frame) return { text: "" };
  const { bug, output, notice } = search;
  if (notice) return { text: notice };
  const predicted = isPredicting() && predictionCaption(frame);
  if (predicted) return predicted;
  const lead = bug && frame.isFault ? BUGS[bug].effect : undefined;
  const isUnchanged = output?.showsAt && frame.step === 0;
  if (output && (frame.isLast || isUnchanged)) return buggyEnding(output, lead);
  if (lead) return { ...describe(frame), tone: "conflict", lead };
  return frame.isLast && frame.kind !== "solution" ? ending(frame) : describe(frame);
}
