// How many small boards a box can show so that they can be read, and at what size.

/** @import { Dimensions } from "../../core/state.js" */
import { range } from "../../ui/html.js";

/** The gap between boards, as a share of their side. */
const GAP = 0.2;
/** Below either of these a board cannot be read. */
const LEAST_SIDE_PX = 40;
const LEAST_SQUARE_PX = 3;
/** Where the page scrolls, a board is as large as a finger needs. */
const SCROLLING_PX = 72;
/** A few boards must not rival the main one. */
const MOST_SIDE_PX = 200;

/**
 * How many boards of this side, with their gaps, fit in this length.
 * @param {number} side
 * @param {number} length
 */
const countWithin = (side, length) => Math.floor((length / side + GAP) / (1 + GAP));

/**
 * Where not all can be read, they are shown in equal shares, `count` at a time. A square is a whole
 * number of pixels, so that its edges are crisp.
 * @param {number} total
 * @param {number} n
 * @param {Dimensions} box Its height is infinite where the page scrolls.
 */
export function fitBoards(total, n, { width, height }) {
  const isScrolling = height === Number.POSITIVE_INFINITY;
  const leastPx = isScrolling ? SCROLLING_PX : LEAST_SIDE_PX;
  const least = n * Math.max(Math.ceil(leastPx / n), LEAST_SQUARE_PX);
  /** @param {number} side */
  const columnsOf = (side) => Math.max(countWithin(side, width), 1);
  /** @param {number} side */
  const capacityOf = (side) => columnsOf(side) * Math.max(countWithin(side, height), 1);
  /** @param {number} side */
  const keepsColumns = (side) => !isScrolling || columnsOf(side) === columnsOf(least);

  const count = Math.ceil(total / Math.max(Math.ceil(total / capacityOf(least)), 1));
  const sides = range(Math.floor((Math.min(MOST_SIDE_PX, height) - least) / n) + 1).map(
    (i) => least + n * i,
  );
  const side =
    sides.filter((side) => capacityOf(side) >= count && keepsColumns(side)).at(-1) ?? least;
  // Rows are as equal as they can be.
  const rows = Math.ceil(count / columnsOf(side));
  return { count, side, columns: Math.ceil(count / rows), gap: Math.floor(GAP * side) };
}
