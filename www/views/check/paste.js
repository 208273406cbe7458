// The text that is checked, and what goes with it through other views and a reload.

import * as v from "valibot";
import { MAX_N } from "#limits";
import { record, sayDropped } from "../../core/storage.js";

/** A browser takes seconds to lay out megabytes in a text box, so it gets only their start. */
export const MAX_IN_BOX = 500_000;
const PREVIEW = 5000;

/**
 * @typedef {object} Paste
 * @property {string} head What is in the box.
 * @property {string} tail The rest of a long text.
 * @property {string} fileName
 * @property {[number, number][]} leftOut The first and last of each run of lines to pass over.
 * @property {number} n What it was last judged for; 0 if it has not been.
 * @property {number} [chosenN] One that the visitor chose for this very text.
 * @property {number} [index] The board that was last on show.
 */

/**
 * @param {string} text
 * @returns {Paste}
 */
export function pasteOf(text, fileName = "") {
  const boxEnd = text.length > MAX_IN_BOX ? PREVIEW : text.length;
  return { head: text.slice(0, boxEnd), tail: text.slice(boxEnd), fileName, leftOut: [], n: 0 };
}

/** @param {Paste} paste */
export const textOf = ({ head, tail }) => head + tail;

const LINE = v.pipe(v.number(), v.integer(), v.minValue(1));
const N = v.pipe(LINE, v.maxValue(MAX_N));
const stored = record(
  "answer",
  v.object({
    text: v.string(),
    fileName: v.string(),
    leftOut: v.array(v.tuple([LINE, LINE])),
    n: N,
    chosenN: v.optional(N),
  }),
);

/**
 * Says whether it will outlast a reload.
 * @param {Paste} paste
 */
export function storePaste(paste) {
  const { head, fileName, leftOut, n, chosenN } = paste;
  const kept = { text: textOf(paste), fileName, leftOut, n, chosenN };
  return stored.write(head ? kept : undefined) || !head;
}

/** @returns {Paste} */
export function storedPaste() {
  const { text = "", ...details } = stored.read(sayDropped("a text to check")) ?? {};
  return { ...pasteOf(text), ...details };
}

/**
 * It follows a byte order mark, so it reads the UTF-16 that PowerShell writes.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new Error(`${file.name} could not be read as a file.`));
    reader.readAsText(file);
  });
}
