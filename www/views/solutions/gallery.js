// The page of solutions that holds the current one.

/** @import { Board, CurrentSolution, GalleryPage } from "#glue" */
/** @import { Commands } from "../../core/invoke.js" */
import { guard } from "lit-html/directives/guard.js";
import { LESSON } from "../../core/lesson.js";
import { pauseAndMove } from "../../core/runner.js";
import { isOn, state } from "../../core/state.js";
import { counted, grouped } from "../../text/numbers.js";
import { capitalised, unbroken } from "../../text/words.js";
import { thumbnail } from "../../ui/board/small.js";
import { button, moveFocus, option } from "../../ui/controls.js";
import { html } from "../../ui/html.js";
import { measured } from "../../ui/measure.js";
import { commands, openBoard, solutions, stepper } from "./actions.js";
import { fitBoards } from "./fit.js";
import { sheet } from "./sheet.js";

/** From this n a solution's number is too long to stand under a small board. */
const UNLABELLED_N = 20;
/** What is drawn before the first layout is drawn again before it is seen. */
const UNMEASURED_ROOM = { width: 500, height: 400 };

/** @param {GalleryPage} page */
const isPaged = ({ hasEarlier, hasLater }) => hasEarlier || hasLater;

/** Under Distinct, the gallery has the board on show as it is unturned. */
function markedBoard() {
  const current = solutions.frame?.current;
  return `${isOn("distinct") ? current?.images[0].board : current?.board}`;
}

/**
 * The share of the engine's page that there is room for, with the current board's place in it.
 * @param {GalleryPage} whole
 */
function shownShare(whole) {
  const { width, height } = state.rooms.gallery ?? UNMEASURED_ROOM;
  const isFitted = state.isWide || LESSON.isSpeaking();
  const room = { width, height: isFitted ? height : Number.POSITIVE_INFINITY };
  // The last page has the columns of the others.
  const fit = fitBoards(isPaged(whole) ? whole.capacity : whole.boards.length, state.n, room);
  const index = Math.max(whole.boards.map(String).indexOf(markedBoard()), 0);
  const start = index - (index % fit.count);
  const end = start + fit.count;
  /** @type {GalleryPage} */
  const page = {
    ...whole,
    boards: whole.boards.slice(start, end),
    firstNumber: whole.firstNumber && whole.firstNumber + BigInt(start),
    hasEarlier: whole.hasEarlier || start > 0,
    hasLater: whole.hasLater || end < whole.boards.length,
  };
  return { page, fit, place: index - start };
}

/**
 * To the first board of the next share, or the last of the one before. It is worked out in its turn,
 * so that quick presses add up.
 * @param {boolean} isForward
 */
function turnPage(isForward) {
  return pauseAndMove((task) => {
    if (!solutions.frame) return;
    const { page, place } = shownShare(solutions.frame.gallery);
    return stepper.step(isForward ? page.boards.length - place : -place - 1)(task);
  });
}

/** @param {GalleryPage} page */
function pager({ hasEarlier, hasLater }) {
  /** @type {Commands} */
  const turns = {
    "page-back": {
      label: "Earlier page",
      icon: "previous",
      enabled: () => hasEarlier,
      run: () => turnPage(false),
    },
    "page-on": {
      label: "Later page",
      icon: "next",
      enabled: () => hasLater,
      run: () => turnPage(true),
    },
  };
  return Object.keys(turns).map((id) => button(turns, id));
}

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
 * @param {ReturnType<typeof shownShare>} share
 * @param {CurrentSolution} current
 */
function thumbnails({ page, fit: { columns, side, gap } }, current) {
  const marked = markedBoard();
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
      tabindex=${isMarked ? 0 : -1} title=${tooltip}
      @click=${() => openBoard(board)}>${thumbnail(board, side)}</button>`;
    return guard([`${board}`, tooltip, isMarked, look, side], draw);
  }
  return html`<div class="gallery" .style=${`--columns: ${columns}; --thumbnail: ${side}px; --between: ${gap}px`}
    @keydown=${moveFocus}>${page.boards.map(item)}</div>`;
}

/**
 * @param {GalleryPage} whole
 * @param {CurrentSolution} current
 */
export function gallery(whole, current) {
  const share = shownShare(whole);
  const { page } = share;
  const isFinding = page.boards.includes(undefined) && state.working.ahead;
  const finding = () => html`<progress aria-label="Finding solutions"></progress>`;
  const tools = () =>
    html`<div class="row">${isPaged(page) ? pager(page) : ""}${option(commands, "distinct")}</div>`;
  return html`<section class="gallery-panel">
    <header>
      <h2 data-part="gallery-title">${unbroken(title(page))}</h2>${isFinding ? finding() : ""}
      ${LESSON.isSpeaking() ? "" : tools()}
    </header>
    <div class="gallery-room" ${measured("gallery")}>${thumbnails(share, current)}</div>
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
