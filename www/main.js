// Starts the page, and draws it from the state.

import { render } from "lit-html";
import { stopPresenting } from "./commands.js";
import { watchAddress } from "./history.js";
import { listenForInput } from "./keys.js";
import { follow, publishLink } from "./navigation.js";
import { background } from "./runner.js";
import { drawWith, isOn, state, update } from "./state.js";
import { focusView } from "./ui/controls.js";
import { dialog } from "./ui/dialogs.js";
import { printout } from "./ui/figures.js";
import { header, lessonBar } from "./ui/header.js";
import { html } from "./ui/html.js";
import { VIEWS } from "./views/index.js";

const notice = /** @type {HTMLElement} */ (document.querySelector(".notice"));
const root = /** @type {HTMLElement} */ (document.querySelector("#page"));

function draw() {
  // An empty page would only hold up the first board, unless that is slow to come.
  if (state.opening && !state.link && !state.wait && !state.error) return;
  const view = VIEWS[state.view];
  const focused = document.activeElement;
  publishLink();
  document.title = `${view.title}, n = ${state.n} · N-Queens`;
  root.classList.toggle("presenting", isOn("present"));
  const layout = `view ${state.view}-view ${view.layout?.() ?? ""} ${state.lesson ? "with-lesson" : ""}`;
  const main = html`<main class=${layout} tabindex="-1">${lessonBar()}${view.draw()}</main>`;
  render([header(), main, dialog(), state.printing ? printout() : ""], root);
  if (!state.opening && !state.hasPainted) requestAnimationFrame(() => setTimeout(afterFirstPaint));
  if (document.fullscreenElement && !isOn("present")) document.exitFullscreen().catch(() => {});
  // A control that has gone must not take the focus with it.
  if (focused && !focused.isConnected && document.activeElement === document.body) focusView();
}

function afterFirstPaint() {
  // Every drawing before that paint asks for this.
  if (state.hasPainted) return;
  update({ hasPainted: true });
  // Any call starts the views' worker, which is then ready for the first key.
  background("start", (task) => task.call("checkSize", 1));
}

/** @param {string} cause */
function giveUp(cause) {
  /** @type {Element} */ (notice.firstElementChild).textContent = cause;
  notice.className = "notice shown";
  drawWith(() => {});
  root.replaceWith(notice);
}

function start() {
  engineInPage.started.catch(async () => {
    // A policy that forbids compiling still allows validating.
    if (WebAssembly.validate(await engineInPage.bytes))
      giveUp("The site that serves this page forbids WebAssembly.");
    else giveUp("This browser has no WebAssembly with SIMD.");
  });
  notice.remove();
  drawWith(draw);
  listenForInput();
  document.addEventListener(
    "fullscreenchange",
    () => document.fullscreenElement || stopPresenting(),
  );
  addEventListener("beforeprint", () => {
    state.printing = true;
    draw();
  });
  addEventListener("afterprint", () => update({ printing: matchMedia("print").matches }));
  matchMedia("print").addEventListener("change", ({ matches }) => update({ printing: matches }));
  watchAddress(follow);
}

if (typeof Worker === "undefined")
  giveUp("This browser has no support for Web Workers, or has it turned off.");
else if (typeof WebAssembly === "undefined")
  giveUp("This browser has no WebAssembly, or has it turned off.");
else start();
