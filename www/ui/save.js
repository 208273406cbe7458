// Handing things to the person: files and the clipboard.

import { state, update } from "../state.js";
import { html } from "./html.js";

const COPIED_MS = 1500;

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A sandboxed frame can refuse to save or print, and the page is not told. */
export const savingNote = () =>
  window.top === window
    ? ""
    : html`<p class="note" data-part="framed">This page is inside another, which may block saving and printing.
      If nothing happens, open the link in a tab of its own.</p>`;

/**
 * Copies text, and has the button with this id say so. Where there is no clipboard, as on
 * a classroom's plain-HTTP server, the text is left selected beside the button.
 * @param {string} id @param {string} text
 */
export async function copy(id, text) {
  const copied = { id, text, failed: false };
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    await update({ copied: { ...copied, failed: true } });
    const box = /** @type {HTMLTextAreaElement} */ (document.querySelector(".copy-box"));
    box.select();
    if (!document.execCommand("copy"))
      return box.addEventListener("blur", () => update({ copied: undefined }));
    focused?.focus();
  }
  update({ copied });
  setTimeout(() => state.copied === copied && update({ copied: undefined }), COPIED_MS);
}
