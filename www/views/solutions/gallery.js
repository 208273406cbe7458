// The page of solutions that holds the current one, and its eight rotations and reflections.

/** @import { Board, CurrentSolution, GalleryPage, Image, Symmetry } from "#glue" */
/** @import { Figure } from "../index.js" */
import { guard } from "lit-html/directives/guard.js";
import { capitalised } from "../../notation.js";
import { counted, grouped } from "../../numbers.js";
import { state } from "../../state.js";
import { miniature, thumbnail } from "../../ui/board.js";
import { button, moveFocus } from "../../ui/controls.js";
import { html, svg } from "../../ui/html.js";
import { commands, openBoard, solutions } from "./actions.js";

/** @type {Record<Symmetry, string>} */
const SYMMETRIES = {
  identity: "Unturned",
  turn90: "Turn 90°",
  turn180: "Turn 180°",
  turn270: "Turn 270°",
  mirror: "Mirror |",
  flip: "Mirror —",
  transpose: "Mirror \\",
  antiTranspose: "Mirror /",
};

/** @param {GalleryPage} page @param {number} i */
const numberAt = ({ firstNumber }, i) => (firstNumber ? grouped(firstNumber + BigInt(i)) : "");

/** "12 distinct solutions: 11 × 8 + 1 × 4 = 92". @param {GalleryPage} page */
function title(page) {
  const { boards, classes, firstNumber, hasEarlier, hasLater } = page;
  const noun = solutions.distinct ? "distinct solution" : "solution";
  if (hasEarlier || hasLater) {
    return capitalised(
      firstNumber
        ? `${noun}s ${numberAt(page, 0)} to ${numberAt(page, boards.length - 1)}`
        : `neighbouring ${noun}s`,
    );
  }
  const sum = classes.map(([count, size]) => `${count} × ${size}`).join(" + ");
  return counted(boards.length, noun) + (sum && `: ${sum} = ${solutions.frame?.counted?.all}`);
}

/** Every page of one n has the same columns. @param {GalleryPage} page */
function columnsFor({ boards: { length }, hasEarlier, hasLater }) {
  if (hasEarlier || hasLater) return 8;
  return length > 48 ? 12 : length > 12 ? 8 : length > 4 ? 6 : 4;
}

/** @param {GalleryPage} page @param {CurrentSolution} current */
export function gallery(page, { board: shown, images }) {
  const { distinct } = solutions;
  const columns = columnsFor(page);
  const current = `${distinct ? images[0].board : shown}`;
  const related = new Set(distinct ? [] : images.map(({ board }) => `${board}`));
  /** @param {Board | undefined} board @param {number} i */
  const item = (board, i) => {
    if (!board) return html`<span class="unfound"></span>`;
    const [key, number] = [`${board}`, numberAt(page, i)];
    return guard(
      [key, number, key === current, related.has(key), columns],
      () => html`<button type="button"
        class=${related.has(key) ? "related" : ""} aria-current=${key === current} tabindex=${key === current ? 0 : -1}
        title="Open ${distinct ? "distinct " : ""}solution ${number || board.join(", ")}"
        @click=${() => openBoard(board)}>${thumbnail(board, 480 / columns)}</button>`,
    );
  };
  const note = page.boards.includes(undefined)
    ? html`Finding solutions… <progress aria-label="Finding solutions"></progress>`
    : !distinct && html`<i class="swatch"></i>The board on show, turned or reflected`;
  const pager = html`<div class="row stays">${button(commands, "page-back")}${button(commands, "page-on")}</div>`;
  return html`<section class="gallery-panel ${page.boards.length > 12 && !distinct ? "no-present" : ""}">
    <header><h2 data-part="gallery-title">${title(page)}</h2>
      ${page.hasEarlier || page.hasLater ? pager : ""}</header>
    <div class="gallery" .style=${`--columns: ${columns}`} @keydown=${moveFocus}>${page.boards.map(item)}</div>
    ${note ? html`<p class="key">${note}</p>` : ""}
  </section>`;
}

/** @param {Image} image */
const imageNumber = ({ isRepeat, number }) =>
  isRepeat
    ? "a repeat"
    : number && state.n < 17
      ? `${state.n < 14 ? "no. " : ""}${grouped(number)}`
      : "";

/** @param {CurrentSolution} current */
const classTitle = ({ classSize }) =>
  `Rotations and reflections: ${counted(classSize, "solution")}`;

/** @param {CurrentSolution} current */
export function symmetryClass(current) {
  const item = (/** @type {Image} */ image) =>
    html`<button type="button" class=${image.isRepeat ? "repeat" : ""}
      aria-current=${!image.isRepeat && `${image.board}` === `${current.board}`}
      @click=${() => openBoard(image.board)}>${thumbnail(image.board, 80)}<span>${SYMMETRIES[image.symmetry]}</span>
      <span class="quiet">${imageNumber(image)}</span></button>`;
  return html`<section><header><h2 data-part="class-title">${classTitle(current)}</h2></header>
    <div class="images">${current.images.map(item)}</div></section>`;
}

/**
 * Boards in rows, each over its label.
 * @param {{board: Board, label: string}[]} items @param {number} columns @param {string} note @returns {Figure}
 */
function sheet(items, columns, note) {
  const pitch = 1000 / columns;
  /** @param {typeof items[number]} item @param {number} i */
  const place = ({ board, label }, i) => {
    const [x, y] = [pitch * (i % columns), (pitch + 16) * Math.floor(i / columns) + 8];
    return svg`${miniature(board, x + 8, y, pitch - 16)}
      <text class="label" x=${x + pitch / 2} y=${y + pitch + 4}>${label}</text>`;
  };
  return {
    width: 1000,
    height: Math.ceil((pitch + 16) * Math.ceil(items.length / columns)) + 8,
    note,
    draw: () => items.map(place),
  };
}

/** @param {GalleryPage} page */
export function galleryFigure(page) {
  const items = page.boards.flatMap((board, i) =>
    board ? [{ board, label: state.n < 20 ? numberAt(page, i) : "" }] : [],
  );
  return sheet(items, items.length > 48 ? 10 : items.length > 24 ? 7 : 4, title(page));
}

/** @param {CurrentSolution} current */
export function classFigure(current) {
  const label = (/** @type {Image} */ image) =>
    [SYMMETRIES[image.symmetry], imageNumber(image)].filter(Boolean).join(": ");
  return sheet(
    current.images.map((image) => ({ board: image.board, label: label(image) })),
    4,
    classTitle(current),
  );
}
