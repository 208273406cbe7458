// Progress and Cancel, shown over the board when a move takes a while.

/** @import { Lane } from "../workers/lane.js" */
import { part, setText } from "../dom.js";

/** Work that ends sooner than this shows nothing, so that the page does not flicker. */
const DELAY_MS = 200;

export class Busy {
  #root;
  #timer = 0;

  /** @param {HTMLElement} root @param {Lane} lane @param {() => void} onCancel */
  constructor(root, lane, onCancel) {
    this.#root = root;
    /** Says whether there was anything to cancel. */
    this.cancel = () => {
      const wasShown = !part(root, "busy").hidden;
      if (wasShown) {
        lane.cancel();
        onCancel();
      }
      return wasShown;
    };
    part(root, "cancel").addEventListener("click", this.cancel);
    lane.onBusy = (busy) => {
      clearTimeout(this.#timer);
      const panel = part(root, "busy");
      panel.hidden = true;
      if (!busy) return;
      this.report("Searching…");
      this.#timer = window.setTimeout(() => panel.removeAttribute("hidden"), DELAY_MS);
    };
  }

  /** @param {string} text @param {number} [fraction] From 0 to 1, where that is known. */
  report(text, fraction) {
    setText(part(this.#root, "busy-text"), text);
    const bar = part(this.#root, "busy-bar", "progress");
    if (fraction === undefined || !Number.isFinite(fraction)) bar.removeAttribute("value");
    else bar.value = fraction;
  }
}
