// Handing things to the person: files and the clipboard.

import { state, update } from "../../core/state.js";
import { html } from "../html.js";

const COPIED_MS = 1500;
/** The browser does not say when it has finished reading a download. */
const DOWNLOAD_MS = 60_000;

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** A sandboxed frame can refuse to save or print, and the page is not told. */
export function savingNote() {
  if (window.top === window) return "";
  return html`<p class="note" data-part="framed">This page is inside another, which may block
    saving and printing. If nothing happens, open the link in a tab of its own.</p>`;
}

/**
 * Selects the text in a box beside its button, and says whether the browser then copied it.
 * @param {string} id
 * @param {string} text
 */
async function copyFromBox(id, text) {
  const focused = document.activeElement;
  await update({ copied: { id, text, failed: true } });
  const box = /** @type {HTMLTextAreaElement} */ (document.querySelector(".copy-box"));
  box.select();
  const isCopied = document.execCommand("copy");
  if (!isCopied) box.addEventListener("blur", () => update({ copied: undefined }));
  else if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}

/**
 * Copies text, and has the button with this id say so. Where there is no clipboard, as on
 * a classroom's plain-HTTP server, the text is left selected beside the button.
 * @param {string} id
 * @param {string} text
 */
export async function copy(id, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!(await copyFromBox(id, text))) return;
  }
  const copied = { id, text, failed: false };
  update({ copied });
  setTimeout(() => {
    if (state.copied === copied) update({ copied: undefined });
  }, COPIED_MS);
}
