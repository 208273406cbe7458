// What the Solutions view says under the board.

/** @import { Caption } from "../../components/stage.js" */
/** @import { Route, Stop } from "./route.js" */
import { grouped } from "../../numbers.js";
import { SOURCES } from "../../published.js";

/** @param {number} n @returns {Caption} */
export const noSolution = (n) => ({
  tone: "conflict",
  lead: `There is no solution for n = ${n}.`,
  text: `Wherever you put ${n} queens on this board, two attack each other.`,
});

/** @param {Route} route @param {Stop} stop @param {boolean} distinct @returns {Caption} */
export function caption(
  { n, totals, total, indexed },
  { number, classIndex, classSize, board, fundamental },
  distinct,
) {
  const solution = number ? `Solution ${grouped(number)}` : "A solution";
  if (totals && classIndex !== null) {
    const lead = `${solution} of ${grouped(totals.all)}.`;
    const among = `solution ${grouped(classIndex + 1)} of ${grouped(totals.distinct)}`;
    if (!distinct) {
      return {
        lead,
        text: n === 1 ? "A lone queen has none to attack." : "No two queens share a row, a column or a diagonal.",
      };
    }
    if (`${board}` !== `${fundamental}`) return { lead, text: `It is distinct ${among}, turned or reflected.` };
    return {
      lead: `Distinct ${among}.`,
      text: `Turned and reflected, it makes ${classSize} of the ${grouped(totals.all)} solutions.`,
    };
  }
  if (indexed) return { lead: `${solution}.`, text: "The total is being counted." };
  if (distinct)
    return {
      lead: "A distinct solution.",
      text: `Turned and reflected, it makes ${classSize} solutions. Above n = 16 they are not numbered.`,
    };
  if (total === undefined) return { lead: `${solution}.`, text: `The total for n = ${n} is not published.` };
  const unknown = number ? "" : " This one’s number is not known.";
  return {
    lead: `${number ? solution : "One"} of ${grouped(total)}${number ? "" : " solutions"}.`,
    text: `The total is as published (${SOURCES.solutions}).${unknown}`,
  };
}
