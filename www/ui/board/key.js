// The key to a picture: the marks that it has, and no others.

/** @import { Picture } from "./drawing.js" */
import { html } from "../html.js";
import * as shapes from "./shapes.js";

/** The small marks, at the size of a letter. By class. */
export const MARKS = {
  attacked: shapes.squarePath([0, 0], 26),
  refused: shapes.crossPath([0, 0]),
  explored: shapes.exploredPath([0, 0]),
  solved: shapes.tickPath([0, 0]),
  walked: "M30 42v-12h12m16 0h12v12m0 16v12h-12m-16 0h-12v-12",
  given: shapes.squarePath([0, 0], 29),
  lifted: "M31 72l-6-38 15 16 10-23 10 23 15-16-6 38z",
};

/**
 * @param {string} mark Its class.
 * @param {string} path
 * @param {string} meaning
 */
export function keyEntry(mark, path, meaning) {
  return html`<span data-mark=${mark}><svg viewBox="22 22 56 56" aria-hidden="true"><path
    class=${mark} d=${path} /></svg>${meaning}</span>`;
}

/**
 * @param {Picture} picture
 * @param {string} givenName What the view calls the squares that the person chose.
 */
export function boardKey(picture, givenName) {
  const { attacked, refused, explored, walked, given, lifted } = picture;
  /** @type {[mark: keyof typeof MARKS, isOnShow: unknown, meaning: string][]} */
  const marks = [
    ["attacked", attacked?.some(Boolean), "attacked"],
    ["given", given?.length, givenName],
    ["walked", walked?.length, "read"],
    ["refused", refused?.length, "refused"],
    ["explored", explored?.some(([, hadSolution]) => !hadSolution), "explored"],
    ["solved", explored?.some(([, hadSolution]) => hadSolution), "solved"],
    ["lifted", lifted, "lifted"],
  ];
  const entries = marks.map(([mark, isOnShow, meaning]) =>
    isOnShow ? keyEntry(mark, MARKS[mark], meaning) : "",
  );
  return html`<p class="key board-key">${entries}</p>`;
}
