// A step of the search on the board.

/** @import { Line, SearchFrame, Square } from "#glue" */
/** @import { Picture } from "../../../ui/board/drawing.js" */
import { state } from "../../../core/state.js";
import { sameSquare } from "../../../ui/board/shapes.js";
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
 * @param {Square} square
 * @param {SearchFrame} frame
 */
export const hasNoQueen = (square, { queens }) =>
  !queens.some((queen) => sameSquare(queen, square));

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
  // A guess may have been attacked by a queen who has gone since.
  const lifted =
    frame.lifted ?? (attack && hasNoQueen(attack.from, frame) ? attack.from : undefined);
  /**
   * She hides the mark of her square, and so does a queen that a bug has left behind.
   * @param {Square} at
   */
  const isInSight = (at) => hasNoQueen(at, frame) && !sameSquare(at, lifted);
  const isOver = frame.isLast && kind === "remove";
  const hasBegun = frame.step > 0 || showsCode();
  // One row is framed at a time. To one who predicts, the frame would say where to guess.
  const hasRunningRow = hasBegun && !isOver && !frame.ranOut && !isPredicting();
  return {
    queens,
    refused: refused.filter(isInSight),
    explored: explored.filter(([at]) => isInSight(at)),
    // While the class predicts, shading would give the answer away.
    attacked: isPredicting() || showsWalks() ? undefined : frame.attacked,
    walked: showsWalks() && !isPredicting() ? frame.walked : [],
    given: guessed && verdict !== "right" ? [guessed] : [],
    attacks: attack ? [attack] : conflicts,
    now: frame.lifted || isOver ? undefined : square,
    lifted,
    spentRow: frame.ranOut,
    runningRow: hasRunningRow ? runningRow(frame) : undefined,
    numberOf: showsCode() && search.program.numbersByIndex ? arrayIndex : undefined,
    solved: kind === "solution" && !frame.flaw,
    // No step moves a queen along her row, but a prediction passes over several.
    glide: isPredicting(),
  };
}
