// Which lines of a listing to show, where not all fit.

/** @import { SearchFrame } from "#glue" */
/** @import { CodeLine } from "../listings/index.js" */
/** @import { Slots } from "./folding.js" */
import { LESSON } from "../../../core/lesson.js";
import { numberedLine } from "../../../ui/board/drawing.js";
import { range } from "../../../ui/html.js";
import { foldRound, withFolds } from "./folding.js";
import { linesOfSolve, linesOfStep, tagged } from "./lines.js";

/** In lines: the space for a blank line or for the rule at a fold, and the button that unfolds. */
const GAP = 0.4;
const BUTTON = 1;

/** Five lines, of which one wraps, with the button and two folds. */
const LEAST_LINES = 7.8;

const isSolveTaught = () => LESSON.isSpeaking() && LESSON.isIntroduced("code");

/**
 * The lines that no fold hides, whatever the step. In the lesson that is the whole function. Else it
 * is those that a bug changed and, with numbered squares, the line that works the numbers out.
 * @param {CodeLine[]} lines
 */
function keptLines(lines) {
  if (isSolveTaught()) return linesOfSolve(lines);
  const changed = lines.filter(({ change }) => change);
  return [...changed, ...(numberedLine() ? tagged(lines, "test") : [])];
}

/** @param {CodeLine[]} lines */
const keptSlots = (lines) =>
  withFolds(
    keptLines(lines).map((line) => lines.indexOf(line)),
    lines.length,
  );

/**
 * The most important first.
 * @param {SearchFrame} frame
 * @param {CodeLine[]} lines
 */
function wantedLines(frame, lines) {
  const { current = lines[0], ran, calling } = linesOfStep(frame, lines);
  const kept = keptLines(lines);
  const first = isSolveTaught() ? (ran.find((line) => kept.includes(line)) ?? kept[0]) : current;
  return [first, ...kept, current, ...ran, ...calling];
}

/**
 * In lines. The button stands for a fold at the top, and for the gap under it.
 * @param {Slots} slots
 * @param {CodeLine[]} lines
 * @param {number[]} heights
 */
export function heightOf(slots, lines, heights) {
  const firstLine = slots.findIndex((slot) => slot !== undefined);
  const parts = slots.slice(firstLine).map((slot, i, all) => {
    if (slot === undefined) return GAP;
    return heights[slot] + (lines[slot].hasGapAbove && all[i - 1] !== undefined ? GAP : 0);
  });
  return parts.reduce((sum, part) => sum + part, slots.includes(undefined) ? BUTTON : 0);
}

/**
 * The room, in lines, for those that are kept and for the current one.
 * @param {CodeLine[]} lines
 * @param {number[]} heights
 */
export function leastHeight(lines, heights) {
  const kept = heightOf(keptSlots(lines), lines, heights);
  return isSolveTaught() ? kept : Math.max(kept + Math.max(...heights) + GAP, LEAST_LINES);
}

/**
 * The end of the listing, or else its start, so that it moves seldom; or else the wanted lines and
 * those round them.
 * @param {SearchFrame} frame
 * @param {CodeLine[]} lines
 * @param {number[]} heights In lines.
 * @param {number} room
 */
export function excerpt(frame, lines, heights, room) {
  const all = range(lines.length);
  /** @param {Slots} slots */
  const fits = (slots) => heightOf(slots, lines, heights) <= room;
  if (fits(all)) return all;
  const kept = keptSlots(lines);
  // Scraps of the other function would only distract from the one that is taught.
  if (isSolveTaught() && fits(kept)) return kept;
  const wanted = wantedLines(frame, lines).map((line) => lines.indexOf(line));
  const tail = all.map((i) => withFolds(all.slice(i), all.length)).find(fits);
  const head = all.map((i) => withFolds(all.slice(0, all.length - i), all.length)).find(fits);
  const steady = [tail, head].find((slots) => wanted.every((i) => slots?.includes(i)));
  const neighbours = [-1, 1, -2, 2].flatMap((offset) => wanted.map((i) => i + offset));
  return (
    steady ?? foldRound(all.length, [...wanted, ...neighbours.filter((i) => i in lines)], fits)
  );
}
