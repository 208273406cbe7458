// Starts the page, and keeps it in step with the state.

import { dismiss } from "./core/commands.js";
import { keepingFocus } from "./core/focus.js";
import { keepLink, watchAddress } from "./core/history.js";
import { LESSON } from "./core/lesson.js";
import { shownLink } from "./core/link.js";
import { follow } from "./core/navigation.js";
import { startBackground } from "./core/runner.js";
import { watchScreen } from "./core/screen.js";
import { isOn, onChange, redraw, state, update } from "./core/state.js";
import { VIEWS } from "./core/views.js";
import { restoreVisits, storeVisits } from "./core/visits.js";
import { lesson } from "./lesson/picture.js";
import { listenForInput, onKeyDown } from "./ui/keys.js";
import { drawPage } from "./ui/page.js";
import { view as check } from "./views/check/picture.js";
import { view as count } from "./views/count/picture.js";
import { view as search } from "./views/search/picture.js";
import { view as solutions } from "./views/solutions/picture.js";
import { view as tryIt } from "./views/try/picture.js";

Object.assign(VIEWS, { solutions, search, try: tryIt, count, check });
Object.assign(LESSON, lesson);

const notice = /** @type {HTMLElement} */ (document.querySelector(".notice"));
const root = /** @type {HTMLElement} */ (document.querySelector("#page"));

let isPreviewRemoved = false;
let isFirstBoardDrawn = false;

/** Once the first board has been painted, starts on all that would have held it up. */
async function finishStarting() {
  isFirstBoardDrawn = true;
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  update({ hasPainted: true });
  // Any call starts the views' worker, which is then ready for the first key.
  startBackground("start", (task) => task.call("checkSize", 1));
}

/** An empty page would only hold up the first board, unless that is slow to come and has no preview. */
function isAwaitingFirstBoard() {
  if (!state.opening || state.lastGoodLink || state.error) return false;
  return !state.wait || state.opening === preview.link;
}

function draw() {
  if (!isPreviewRemoved) root.replaceChildren();
  isPreviewRemoved = true;
  drawPage(root);
}

/** Brings the page, the address, storage and full screen into line with the state. */
function showState() {
  if (isAwaitingFirstBoard()) return;
  keepingFocus(draw);
  if (!state.opening) {
    keepLink(shownLink(), state.playing);
    storeVisits();
  }
  if (document.fullscreenElement && !isOn("present")) document.exitFullscreen().catch(() => {});
  if (!state.opening && !isFirstBoardDrawn) finishStarting();
}

/** @param {string} cause */
function giveUp(cause) {
  const heading = /** @type {Element} */ (notice.firstElementChild);
  heading.textContent = cause;
  notice.classList.add("shown");
  onChange(() => {});
  root.replaceWith(notice);
}

async function explainEngineFailure() {
  // A policy that forbids compiling still allows validating.
  const isValid = WebAssembly.validate(await engineInPage.bytes);
  if (isValid) giveUp("The site that serves this page forbids WebAssembly.");
  else giveUp("This browser has no WebAssembly with SIMD.");
}

function start() {
  engineInPage.started.catch(explainEngineFailure);
  notice.remove();
  listenForInput();
  // In full screen Esc belongs to the browser, and this is all that the page hears of it.
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && isOn("present")) dismiss();
    else redraw();
  });
  restoreVisits();
  watchAddress(follow);
  watchScreen(draw);
  onChange(showState);
  for (const event of preview.takeKeys()) onKeyDown(event);
}

if (typeof Worker === "undefined") {
  giveUp("This browser has no support for Web Workers, or has it turned off.");
} else if (typeof WebAssembly === "undefined") {
  giveUp("This browser has no WebAssembly, or has it turned off.");
} else {
  start();
}
