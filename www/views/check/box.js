// The box for a program's output, and its buttons.

import { button } from "../../ui/controls.js";
import { classes, html } from "../../ui/html.js";
import { check, clickBox, commands, editBox, openFile, pasteLong } from "./actions.js";

/** @typedef {{target: HTMLTextAreaElement}} BoxEvent */

/** Whether the edit that is under way replaces all that the box holds. */
let replacesAll = false;

/** @param {BoxEvent} event */
function onBeforeInput({ target }) {
  replacesAll = target.selectionEnd - target.selectionStart === target.value.length;
}

/** @param {InputEvent & BoxEvent} event */
function onInput({ target, inputType = "" }) {
  const { value } = target;
  const added = value.length - (replacesAll ? 0 : check.paste.head.length);
  // A phone's keyboard may paste by typing all of the text at once.
  const isPaste = inputType.startsWith("insertFrom") || added > 1;
  editBox(value, replacesAll, !isPaste);
}

/** @param {ClipboardEvent & BoxEvent} event */
function onPaste(event) {
  const { selectionStart, selectionEnd } = event.target;
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (pasteLong(pasted, selectionStart, selectionEnd)) event.preventDefault();
}

/**
 * The box shows two lines, so a new output that was pasted beside the old would go unseen.
 * @param {BoxEvent} event
 */
function onClick({ target }) {
  const hasDragged = target.selectionStart !== target.selectionEnd;
  if (clickBox() && !hasDragged) target.select();
}

/** @param {{target: HTMLInputElement}} event */
function onFile({ target }) {
  openFile(target.files?.[0]);
  target.value = "";
}

export function box() {
  const { paste, verdict, survivesReload } = check;
  const notes = [
    paste.tail && "The box holds the start of a long text, and all of it is checked.",
    !survivesReload && "This text will not outlast a reload.",
  ];
  return html`<section class=${classes("answer", verdict && "no-present")}>
    <textarea data-part="answer" wrap="off" spellcheck="false" autocapitalize="off" translate="no"
      aria-label="Your program’s output"
      placeholder="Paste your program’s output, or drop a file here." .value=${paste.head}
      @beforeinput=${onBeforeInput} @input=${onInput} @paste=${onPaste}
      @click=${onClick} @contextmenu=${onClick}></textarea>
    <div class="row">
      <label class="button file">Open a file<input type="file" class="unseen" data-part="file"
        @change=${onFile}></label>
      ${["example", "clear-answer", "undo-clear"].map((id) => button(commands, id))}
    </div>
    <p class="quiet" data-part="preview-note">${notes.filter(Boolean).join(" ")}</p>
  </section>`;
}
