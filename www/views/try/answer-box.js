// The box for a program's output.
//
// A browser takes seconds to lay out megabytes in a text box. Of a long text the
// box therefore shows the start, and fetches the rest only if it is edited.

import { part } from "../../dom.js";

const MAX_SHOWN = 500_000;
const PREVIEW = 5000;

/** Outlives the view, so that changing n or views loses nothing. */
let wholeText = "";

export class AnswerBox {
  #box;
  #note;

  /**
   * @param {HTMLElement} root
   * @param {(text: string) => boolean} accepts Whether a long paste is taken.
   * @param {() => void} onEdit
   */
  constructor(root, accepts, onEdit) {
    const box = part(root, "answer", "textarea");
    this.#box = box;
    this.#note = part(root, "preview-note");
    this.text = wholeText;
    box.addEventListener("beforeinput", (event) => {
      const replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
      if (this.#note.hidden || replacesAll) return;
      event.preventDefault();
      box.value = wholeText;
      this.#note.hidden = true;
    });
    box.addEventListener("input", () => {
      wholeText = box.value;
      this.#note.hidden = true;
      onEdit();
    });
    box.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (pasted.length <= MAX_SHOWN) return;
      event.preventDefault();
      const after = box.selectionEnd === box.value.length ? "" : wholeText.slice(box.selectionEnd);
      const before = box.selectionStart === box.value.length ? wholeText : wholeText.slice(0, box.selectionStart);
      if (!accepts(before + pasted + after)) return;
      this.text = before + pasted + after;
      onEdit();
    });
  }

  get text() {
    return wholeText;
  }

  set text(text) {
    wholeText = text;
    this.#note.hidden = text.length <= MAX_SHOWN;
    this.#box.value = this.#note.hidden ? text : text.slice(0, PREVIEW);
  }
}
