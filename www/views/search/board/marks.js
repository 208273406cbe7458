// A step of the search on the board, and the key to its marks.

/** @import { Line, SearchFrame, Square } from "#glue" */
/** @import { Marks, Picture } from "../../../ui/board/drawing.js" */
import { state } from "../../../core/state.js";
import { MARKS } from "../../../ui/board/drawing.js";
import { lineValue } from "../../../ui/notation.js";
import { runningRow } from "../pointing.js";
import { isPredicting, search, showsCode } from "../state.js";

/**
 * The index of a square's diagonal in an array.
 * @param {Line} line
 * @param {Square} square
 */
function arrayIndex(line, square) {
  return lineValue(line, square) + (line === "diagonal" ? state.n - 1 : 0);
}

/** A program that keeps a matrix knows of no attack until it has walked to the queen. */
const showsWalks = () => showsCode() && search.program.keeps === "matrix";

/**
 * @param {SearchFrame | undefined} frame
 * @returns {Picture}
 */
export function boardPicture(frame) {
  if (!frame) return { queens: [] };
  const { queens, refused, explored, square, kind, conflicts } = frame;
  const prediction = isPredicting() ? frame.prediction : undefined;
  const attack = prediction?.attack ?? frame.attack;
  const [guessed, verdict] = prediction?.guess ?? [];
  return {
    queens,
    refused,
    explored,
    // While the class predicts, dots would give the answer away.
    attacked: isPredicting() || showsWalks() ? undefined : frame.attacked,
    walked: showsWalks() && !isPredicting() ? frame.walked : [],
    given: guessed && verdict !== "right" ? [guessed] : [],
    attacks: attack ? [attack] : conflicts,
    now: frame.lifted ? undefined : square,
    lifted: frame.lifted,
    spentRow: frame.ranOut,
    // To one who predicts, the band would say where to guess.
    runningRow: (frame.step > 0 || showsCode()) && !isPredicting() ? runningRow(frame) : undefined,
    numberOf: showsCode() && search.program.numbersByIndex ? arrayIndex : undefined,
    solved: kind === "solution" && !frame.flaw,
    // No step moves a queen along her row, but a prediction passes over several.
    glide: isPredicting(),
  };
}

/**
 * The key gains each mark as the search comes to it.
 * @param {SearchFrame | undefined} frame
 */
export function boardMarks(frame) {
  const { tested = 0, placed = 0, found = 0, queens = [] } = frame ?? {};
  /** @type {Marks} */
  const marks = [];
  if (isPredicting()) marks.push(["given", MARKS.given, "guess"]);
  else if (placed > 0 && showsWalks()) marks.push(["walked", MARKS.walked, "read"]);
  else if (placed > 0) marks.push(["attacked", MARKS.attacked, "attacked"]);
  if (tested > placed) marks.push(["refused", MARKS.refused, "refused"]);
  if (placed > queens.length) marks.push(["explored", MARKS.explored, "explored"]);
  if (found > 0) marks.push(["solved", MARKS.solved, "solved"]);
  return marks;
}
