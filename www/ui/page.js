// The whole page, drawn from the state.

import { render } from "lit-html";
import { isLessonAlone, LESSON } from "../core/lesson.js";
import { endBlank } from "../core/present.js";
import { isOn, state } from "../core/state.js";
import { openView } from "../core/views.js";
import { dialog } from "./dialogs.js";
import { header } from "./header.js";
import { anewFor, classes, html } from "./html.js";
import { messages } from "./messages.js";
import { printout } from "./share/printout.js";

function main() {
  const view = openView();
  const layout = classes(
    `view ${state.view}-view`,
    view.layout?.(),
    state.lesson && "with-lesson",
    state.lesson && !LESSON.isSpeaking() && "with-two-narrations",
  );
  const controls = isLessonAlone() ? "" : view.controls();
  return html`<main class=${layout} tabindex="-1">${isLessonAlone() ? LESSON.sentence() : ""}
    ${anewFor(state.view, html`<div class="stage">${view.draw()}</div>`)}
    <div class="controls" ?hidden=${!controls && !state.lesson}>${LESSON.controls()}${controls}</div>
    ${messages()}
  </main>`;
}

function blank() {
  return html`<div class="blank" data-part="blank" @click=${endBlank}></div>`;
}

/** @param {HTMLElement} root */
export function drawPage(root) {
  document.title = `${openView().title}, n = ${state.n} · N-Queens`;
  document.documentElement.classList.toggle("presenting", isOn("present"));
  document.documentElement.classList.toggle("lesson-alone", isLessonAlone());
  // Nothing can cover a modal dialog, so that gives way to the blank screen.
  const cover = state.blank ? blank() : dialog();
  render([header(), main(), cover, state.printing ? printout() : ""], root);
}
