// The whole page, drawn from the state.

import { render } from "lit-html";
import { isOn, state } from "../core/state.js";
import { lessonBar } from "../lesson/bar.js";
import { VIEWS } from "../views/index.js";
import { dialog } from "./dialogs.js";
import { header } from "./header.js";
import { classes, html } from "./html.js";
import { printout } from "./share/printout.js";

/** @param {HTMLElement} root */
export function drawPage(root) {
  const view = VIEWS[state.view];
  const layout = classes(`view ${state.view}-view`, view.layout?.(), state.lesson && "with-lesson");
  const main = html`<main class=${layout} tabindex="-1">${lessonBar()}${view.draw()}</main>`;
  document.title = `${view.title}, n = ${state.n} · N-Queens`;
  root.classList.toggle("presenting", isOn("present"));
  render([header(), main, dialog(), state.printing ? printout() : ""], root);
}
