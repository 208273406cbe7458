// The listing, with the lines that this step ran. Choosing a line runs to it.

/** @import { SearchFrame } from "#glue" */
/** @import { Figure } from "../../index.js" */
/** @import { Box, Layout } from "../layout.js" */
/** @import { CodeLine, Listing } from "../listings/index.js" */
import { nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { redraw } from "../../../core/state.js";
import { keepFocus } from "../../../ui/controls.js";
import { classes, html, svg } from "../../../ui/html.js";
import { boxStyle, LINE_HEIGHT, NUMBER_COLUMNS } from "../layout.js";
import { runToLine } from "../moves.js";
import { search } from "../run.js";
import { linesOfStep } from "./lines.js";

/** The space that stands for a blank line, in lines. */
const GAP = 0.4;
const FIGURE_FONT_SIZE = 20;
const FIGURE_LINE_HEIGHT = 28;
/** Wide enough for a character of any monospaced font. */
const FIGURE_CHARACTER = 0.62 * FIGURE_FONT_SIZE;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Listing} listing */
export function sizeOf({ lines }) {
  const gaps = lines.filter(({ hasGapAbove }) => hasGapAbove).length;
  const columns = Math.max(...lines.map(({ text }) => text.length));
  return { lines: lines.length + GAP * gaps, columns };
}

/**
 * The lines to show where not all fit: the end of the listing, or else its start, so that it moves
 * seldom; or else those from just above the wanted ones. Each cut costs a line to say so.
 * @param {number[]} heights In lines.
 * @param {number} room
 * @param {number[]} wanted Indices, the most important first.
 * @returns {{start: number, end: number}}
 */
function excerpt(heights, room, wanted) {
  const count = heights.length;
  /**
   * @param {number} start
   * @param {number} end
   */
  function fits(start, end) {
    return sum(heights.slice(start, end)) + Number(start > 0) + Number(end < count) <= room;
  }
  /** @param {number} start */
  function from(start) {
    let end = count;
    while (end > start + 1 && !fits(start, end)) end--;
    return { start, end };
  }
  const tailStart = heights.findIndex((_, start) => fits(start, count));
  const [main] = wanted;
  const starts = [tailStart, 0, Math.min(...wanted) - 1, main - 1, main];
  const choices = starts.filter((start) => start >= 0).map(from);
  /** @param {number[]} indices */
  const showing = (indices) =>
    choices.find(({ start, end }) => indices.every((i) => i >= start && i < end));
  return showing(wanted) ?? showing([main]) ?? from(main);
}

/**
 * @param {SearchFrame} frame
 * @param {CodeLine[]} lines
 * @param {number[]} heights In lines.
 * @param {number} room
 */
function shownLines(frame, lines, heights, room) {
  const { current = lines[0], ran, calling } = linesOfStep(frame, lines);
  const changed = lines.filter(({ change }) => change);
  let wanted = [current, ...ran, ...calling];
  if (frame.isFault || frame.isLast) wanted = [...wanted, ...changed];
  if (search.unfoldedLine) wanted = [search.unfoldedLine];
  const indices = wanted.map((line) => lines.indexOf(line));
  return excerpt(heights, room, indices);
}

/**
 * The classes that say what a step has to do with each line.
 * @param {SearchFrame} frame
 * @param {CodeLine[]} lines
 */
function lineLooks(frame, lines) {
  const { ran, calling } = linesOfStep(frame, lines);
  const kind = frame.flaw ? "reject" : frame.kind;
  return lines.map((line) =>
    classes(ran.includes(line) && `ran ${kind}`, line === calling[0] && "calling", line.change),
  );
}

/**
 * Stands for the lines that are cut, and brings them into view.
 * @param {CodeLine[]} cut From the nearest.
 */
function foldLine(cut) {
  if (cut.length === 0) return "";
  function unfold() {
    search.unfoldedLine = cut[0];
    redraw();
  }
  const text = `⋮ ${cut.length} more ${cut.length === 1 ? "line" : "lines"}`;
  return html`<li class="cut"><button type="button" tabindex="-1"
    @click=${unfold}>${text}</button></li>`;
}

/**
 * The listing is one stop for the Tab key, and ↑ and ↓ move within it.
 * @param {KeyboardEvent & {currentTarget: Element, target: HTMLButtonElement}} event
 */
function moveAmongLines(event) {
  const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!offset) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const shown = buttons.filter((button) => !button.parentElement?.hidden);
  shown[shown.indexOf(event.target) + offset]?.focus();
}

/** @param {CodeLine} line */
function coloured({ tokens }) {
  return tokens.map(({ text, kind }) => (kind ? html`<span class=${kind}>${text}</span>` : text));
}

/**
 * @param {SearchFrame} frame
 * @param {Listing} listing
 * @param {Box} box
 * @param {Layout} layout
 */
export function code(frame, { lines }, box, { fontSize, character }) {
  const columns = box.width / character - NUMBER_COLUMNS;
  const heights = lines.map(
    ({ text, hasGapAbove }) => (text.length > columns ? 2 : 1) + (hasGapAbove ? GAP : 0),
  );
  const room = box.height / (LINE_HEIGHT * fontSize);
  const { start, end } = shownLines(frame, lines, heights, room);
  const lineHeight = LINE_HEIGHT * Math.max(room / sum(heights), 1);
  const { current } = linesOfStep(frame, lines);
  const looks = lineLooks(frame, lines);
  const shown = lines.slice(start, end);
  const tabStop = shown.find((line) => line === current) ?? shown[0];
  /**
   * @param {CodeLine} line
   * @param {number} i
   */
  function item(line, i) {
    const isShown = shown.includes(line);
    const draw = () => html`<li class=${classes(looks[i], line.hasGapAbove && "after-gap")}
      ?hidden=${!isShown} aria-current=${line === current ? "step" : nothing}><button type="button"
      data-line=${line.number ?? ""} title="Run to this line" tabindex=${line === tabStop ? 0 : -1}
      @click=${() => runToLine(line)}>${guard([line], () => coloured(line))}</button></li>`;
    return guard([line, looks[i], isShown, line === current, line === tabStop], draw);
  }
  const above = foldLine(lines.slice(0, start).reverse());
  const below = foldLine(lines.slice(end));
  return html`<ol class="listing" data-part="listing" aria-label="Listing" translate="no"
    .style=${`${boxStyle(box)}; font-size: ${fontSize}px; line-height: ${lineHeight}`}
    @keydown=${moveAmongLines} @mousedown=${keepFocus}
    >${above}${lines.map(item)}${below}</ol>`;
}

/**
 * @param {SearchFrame} frame
 * @param {Listing} listing
 * @param {string} note
 * @returns {Figure}
 */
export function listingFigure(frame, listing, note) {
  const { lines } = listing;
  const looks = lineLooks(frame, lines);
  const width = Math.ceil((sizeOf(listing).columns + 6) * FIGURE_CHARACTER);
  /**
   * Editors drop leading spaces, so a line's indent is in its x.
   * @param {CodeLine} line
   * @param {number} i
   */
  function drawLine({ text, tokens, number, change }, i) {
    const top = (i + 0.5) * FIGURE_LINE_HEIGHT;
    const y = top + FIGURE_LINE_HEIGHT / 2;
    const indent = text.length - text.trimStart().length;
    const spans = tokens.map(({ text, kind }, j) => {
      const words = j === 0 ? text.trimStart() : text;
      return svg`<tspan class=${kind ?? ""}>${words.replaceAll(" ", "\u00a0")}</tspan>`;
    });
    return svg`<g class=${looks[i]}>
      <rect x="4" y=${top} width=${width - 8} height=${FIGURE_LINE_HEIGHT} />
      <text class="line-number" x=${3 * FIGURE_CHARACTER} y=${y}>${`${number ?? ""}`}</text>
      <text x=${(4.5 + indent) * FIGURE_CHARACTER} y=${y}
        text-decoration=${change === "removed" ? "line-through" : nothing}>${spans}</text></g>`;
  }
  const draw = () =>
    svg`<g class="listing-figure" font-size=${FIGURE_FONT_SIZE}>${lines.map(drawLine)}</g>`;
  return { width, height: (lines.length + 1) * FIGURE_LINE_HEIGHT, note, draw };
}
