// The page of solutions that holds the current one.

/** @import { Board, CurrentSolution, GalleryPage } from "#glue" */
/** @import { Dimensions } from "../../core/state.js" */
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { isOn, state } from "../../core/state.js";
import { counted, grouped } from "../../text/numbers.js";
import { thumbnail } from "../../ui/board/drawing.js";
import { button, moveFocus, option } from "../../ui/controls.js";
import { html } from "../../ui/html.js";
import { measured } from "../../ui/measure.js";
import { capitalised } from "../../ui/notation.js";
import { commands, openBoard, solutions } from "./actions.js";
import { fitSquares } from "./fit.js";
import { sheet } from "./sheet.js";

/** From this n a solution's number is too long to stand under a small board. */
const UNLABELLED_N = 20;
/** What is drawn before the first layout is drawn again before it is seen. */
const UNMEASURED_ROOM = { width: 500, height: 400 };

/** @param {GalleryPage} page */
const isPaged = ({ hasEarlier, hasLater }) => hasEarlier || hasLater;

/**
 * @param {GalleryPage} page
 * @param {number} index
 */
function numberAt({ firstNumber }, index) {
  return firstNumber ? grouped(firstNumber + BigInt(index)) : "";
}

/**
 * "Solutions 41 to 80", or "12 distinct solutions: 11 × 8 + 1 × 4 = 92".
 * @param {GalleryPage} page
 */
function title(page) {
  const { boards, classes, firstNumber } = page;
  const noun = isOn("distinct") ? "distinct solution" : "solution";
  if (isPaged(page)) {
    if (!firstNumber) return `Neighbouring ${noun}s`;
    return capitalised(`${noun}s ${numberAt(page, 0)} to ${numberAt(page, boards.length - 1)}`);
  }
  if (classes.length === 0) return counted(boards.length, noun);
  const sum = classes.map(([count, size]) => `${count} × ${size}`).join(" + ");
  return `${counted(boards.length, noun)}: ${sum} = ${solutions.frame?.counted?.all}`;
}

/**
 * Where the gallery has to scroll, it keeps the current board in view.
 * @param {Element | undefined} thumb
 */
function reveal(thumb) {
  if (!(thumb instanceof HTMLElement)) return;
  // `scrollIntoView` would scroll the side and the page as well.
  requestAnimationFrame(() => {
    const room = thumb.closest(".gallery-room");
    room?.scrollTo(0, thumb.offsetTop + (thumb.offsetHeight - room.clientHeight) / 2);
  });
}

/**
 * @param {GalleryPage} page
 * @param {CurrentSolution} current
 * @param {Dimensions} room
 */
function thumbnails(page, current, room) {
  // The last page has the columns of the others.
  const count = isPaged(page) ? page.capacity : page.boards.length;
  const { columns, side, gap } = fitSquares(count, room);
  const marked = `${isOn("distinct") ? current.images[0].board : current.board}`;
  const isTurned = marked !== `${current.board}`;
  const noun = isOn("distinct") ? "distinct solution" : "solution";

  /**
   * @param {Board | undefined} board
   * @param {number} index
   */
  function item(board, index) {
    if (!board) return html`<span class="unfound"></span>`;
    const isMarked = `${board}` === marked;
    const look = isMarked && isTurned ? "related" : "";
    const tooltip = `Open ${noun} ${numberAt(page, index) || board.join(", ")}`;
    const draw = () => html`<button type="button" class=${look} aria-current=${isMarked}
      tabindex=${isMarked ? 0 : -1} title=${tooltip} ${ref(isMarked ? reveal : undefined)}
      @click=${() => openBoard(board)}>${thumbnail(board, side)}</button>`;
    return guard([`${board}`, tooltip, isMarked, look, side], draw);
  }
  return html`<div class="gallery" .style=${`--columns: ${columns}; --thumbnail: ${side}px; --between: ${gap}px`}
    @keydown=${moveFocus}>${page.boards.map(item)}</div>`;
}

/**
 * @param {GalleryPage} page
 * @param {CurrentSolution} current
 */
export function gallery(page, current) {
  const room = state.rooms.gallery ?? UNMEASURED_ROOM;
  const isFinding = page.boards.includes(undefined) && state.working.ahead;
  const finding = () => html`<progress aria-label="Finding solutions"></progress>`;
  const pager = () => [button(commands, "page-back"), button(commands, "page-on")];
  return html`<section class="gallery-panel">
    <header>
      <h2 data-part="gallery-title">${title(page)}</h2>${isFinding ? finding() : ""}
      <div class="row">
        ${isPaged(page) && !isOn("present") ? pager() : ""}${state.n > 1 ? option(commands, "distinct") : ""}
      </div>
    </header>
    <div class="gallery-room" ${measured("gallery")}>${thumbnails(page, current, room)}</div>
  </section>`;
}

/** @param {GalleryPage} page */
export function galleryFigure(page) {
  const items = page.boards.flatMap((board, index) => {
    const label = state.n < UNLABELLED_N ? numberAt(page, index) : "";
    return board ? [{ board, label }] : [];
  });
  const columns = Math.max(4, Math.ceil(Math.sqrt(items.length)));
  return sheet(items, columns, title(page));
}
