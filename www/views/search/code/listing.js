// The listing, with the lines that this step ran. Choosing a line runs to it.

/** @import { SearchFrame } from "#glue" */
/** @import { CodeLine, Listing } from "../listings/index.js" */
import { nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keepFocus } from "../../../core/focus.js";
import { redraw, state } from "../../../core/state.js";
import { moveFocus } from "../../../ui/controls.js";
import { classes, html } from "../../../ui/html.js";
import { measured } from "../../../ui/measure.js";
import { runToLine } from "../moves.js";
import { search } from "../state.js";
import { columnsIn } from "./characters.js";
import { linesOfStep } from "./lines.js";

/** Lines stand this close before any is folded away. */
const LEAST_LINE_HEIGHT = 1.2;
/** The columns that a line's number takes, with the space after it. */
const NUMBER_COLUMNS = 3;
/** The indent of the rest of a line that wraps. */
const HANG_COLUMNS = 6;
/** A phone shows no more than this, and the last of them may be under the transport. */
const FEW_LINES = 8;
/** The space that stands for a blank line, in lines. */
const GAP = 0.4;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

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
  const steady = room > FEW_LINES ? [tailStart, 0] : [];
  const starts = [...steady, Math.min(...wanted) - 1, main - 1, main];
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
export function lineLooks(frame, lines) {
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
 * A long call may wrap after its bracket, and so not in the middle of a name.
 * @param {string} text
 */
function breakable(text) {
  const parts = text.split(/(?<=\()(?!\))/);
  return parts.map((part) => (part.endsWith("(") ? html`${part}<wbr>` : part));
}

/** @param {CodeLine} line */
function coloured({ tokens }) {
  return tokens.map(({ text, kind }) =>
    kind ? html`<span class=${kind}>${text}</span>` : breakable(text),
  );
}

/**
 * @param {SearchFrame} frame
 * @param {Listing} listing
 */
export function listing(frame, { lines }) {
  const box = state.rooms.listing;
  const columns = columnsIn(box) - NUMBER_COLUMNS;
  /** @param {string} text */
  const wraps = ({ length }) =>
    length > columns ? Math.ceil((length - columns) / Math.max(columns - HANG_COLUMNS, 1)) : 0;
  const heights = lines.map(({ text, hasGapAbove }) => 1 + wraps(text) + (hasGapAbove ? GAP : 0));
  const room = box ? box.height / (LEAST_LINE_HEIGHT * box.em) : sum(heights);
  const { start, end } = shownLines(frame, lines, heights, room);
  const lineHeight = LEAST_LINE_HEIGHT * Math.max(room / sum(heights), 1);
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
    .style=${`--lines: ${sum(heights)}; line-height: ${lineHeight}`} ${measured("listing")}
    @keydown=${moveFocus} @mousedown=${keepFocus}>${above}${lines.map(item)}${below}</ol>`;
}
