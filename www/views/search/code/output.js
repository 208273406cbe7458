// The end of a run with a bug: what the program prints, beside what it should.

/** @import { BugOutput, OutputLines } from "#glue" */
import { state } from "../../../core/state.js";
import { grouped } from "../../../text/numbers.js";
import { html, icon } from "../../../ui/html.js";

const MOST_LINES = 3;

/**
 * A list as Python prints it. One that a bug has let grow is cut short, and marked so.
 * @param {number[]} board
 */
function listText(board) {
  const most = state.n + 2;
  return `[${board.slice(0, most).join(", ")}${board.length > most ? ", …" : ""}]`;
}

/**
 * @param {OutputLines} lines
 * @param {string} heading
 * @param {"wrong" | "missing"} fault What a line is that the other output lacks.
 */
function oneOutput({ first, count }, heading, fault) {
  const isCut = count > MOST_LINES;
  const shown = first.slice(0, isCut ? MOST_LINES - 1 : MOST_LINES);
  const items = shown.map(([board, isUnmatched]) => {
    const mark = html`<span role="img" aria-label=${fault}>${icon("conflict")}</span>`;
    return html`<li class=${isUnmatched ? fault : ""}
      >${listText(board)}${isUnmatched && fault === "wrong" ? mark : ""}</li>`;
  });
  const more = html`<li class="quiet">${`⋮ ${grouped(count - shown.length)} more`}</li>`;
  return html`<section><h3>${heading}</h3>
    <ol>${items}${isCut ? more : ""}<li>${`Solutions: ${count}`}</li></ol></section>`;
}

/** @param {BugOutput} output */
export function bugOutput({ printed, expected }) {
  return html`<div class="output" data-part="output" translate="no">
    ${oneOutput(printed, "It prints", "wrong")}${oneOutput(expected, "It should print", "missing")}
  </div>`;
}
