// The eight rotations and reflections of the current solution.

import { state } from "../../core/state.js";
/** @import { CurrentSolution, Image, Symmetry } from "#glue" */
import { counted, grouped } from "../../text/numbers.js";
import { thumbnail } from "../../ui/board/small.js";
import { html } from "../../ui/html.js";
import { openBoard } from "./actions.js";
import { sheet } from "./sheet.js";

/** @type {Record<Symmetry, string>} */
const NAMES = {
  identity: "Unturned",
  turn90: "Turn 90°",
  turn180: "Turn 180°",
  turn270: "Turn 270°",
  mirror: "Mirror |",
  flip: "Mirror —",
  transpose: "Mirror \\",
  antiTranspose: "Mirror /",
};
/** Of the eight images, the rotations come first. */
const TURNS = 4;
/** Under an image there is room for "no. 2,680", and then for "2,279,184" alone. */
const MAX_WITH_PREFIX = 11;
const MAX_WITH_NUMBER = 15;
/** About how wide an image is drawn, which decides how its queens are. */
const IMAGE_PX = 100;

/** @param {Image} image */
function numberOf({ isRepeat, number }) {
  if (isRepeat) return "a repeat";
  if (!number || state.n > MAX_WITH_NUMBER) return "";
  return state.n <= MAX_WITH_PREFIX ? `no. ${grouped(number)}` : grouped(number);
}

/** @param {CurrentSolution} current */
const title = ({ classSize }) => `Rotations and reflections: ${counted(classSize, "solution")}`;

/** @param {CurrentSolution} current */
export function symmetryClass(current) {
  /** @param {Image} image */
  function item(image) {
    const isCurrent = !image.isRepeat && `${image.board}` === `${current.board}`;
    return html`<button type="button" class=${image.isRepeat ? "repeat" : ""}
      aria-current=${isCurrent} @click=${() => openBoard(image.board)}
      >${thumbnail(image.board, IMAGE_PX)}<span>${NAMES[image.symmetry]}</span>
      <span class="quiet">${numberOf(image)}</span></button>`;
  }
  const turns = current.images.slice(0, TURNS);
  const mirrors = current.images.slice(TURNS);
  return html`<section>
    <header><h2 data-part="class-title">${title(current)}</h2></header>
    <div class="images"><div>${turns.map(item)}</div><div>${mirrors.map(item)}</div></div>
  </section>`;
}

/** @param {CurrentSolution} current */
export function classFigure(current) {
  const items = current.images.map((image) => {
    const label = [NAMES[image.symmetry], numberOf(image)].filter(Boolean).join(": ");
    return { board: image.board, label };
  });
  return sheet(items, 4, title(current));
}
