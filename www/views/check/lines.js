// The text as it was read: each line with its role.

/** @import { ReadLine, Role } from "#glue" */
import { nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { grouped } from "../../text/numbers.js";
import { button } from "../../ui/controls.js";
import { anewFor, classes, html } from "../../ui/html.js";
import { check, commands, showBoard } from "./actions.js";

/** @type {Record<Role, string>} */
const ROLE_NAMES = {
  board: "answer",
  "second-printing": "again",
  trace: "trace",
  expected: "expected",
  total: "total",
  denial: "denial",
  title: "title",
  skipped: "skipped",
  blank: "",
};

/**
 * @param {number} number
 * @param {[number, number] | undefined} range
 */
const isWithin = (number, range) => Boolean(range && range[0] <= number && number <= range[1]);

/**
 * Scrolls the list, and nothing round it, until the marked lines are in view.
 * @param {Element | undefined} marker
 */
function revealMarked(marker) {
  // The lines are in the page only once the whole drawing is done.
  queueMicrotask(() => {
    const list = marker?.parentElement;
    const marked = [...(list?.querySelectorAll(".marked") ?? [])];
    if (!list) return;
    if (marked.length === 0) return list.scrollTo(0, 0);
    const { top, bottom, height } = list.getBoundingClientRect();
    const from = marked[0].getBoundingClientRect().top;
    const to = marked[marked.length - 1].getBoundingClientRect().bottom;
    const margin = Math.max(0, height - (to - from)) / 2;
    if (from < top || to > bottom) list.scrollTop += from - top - margin;
  });
}

/**
 * A board is named on its first line alone.
 * @param {ReadLine} line
 * @param {ReadLine | undefined} above
 */
function roleName({ number, role, boards, kind }, above) {
  if (isWithin(number, check.refusal?.lines)) return "in doubt";
  if (check.paste.leftOut.some((range) => isWithin(number, range))) return "left out";
  if (!boards) return role ? ROLE_NAMES[role] : "";
  const [first, last] = boards;
  if (above?.boards?.[1] === last) return "";
  if (first < last) return `${grouped(last - first + 1)} boards`;
  return kind === "correct" ? `board ${grouped(first + 1)}` : `${kind}`;
}

/**
 * @param {ReadLine} line
 * @param {number} index
 * @param {ReadLine[]} all
 */
function lineRow(line, index, all) {
  const { number, text, role, boards, kind } = line;
  const { entry, refusal, verdict } = check;
  const isInDoubt = isWithin(number, refusal?.lines);
  const isCurrent = Boolean(boards) && isWithin(number, entry?.lines);
  const name = roleName(line, all[index - 1]);
  const choose = boards && verdict ? () => showBoard(boards[0]) : nothing;
  const look = classes(
    "line",
    (isInDoubt || isCurrent) && "marked",
    (isInDoubt || (kind && kind !== "correct")) && "faulty",
    name === "left out" && "left-out",
    choose !== nothing && "choosable",
  );
  return html`<div class=${look} data-line=${number} data-role=${role ?? nothing}
    aria-current=${isCurrent || isInDoubt ? "true" : nothing} @click=${choose}
    ><span class="line-number">${number}</span><span class="role">${name}</span><span
    class="line-text" translate="no">${text}</span></div>`;
}

/** @param {"earlier-lines" | "later-lines"} id */
function more(id) {
  const hasPages = check.lines.length < check.lineCount;
  return hasPages ? html`<p>${button(commands, id)}</p>` : "";
}

export function linesAsRead() {
  const { lines, entry, refusal } = check;
  if (lines.length === 0) return "";
  // A new marker stands for a new subject, so the list scrolls then and at no other drawing.
  const subject = `${lines[0].number} ${entry?.index} ${refusal?.lines}`;
  return html`<div class="as-read" data-part="lines" role="region" tabindex="0"
    aria-label="The text as it was read">
    ${anewFor(subject, html`<span ${ref(revealMarked)}></span>`)}
    ${more("earlier-lines")}${lines.map(lineRow)}${more("later-lines")}
  </div>`;
}
