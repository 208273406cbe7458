// What goes on paper: the chosen figure, or a run of steps as slides.

/** @import { Slide } from "../../core/views.js" */
import { startMove } from "../../core/runner.js";
import { state } from "../../core/state.js";
import { openView } from "../../core/views.js";
import { unbroken } from "../../text/words.js";
import { html } from "../html.js";
import { drawFigure, figures } from "./figures.js";

export async function printSlides() {
  await startMove(async (task) => {
    state.slides = await openView().slides?.(task);
  }, "Drawing the slides…");
  if (state.slides) print();
}

/** @param {Slide} draw */
const slide = (draw) => html`<section class="slide light">${draw()}</section>`;

export function printout() {
  if (state.slides) return html`<article class="printout">${state.slides.map(slide)}</article>`;
  const { chosen } = figures();
  return html`<article class="printout">
    <h2>${`N-Queens, n = ${state.n}`}</h2>
    <p data-part="printed-note">${unbroken(chosen?.note ?? "")}</p>${chosen ? drawFigure(chosen) : ""}
  </article>`;
}
