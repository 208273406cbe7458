// What the Solutions view says under the board.

/** @import { Square } from "#glue" */
/** @import { Caption } from "../../ui/stage.js" */
import { MAX_INDEXED } from "#limits";
import { squareName } from "../../notation.js";
import { grouped } from "../../numbers.js";
import { state } from "../../state.js";
import { solutions } from "./actions.js";

/** @returns {Caption} */
function describe() {
  const { n } = state;
  const { frame, distinct } = solutions;
  if (!frame)
    return {
      text: state.moves > 0 ? "" : "The search was cancelled. Step on to take it up again.",
    };
  if (!frame.current) {
    const text = `Wherever you put ${n} queens on this board, two attack each other.`;
    return { tone: "conflict", lead: `There is no solution for n = ${n}.`, text };
  }
  const { counted, publishedTotal, isLast } = frame;
  const { number, classNumber, classSize, board, images } = frame.current;
  const solution = number
    ? `Solution ${grouped(number)}`
    : isLast
      ? "The last solution"
      : "A solution";
  if (counted && classNumber) {
    const lead = `${solution} of ${grouped(counted.all)}.`;
    const among = `solution ${grouped(classNumber)} of ${grouped(counted.distinct)}`;
    if (!distinct)
      return {
        lead,
        text:
          n === 1
            ? "A lone queen has none to attack."
            : "No two queens share a row, a column or a diagonal.",
      };
    if (`${board}` !== `${images[0].board}`)
      return { lead, text: `It is distinct ${among}, turned or reflected.` };
    return {
      lead: `Distinct ${among}.`,
      text: `Turned and reflected, it makes ${classSize} of the ${grouped(counted.all)}.`,
    };
  }
  if (n <= MAX_INDEXED) return { lead: `${solution}.`, text: "The total is being counted." };
  if (distinct) {
    const text = `Turned and reflected, it makes ${classSize} solutions. At this n, classes are not numbered.`;
    return { lead: `${solution}.`, text };
  }
  if (!publishedTotal)
    return { lead: `${solution}.`, text: `The total for n = ${n} is not published.` };
  const text = "The total is as published (OEIS A000170).";
  if (number) return { lead: `${solution} of ${grouped(publishedTotal)}.`, text };
  return {
    lead: `One of ${grouped(publishedTotal)} solutions.`,
    text: `${text} This one’s number is not known.`,
  };
}

/** @param {Square} [queen] One that is pointed at. @returns {Caption} */
export function caption(queen) {
  const said = describe();
  return queen
    ? { ...said, text: `No other queen stands on the lines of the queen at ${squareName(queen)}.` }
    : said;
}
