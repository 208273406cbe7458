// What the lines of a listing have to do with the steps of the search, read from their tags.

/** @import { Call, Line, SearchFrame, Target } from "#glue" */
/** @import { Program } from "../programs.js" */
/** @import { CodeLine, Tag } from "../listings/index.js" */

/** @type {(Line & Tag)[]} */
const CONDITIONS = ["column", "diagonal", "anti-diagonal"];

/** The steps that run a line, by its tag. @type {Record<Tag, Target | "solution">} */
const TARGETS = {
  start: "place",
  base: "place",
  solution: "solution",
  "base-return": "solution",
  true: "solution",
  loop: "test",
  test: "test",
  column: { rejectBy: ["column"] },
  diagonal: { rejectBy: ["diagonal"] },
  "anti-diagonal": { rejectBy: ["anti-diagonal"] },
  "column-loop": "test",
  "diagonal-loop": { testReaching: "diagonal" },
  "anti-diagonal-loop": { testReaching: "anti-diagonal" },
  reject: "reject",
  safe: "place",
  pick: "place",
  place: "place",
  call: "place",
  remove: "remove",
  return: "loopEnd",
  false: "loopEnd",
};

/** @param {CodeLine} line */
export const conditionsOf = ({ tags }) =>
  CONDITIONS.filter((condition) => tags.includes(condition));

/**
 * The move to the next step that runs this line. For a condition, that is the next one it refuses.
 * @param {CodeLine} line
 * @param {Program} program
 * @returns {{next: Target} | {solution: true}}
 */
export function moveToLine(line, program) {
  const conditions = conditionsOf(line);
  if (conditions.length > 0) return { next: { rejectBy: conditions } };
  const target = TARGETS[line.target];
  if (target === "solution") return { solution: true };
  // The loop over a word of free squares tests none.
  return { next: program.takesWholeRow && target === "test" ? "place" : target };
}

/**
 * @param {CodeLine[]} lines
 * @param {string} tag
 */
export const tagged = (lines, tag) =>
  lines.filter(({ tags }) => tags.some((other) => other === tag));

/**
 * `solve` is the last function of every listing.
 * @param {CodeLine[]} lines
 */
export const linesOfSolve = (lines) => lines.slice(lines.indexOf(tagged(lines, "start")[0]));

/**
 * The lines that this step ran, and the one that it is about: of a refusal, the condition.
 * @param {SearchFrame} frame
 * @param {CodeLine[]} lines
 */
export function linesOfStep({ kind, variables }, lines) {
  const own = tagged(lines, variables.failed ?? kind);
  const following = kind === "solution" ? ["base-return", "true"] : [kind];
  const ran = [...own, ...following.flatMap((tag) => tagged(lines, tag))];
  return { current: own.at(0), ran, calling: kind === "place" ? tagged(lines, "call") : [] };
}

/**
 * The number of the line at which a call stands.
 * @param {Call} call
 * @param {SearchFrame} frame
 * @param {CodeLine[]} lines
 */
export function lineOfCall(call, frame, lines) {
  const body = linesOfSolve(lines).filter(({ number }) => number);
  if (call !== frame.calls.at(-1)) return tagged(body, "call")[0].number;
  if (frame.kind === "place") return body[0].number;
  // A condition may be in a function for which this call waits, or be struck out by a bug.
  const tags = [frame.variables.failed ?? frame.kind, frame.kind, "loop"];
  return tags.flatMap((tag) => tagged(body, tag))[0].number;
}
