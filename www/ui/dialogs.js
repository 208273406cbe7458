// The open dialog. None holds a form, since a sandboxed frame submits none.

import { ref } from "lit-html/directives/ref.js";
import { state, update } from "../core/state.js";
import { button } from "./controls.js";
import { help } from "./help.js";
import { html } from "./html.js";
import { closeDialog, share } from "./share/dialog.js";

/** @type {Record<string, {title: string, draw: () => unknown}>} */
const DIALOGS = {
  share: { title: "Share this moment", draw: share },
  help: { title: "Keys", draw: help },
};

const commands = { close: { label: "Close", run: closeDialog } };

/**
 * Called once for each dialog, which can be shown only when it is in the page.
 * @param {Element} [element]
 */
function showModal(element) {
  if (element instanceof HTMLDialogElement) queueMicrotask(() => element.showModal());
}

/**
 * The contents fill the dialog, so a press on the dialog itself is on its backdrop.
 * @param {Event} event
 */
function closeIfOutside({ target, currentTarget }) {
  if (target === currentTarget) closeDialog();
}

export function dialog() {
  const shown = DIALOGS[state.popup];
  if (!shown) return "";
  return html`<dialog class=${state.popup} data-part="${state.popup}-dialog"
    aria-labelledby="dialog-title" ${ref(showModal)} @close=${() => update({ popup: "" })}
    @click=${closeIfOutside}><div>
    <header><h2 id="dialog-title">${shown.title}</h2>${button(commands, "close")}</header>
    ${shown.draw()}
  </div></dialog>`;
}
