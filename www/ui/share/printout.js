// What goes on paper: the chosen figure, or a run of steps as slides.

import { shownLink } from "../../core/link.js";
/** @import { Slide } from "../../core/views.js" */
import { startMove } from "../../core/runner.js";
import { state } from "../../core/state.js";
import { openView } from "../../core/views.js";
import { html } from "../html.js";
import { drawFigure, figures } from "./figures.js";

/**
 * The slides that were last asked for, and the link that they start from.
 * @type {{link: string, pages: Slide[]} | undefined}
 */
let slides;

export function forgetSlides() {
  slides = undefined;
}

export function printFigure() {
  forgetSlides();
  print();
}

export async function printSlides() {
  forgetSlides();
  await startMove(async (task) => {
    const pages = await openView().slides?.(task);
    slides = pages && { link: shownLink(), pages };
  }, "Drawing the slides…");
  if (slides) print();
}

/** @param {Slide} draw */
const slide = (draw) => html`<section class="slide light">${draw()}</section>`;

export function printout() {
  if (slides?.link === shownLink()) {
    return html`<article class="printout">${slides.pages.map(slide)}</article>`;
  }
  const { chosen } = figures();
  return html`<article class="printout">
    <h2>${`N-Queens, n = ${state.n}`}</h2>
    <p data-part="printed-note">${chosen?.note ?? ""}</p>${chosen ? drawFigure(chosen) : ""}
  </article>`;
}
