// Tells the state what kind of screen it is on. The style sheets ask the same: see `layout.css`.

import { state, update } from "./state.js";

const WIDE = matchMedia("(orientation: landscape) and (min-width: 60rem) and (min-height: 32rem)");
/** A board, its stack, a listing and a tree that can be read need this much. */
const VERY_WIDE = matchMedia(`${WIDE.media} and (min-width: 100rem)`);
const PAPER = matchMedia("print");

/** While the page is laid out for paper, the answers are the paper's, and are not taken. */
function readScreen() {
  if (!PAPER.matches && !state.printing) {
    update({ isWide: WIDE.matches, isVeryWide: VERY_WIDE.matches });
  }
}

function readMedium() {
  update({ printing: PAPER.matches });
  readScreen();
}

/** @param {() => void} drawNow The browser lays out the paper as soon as `beforeprint` returns. */
export function watchScreen(drawNow) {
  readScreen();
  for (const query of [WIDE, VERY_WIDE]) query.addEventListener("change", readScreen);
  addEventListener("beforeprint", () => {
    state.printing = true;
    drawNow();
  });
  addEventListener("afterprint", readMedium);
  PAPER.addEventListener("change", readMedium);
}
