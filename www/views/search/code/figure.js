// The listing as a picture, to save or print.

/** @import { SearchFrame } from "#glue" */
/** @import { Figure } from "../../../core/views.js" */
/** @import { CodeLine, Listing } from "../listings/index.js" */
import { nothing } from "lit-html";
import { svg } from "../../../ui/html.js";
import { lineLooks } from "./listing.js";

const FONT_SIZE = 20;
const LINE_HEIGHT = 28;
/** Wide enough for a character of any monospaced font. */
const CHARACTER = 0.62 * FONT_SIZE;
/** Left of the text, for the line's number. */
const MARGIN_COLUMNS = 4.5;

/** @param {number} index */
const middleOf = (index) => (index + 1) * LINE_HEIGHT;

/**
 * Editors close spaces up.
 * @param {string} text
 */
const spaced = (text) => text.replaceAll(" ", "\u00a0");

/**
 * @param {SearchFrame} frame
 * @param {Listing} listing
 * @param {string[]} [values] Lines to write under it.
 * @returns {Figure}
 */
export function listingFigure(frame, { lines }, values = []) {
  const looks = lineLooks(frame, lines);
  const texts = [...lines.map(({ text }) => text), ...values];
  const columns = Math.max(...texts.map(({ length }) => length)) + MARGIN_COLUMNS + 1.5;
  const width = Math.ceil(columns * CHARACTER);
  /**
   * Editors drop leading spaces, so a line's indent is in its x.
   * @param {CodeLine} line
   * @param {number} i
   */
  function drawLine({ text, tokens, number, change }, i) {
    const y = middleOf(i);
    const indent = text.length - text.trimStart().length;
    const spans = tokens.map(({ text, kind }, j) => {
      return svg`<tspan class=${kind ?? ""}>${spaced(j === 0 ? text.trimStart() : text)}</tspan>`;
    });
    return svg`<g class=${looks[i]}>
      <rect x="4" y=${y - LINE_HEIGHT / 2} width=${width - 8} height=${LINE_HEIGHT} />
      <text class="line-number" x=${3 * CHARACTER} y=${y}>${`${number ?? ""}`}</text>
      <text x=${(MARGIN_COLUMNS + indent) * CHARACTER} y=${y}
        text-decoration=${change === "removed" ? "line-through" : nothing}>${spans}</text></g>`;
  }
  /**
   * @param {string} text
   * @param {number} i
   */
  const drawValue = (text, i) => svg`<text x=${MARGIN_COLUMNS * CHARACTER}
    y=${middleOf(lines.length + 0.5 + i)}>${spaced(text)}</text>`;
  const draw = () => svg`<g class="listing-figure" font-size=${FONT_SIZE}
    >${lines.map(drawLine)}${values.map(drawValue)}</g>`;
  return { width, height: middleOf(texts.length + (values.length > 0 ? 0.5 : 0)), draw };
}
