// The whole page, drawn from the state.

import { render } from "lit-html";
import { LESSON } from "../core/lesson.js";
import { isOn, state, update } from "../core/state.js";
import { openView } from "../core/views.js";
import { dialog } from "./dialogs.js";
import { header } from "./header.js";
import { anewFor, classes, html } from "./html.js";
import { printout } from "./share/printout.js";

function main() {
  const view = openView();
  const layout = classes(
    `view ${state.view}-view`,
    view.layout?.(),
    state.lesson && "with-lesson",
    state.lesson && !LESSON.isSpeaking() && "with-two-narrations",
  );
  const controls = view.controls();
  return html`<main class=${layout} tabindex="-1">
    ${anewFor(state.view, html`<div class="stage">${view.draw()}</div>`)}
    <div class="controls" ?hidden=${!controls && !state.lesson}>${LESSON.controls()}${controls}</div>
  </main>`;
}

function blank() {
  return html`<div class="blank" data-part="blank" @click=${() => update({ isBlank: false })}></div>`;
}

/** @param {HTMLElement} root */
export function drawPage(root) {
  document.title = `${openView().title}, n = ${state.n} · N-Queens`;
  document.documentElement.classList.toggle("presenting", isOn("present"));
  // Nothing can cover a modal dialog, so that gives way to the blank screen.
  const cover = state.isBlank ? blank() : dialog();
  render([header(), main(), cover, state.printing ? printout() : ""], root);
}
