// Backtracking on paper: the figures that Share offers, and a run of steps as slides.

/** @import { SearchFrame } from "#glue" */
/** @import { Task } from "../../core/runner.js" */
/** @import { Figure } from "../../core/views.js" */
/** @import { Listing } from "./listings/index.js" */
import { state } from "../../core/state.js";
import { unbroken } from "../../text/words.js";
import { boardFigure, drawBoard } from "../../ui/board/drawing.js";
import { boardKey } from "../../ui/board/key.js";
import { html, svg } from "../../ui/html.js";
import { sentence } from "../../ui/stage.js";
import { caption } from "./board/caption.js";
import { boardPicture } from "./board/marks.js";
import { listingFigure } from "./code/figure.js";
import { drawStack } from "./code/stack.js";
import { valueLines } from "./code/values.js";
import { BUGS } from "./listings/index.js";
import { framesForSlides, positionText } from "./moves.js";
import { showsBoard, showsTree } from "./panels.js";
import { search, shownListing } from "./state.js";
import { treeFigure } from "./tree/panel.js";

/** Wide enough for its two lines of text to fit under it on any paper, either way up. */
const SLIDE = { width: 1300, height: 580 };
const SLIDE_BOARD = { width: 490, em: 20 };
const SLIDE_MARGIN = 34;
const SLIDE_STACK = { width: 150, height: SLIDE_BOARD.width, em: 19 };

/**
 * Says which step a figure is of, and which bug.
 * @param {SearchFrame} frame
 */
function placeText({ step }) {
  const bug = search.bug ? `, with the bug “${BUGS[search.bug].name}”` : "";
  return `Step ${positionText(step)}${bug}`;
}

export function figures() {
  const { frame } = search;
  if (!frame) return {};
  const listing = shownListing();
  const note = `${placeText(frame)}. ${sentence(caption(frame))}`;
  const size = { width: 1200, height: Math.min(150 * (state.n + 1), 900) };
  const Tree = { ...treeFigure(frame, size), note };
  const isTreeTheSubject = showsTree() && (!listing || frame.isLast);
  return {
    ...(isTreeTheSubject && { Tree }),
    Board: boardFigure(boardPicture(frame), note),
    Listing: listing && { ...listingFigure(frame, listing), note },
    Tree,
  };
}

/**
 * @param {SearchFrame} frame
 * @param {Listing | undefined} listing
 * @returns {Figure}
 */
function boardWithStack(frame, listing) {
  const side = SLIDE_BOARD.width;
  const stack =
    listing &&
    svg`<g data-part="stack" transform="translate(${side} 0)"
    >${drawStack(frame, listing.lines, SLIDE_STACK)}</g>`;
  const draw = () => svg`<g transform="translate(${SLIDE_MARGIN} ${SLIDE_MARGIN})"
    font-size=${SLIDE_BOARD.em}><svg width=${side} height=${side} overflow="visible"
    >${drawBoard(boardPicture(frame), SLIDE_BOARD)}</svg>${stack}</g>`;
  const width = 2 * SLIDE_MARGIN + side + (listing ? SLIDE_STACK.width : 0);
  return { width, height: SLIDE.height, draw };
}

/**
 * One picture, which so shrinks whole to the width of any page.
 * @param {(Figure & {part: string})[]} parts Each is scaled to the slide's height, if it is taller.
 */
function sideBySide(parts) {
  let left = 0;
  const drawn = parts.map(({ width, height, draw, part }) => {
    const scale = Math.min(SLIDE.height / height, 1);
    const transform = `translate(${left} 0) scale(${scale})`;
    left += scale * width;
    return svg`<g data-part=${part} transform=${transform}>${draw()}</g>`;
  });
  const width = Math.max(left, SLIDE.width);
  return html`<svg viewBox="${(left - width) / 2} 0 ${width} ${SLIDE.height}">${drawn}</svg>`;
}

/** @param {SearchFrame} frame */
function slide(frame) {
  const listing = shownListing();
  const parts = [];
  if (showsBoard()) parts.push({ ...boardWithStack(frame, listing), part: "board" });
  if (listing) parts.push({ ...listingFigure(frame, listing, valueLines(frame)), part: "listing" });
  const besideBoard = listing ? 0.4 : 0.58;
  const treeSize = { ...SLIDE, width: (showsBoard() ? besideBoard : 1) * SLIDE.width };
  const tree = showsTree() && treeFigure(frame, treeSize);
  if (tree) parts.push({ ...tree, part: "tree" });
  return html`${sideBySide(parts)}
    <p data-part="printed-note">${unbroken(sentence(caption(frame)))}</p>
    <footer>${showsBoard() ? boardKey(boardPicture(frame), "guess") : ""}${tree ? tree.key() : ""}
      <p class="quiet">${`N-Queens, n = ${state.n}. ${placeText(frame)}`}</p></footer>`;
}

/** @param {Task} task */
export async function slides(task) {
  const frames = await framesForSlides(task);
  return frames.map((frame) => () => slide(frame));
}
