// How to arrange square pictures so that they fill a box.

/** @import { Dimensions } from "../../core/state.js" */
import { range } from "../../ui/html.js";

/** Fewer rows read better, if their pictures are at least this share of the largest possible. */
const NEARLY = 0.93;
/** The gap between pictures, as a share of their side. */
const GAP = 0.15;
/** A smaller board cannot be read. The box scrolls instead. */
const SMALLEST_PX = 26;
const SCROLLING_PX = 56;

/**
 * The side of each of these pictures, if they and their gaps are to make up this length.
 * @param {number} pictures
 * @param {number} length
 */
const sideWithin = (pictures, length) => length / (pictures + GAP * (pictures - 1));

/**
 * The number of columns that makes the pictures large, with their side and gap in pixels.
 * @param {number} count
 * @param {Dimensions} box
 */
export function fitSquares(count, { width, height }) {
  const arrangements = range(count).map((i) => {
    const rows = i + 1;
    const columns = Math.ceil(count / rows);
    return { columns, side: Math.min(sideWithin(columns, width), sideWithin(rows, height)) };
  });
  const largest = Math.max(...arrangements.map(({ side }) => side));
  const fitting = arrangements.find(({ side }) => side >= Math.max(NEARLY * largest, SMALLEST_PX));
  const columns = fitting?.columns ?? Math.max(1, Math.floor(width / SCROLLING_PX));
  const side = fitting?.side ?? sideWithin(columns, width);
  return { columns, side: Math.floor(side), gap: Math.floor(GAP * side) };
}
