// The listing, with the lines that this step ran. Choosing a line runs to it.

/** @import { SearchFrame } from "#glue" */
/** @import { CodeLine, Listing } from "../listings/index.js" */
import { nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { keepFocus } from "../../../core/focus.js";
import { redraw, state } from "../../../core/state.js";
import { counted } from "../../../text/numbers.js";
import { moveFocus } from "../../../ui/controls.js";
import { classes, html, range } from "../../../ui/html.js";
import { measured } from "../../../ui/measure.js";
import { runToLine } from "../moves.js";
import { search } from "../state.js";
import { columnsIn } from "./characters.js";
import { excerpt, heightOf, leastHeight } from "./excerpt.js";
import { linesOfStep } from "./lines.js";

/** Lines stand this close before any is folded away. */
const LEAST_LINE_HEIGHT = 1.2;
/** The columns that a line's number takes, with the space after it. */
const NUMBER_COLUMNS = 3.5;
/** The indent of the rest of a line that wraps. */
const HANG_COLUMNS = 6;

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

function toggleFolds() {
  search.isUnfolded = !search.isUnfolded;
  redraw();
}

/**
 * It stands above the lines, and so stays where it is when they unfold.
 * @param {number} count Of the lines that do not fit.
 */
function foldButton(count) {
  if (count === 0) return "";
  const text = search.isUnfolded ? "⋮ Fewer lines" : `⋮ ${counted(count, "more line")}`;
  return html`<li class="cut"><button type="button" tabindex="-1" data-part="unfold"
    aria-expanded=${search.isUnfolded} @click=${toggleFolds}>${text}</button></li>`;
}

/**
 * An unfolded listing may scroll within its panel, and then keeps the current line in view.
 * @param {Element | undefined} line
 */
function reveal(line) {
  // The line has its place only once the whole drawing is done.
  queueMicrotask(() => {
    const list = line?.parentElement;
    if (!list || !(line instanceof HTMLElement)) return;
    list.scrollTo(0, line.offsetTop + (line.offsetHeight - list.clientHeight) / 2);
  });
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
  const heights = lines.map(({ text }) => 1 + wraps(text));
  const whole = heightOf(range(lines.length), lines, heights);
  const room = box ? box.height / (LEAST_LINE_HEIGHT * box.em) : whole;
  const fitting = excerpt(frame, lines, heights, room);
  const foldedCount = lines.filter((_, i) => !fitting.includes(i)).length;
  const isUnfolded = search.isUnfolded && foldedCount > 0;
  const shown = lines.filter((_, i) => isUnfolded || fitting.includes(i));
  const { current, ran } = linesOfStep(frame, lines);
  const marked = [current, ...ran].find((line) => line && shown.includes(line));
  const looks = lineLooks(frame, lines);
  /**
   * @param {CodeLine} line
   * @param {number} i
   */
  function item(line, i) {
    const isShown = shown.includes(line);
    const isMarked = line === marked;
    const isTabStop = line === (marked ?? shown[0]);
    const hasFoldBelow = i + 1 < lines.length && !shown.includes(lines[i + 1]);
    const hasGap = line.hasGapAbove && shown.includes(lines[i - 1]);
    const look = classes(looks[i], hasGap && "after-gap", hasFoldBelow && "before-fold");
    const draw = () => html`<li class=${look} ?hidden=${!isShown}
      aria-current=${isMarked ? "step" : nothing} ${ref(isMarked && isUnfolded ? reveal : undefined)}
      ><button type="button" data-line=${line.number ?? ""} title="Run to this line"
      tabindex=${isTabStop ? 0 : -1} @click=${() => runToLine(line)}
      >${guard([line], () => coloured(line))}</button></li>`;
    return guard([line, look, isShown, isMarked, isTabStop, isUnfolded], draw);
  }
  const lineHeight = LEAST_LINE_HEIGHT * Math.max(room / whole, 1);
  return html`<div class=${classes("listing-room", isUnfolded && "unfolded")}
    .style=${`--lines: ${whole}; --least: ${leastHeight(lines, heights)}`}><div ${measured("listing")}></div>
    <ol class="listing" data-part="listing" aria-label="Listing" translate="no"
      .style=${`line-height: ${lineHeight}`} @keydown=${moveFocus} @mousedown=${keepFocus}
      >${foldButton(foldedCount)}${lines.map(item)}</ol></div>`;
}
