// The solutions as text: to read, to copy and to download.

/** @import { Board, CurrentSolution } from "#glue" */
/** @import { Task } from "../../core/runner.js" */
/** @import { Commands } from "../../core/invoke.js" */
import { MAX_LISTED } from "#limits";
import { startSaving } from "../../core/runner.js";
import { isOn, state } from "../../core/state.js";
import { counted } from "../../text/numbers.js";
import { button, menu } from "../../ui/controls.js";
import { html } from "../../ui/html.js";
import { colLabel, origin } from "../../ui/notation.js";
import { copy, download, savingNote } from "../../ui/share/save.js";
import { countedTotal, solutions } from "./actions.js";

const MAX_WITH_TEXT = 6;

/**
 * Named as the board is labelled.
 * @param {Board} board
 */
export const asColumns = (board) => `[${board.map(colLabel).join(", ")}]`;

/**
 * Counted as the board is labelled, but in numbers even under chess notation: no program, nor
 * Check, reads a list of letters.
 * @param {Board} board
 */
const asNumbers = (board) => `[${board.map((col) => col + origin()).join(", ")}]`;

/** @param {"json" | "txt"} format */
function downloadAll(format) {
  const { n } = state;
  const distinct = isOn("distinct");
  const firstColumn = format === "txt" ? origin() : undefined;
  const goal = countedTotal();
  const name = `n-queens-${n}${distinct ? "-distinct" : ""}.${format}`;
  /** @param {Task} task */
  async function write(task) {
    const parts = [];
    let done = 0;
    /** @type {Board | undefined} */
    let after;
    do {
      const chunk = await task.call("exportChunk", n, distinct, firstColumn, after);
      parts.push(new Blob([chunk.text]));
      done += chunk.boards;
      after = chunk.last;
      task.report({ done, goal });
    } while (after);
    download(new Blob(parts), name);
  }
  startSaving(write, `Writing ${name}…`);
}

const current = () => solutions.frame?.current;
const canDownload = () => state.n <= MAX_LISTED && !state.saving;

/** @type {Commands} */
const commands = {
  "copy-rows": {
    label: "Copy as Q/. rows",
    run: () => copy("copy-rows", current()?.rows.join("\n") ?? ""),
  },
  "copy-columns": {
    label: "Copy as columns",
    run: () => copy("copy-columns", asNumbers(current()?.board ?? [])),
  },
  download: { label: "Download as JSON", enabled: canDownload, run: () => downloadAll("json") },
  "download-columns": {
    label: "Download as lists of columns",
    enabled: canDownload,
    run: () => downloadAll("txt"),
  },
};

function downloadNote() {
  if (state.n > MAX_LISTED) return `Every solution can be downloaded for n up to ${MAX_LISTED}.`;
  const total = countedTotal();
  const noun = isOn("distinct") ? "distinct solution" : "solution";
  const holds = `A download holds ${total ? counted(total, noun) : `every ${noun}`}.`;
  const isTooLong = state.n === MAX_LISTED && !isOn("distinct");
  return isTooLong ? `${holds} The JSON is too long for Check, but the lists fit.` : holds;
}

function downloads() {
  return html`<div class="row">${button(commands, "download")}${button(commands, "download-columns")}</div>
    <p class="quiet" data-part="download-note">${downloadNote()}</p>${savingNote()}`;
}

/** Whether the gallery leaves room for the text to stand under it. */
export const hasRoomForText = () => state.n <= MAX_WITH_TEXT && !isOn("distinct");

/** @param {CurrentSolution} solution */
export function asText({ rows }) {
  return html`<section class="as-text"><h3>As LeetCode 51 returns it</h3>
    <pre data-part="rows" translate="no">${`["${rows.join('",\n "')}"]`}</pre></section>`;
}

/** @param {CurrentSolution} solution */
export function textMenu(solution) {
  const content = () => html`
    <div class="row">${button(commands, "copy-rows")}${button(commands, "copy-columns")}</div>
    ${downloads()}${hasRoomForText() ? "" : asText(solution)}`;
  return menu("copy", "As text", (isOpen) => (isOpen ? content() : ""));
}
