// Present mode: the board and a large caption, full screen where that is allowed.

import { focusView, isPresenting } from "../dom.js";

/** @param {() => void} onChange @returns {(on?: boolean) => void} Turns the mode on, off, or over. */
export function presentMode(onChange) {
  /** @param {boolean} on */
  function present(on = !isPresenting()) {
    if (on === isPresenting()) return;
    document.body.classList.toggle("presenting", on);
    // Refused in some frames and absent on iPhones; the layout works without it.
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    focusView();
    scrollTo(0, 0);
    onChange();
  }
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));
  return present;
}
