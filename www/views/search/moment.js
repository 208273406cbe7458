// One moment of the search, as a picture and as a sentence.

/** @import { Picture } from "../../components/board.js" */
/** @import { Caption } from "../../components/stage.js" */
/** @import { Conflict, SearchStep, Square } from "../../library.js" */
/** @import { Notation } from "../../notation.js" */
/** @import { Scene } from "../../workers/tasks/search.js" */
import { sameSquare, squaresOf } from "../../components/shapes.js";
import { range } from "../../dom.js";
import { capitalised } from "../../notation.js";
import { counted, grouped } from "../../numbers.js";

/** @param {SearchStep} step @returns {Square | null} */
const squareOf = ({ row, col }) => (row === null || col === null ? null : [row, col]);

/** @param {Scene} scene @returns {Picture} */
export function picture({ step, open, blame }) {
  const square = squareOf(step);
  const queens = squaresOf(step.board);
  // Each row has finished with the squares to the left of its queen, or up to the one just left.
  /** @type {Square[]} */
  const limits = square && step.kind !== "place" ? [...queens, [square[0], square[1] + 1]] : queens;
  const crosses = limits.flatMap(([row, end]) => range(end).map((col) => /** @type {Square} */ ([row, col])));
  return {
    queens,
    open: open.map((mask, row) => (row < queens.length ? -1 : mask)),
    crosses,
    ring: square && { square, tone: blame ? "conflict" : "now" },
    lines: blame ? [blame] : [],
    solved: step.kind === "solution",
    glide: true,
  };
}

/** @param {Scene} scene @param {Notation} names @returns {Caption} */
export function caption({ step, blame, isLast }, names) {
  const square = squareOf(step);
  if (step.kind === "solution") {
    return {
      tone: "success",
      text: `Every row has a queen and none is attacked: this is solution ${grouped(step.found)}.`,
    };
  }
  if (!square) return { text: `The board is empty, so the search starts in ${names.row(0)}, from the left.` };
  const [row, col] = square;
  if (blame) {
    const deadEnd = col === names.n - 1 ? ` ${capitalised(names.row(row))} has no square left.` : "";
    return { tone: "conflict", text: `${names.subject(square)} ${attackedBy(blame, names)}.${deadEnd}` };
  }
  if (step.kind === "place")
    return { tone: "now", text: `${names.subject(square)} is not attacked, so a queen goes there.` };
  const why =
    row === names.n - 1 ? "The solution has been recorded" : `${capitalised(names.row(row + 1))} has no square left`;
  const end = isLast
    ? ` The search is over: it found ${step.found ? counted(step.found, "solution") : "no solution"}.`
    : "";
  return { tone: "now", text: `${why}, so the queen at ${names.square(square)} is taken back.${end}` };
}

/** @param {Conflict} conflict @param {Notation} names */
const attackedBy = (conflict, names) =>
  `is attacked by the queen at ${names.square(conflict.from)}: ${names.sharedLine(conflict)}`;

/** @typedef {{before: SearchStep, guess: Square | null, attack: Conflict | null}} Prediction */

const ASKED = "Where will the next queen land?";
/** @type {Caption} */
export const QUESTION = {
  tone: "now",
  lead: ASKED,
  text: "Choose a square, or step on to see.",
};

/**
 * The answer to a prediction, and why.
 * @param {Prediction} prediction
 * @param {Scene} scene The next placement or solution, or the end of the search.
 * @param {Notation} names
 * @returns {Caption}
 */
export function answer({ before, guess, attack }, { step, isLast }, names) {
  const square = squareOf(step);
  if (isLast) return { lead: "Nowhere.", text: "No row has a free square left, so the search is over." };
  if (!square) return { tone: "success", lead: `First, this is solution ${grouped(step.found)}.`, text: ASKED };
  const depth = before.board.length;
  const stuck = depth === names.n ? "The board was full" : `${capitalised(names.row(depth))} had no square left`;
  const why = square[0] < depth ? `${stuck}, so the search backed up.` : "The search takes the leftmost free square.";
  const text = `${why} And the next?`;
  const lands = `lands on ${names.square(square)}.`;
  if (!guess) return { tone: "now", lead: `She ${lands}`, text };
  if (sameSquare(guess, square)) return { tone: "success", lead: `Yes, she ${lands}`, text };
  const yours = attack && guess[0] === square[0] ? `Yours ${attackedBy(attack, names)}.` : text;
  return { tone: "conflict", lead: `No, she ${lands}`, text: yours };
}

/**
 * While the class predicts, there is no shading to give the answer away. A wrong
 * guess in the right row is shown with the queen who attacks it.
 * @param {Prediction | undefined} prediction @param {Scene} scene @returns {Picture}
 */
export function predictionPicture(prediction, scene) {
  const { guess, attack } = prediction ?? {};
  const missed = guess && guess[0] === scene.step.row && guess[1] !== scene.step.col ? [guess] : [];
  const plain = picture(scene);
  return { ...plain, open: undefined, given: missed, lines: attack && missed.length > 0 ? [attack] : plain.lines };
}
