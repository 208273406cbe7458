// The end of a run with a bug: what the program prints, beside what it should.

/** @import { BugOutput, OutputLines } from "#glue" */
/** @import { Box, Layout } from "../layout.js" */
import { grouped } from "../../../text/numbers.js";
import { html, icon } from "../../../ui/html.js";
import { boxStyle, VALUE_HEIGHT } from "../layout.js";

const MOST_LINES = 5;
/** The room that a line's mark and the space between the two outputs take, in characters. */
const MARK_COLUMNS = 3;

/**
 * A heading, the lines and a total.
 * @param {BugOutput} output
 */
export function outputRowCount({ printed, expected }) {
  return 2 + Math.min(Math.max(printed.count, expected.count), MOST_LINES);
}

/**
 * A list as Python prints it; closed up, and then cut short, where it is too long.
 * @param {number[]} board
 * @param {number} columns
 */
function listText(board, columns) {
  const whole = [`[${board.join(", ")}]`, `[${board}]`, board.join(" "), board.join("")];
  const short = `[${board}`.slice(0, Math.max(columns - 1, 1));
  return whole.find((text) => text.length <= columns) ?? `${short}…`;
}

/**
 * @param {OutputLines} lines
 * @param {object} look
 * @param {string} look.heading
 * @param {string} look.fault What a line is that the other output lacks.
 * @param {number} look.rows
 * @param {number} look.columns
 */
function oneOutput({ first, count }, { heading, fault, rows, columns }) {
  const isCut = count > rows;
  const shown = first.slice(0, isCut ? Math.max(rows - 1, 0) : rows);
  const items = shown.map(([board, isUnmatched]) => {
    const mark = html`<span role="img" aria-label=${fault}>${icon("conflict")}</span>`;
    return html`<li class=${isUnmatched ? fault : ""}
      >${listText(board, columns)}${isUnmatched && fault === "wrong" ? mark : ""}</li>`;
  });
  const more = html`<li class="quiet">${`⋮ ${grouped(count - shown.length)} more`}</li>`;
  return html`<section><h3>${heading}</h3>
    <ol>${items}${isCut && rows > 0 ? more : ""}<li>${`Solutions: ${count}`}</li></ol></section>`;
}

/**
 * @param {BugOutput} output
 * @param {Box} box
 * @param {Layout} layout
 */
export function bugOutput({ printed, expected }, box, { fontSize, character }) {
  const rows = Math.floor(box.height / (VALUE_HEIGHT * fontSize)) - 2;
  const columns = Math.floor(box.width / character / 2) - MARK_COLUMNS;
  return html`<div class="output" data-part="output" translate="no"
    .style=${`${boxStyle(box)}; font-size: ${fontSize}px`}>
    ${oneOutput(printed, { heading: "It prints", fault: "wrong", rows, columns })}
    ${oneOutput(expected, { heading: "It should print", fault: "missing", rows, columns })}
  </div>`;
}
