// The view's own controls, and the line that says how the run stands.

/** @import { SearchFrame } from "#glue" */
import { invoke } from "../../core/invoke.js";
import { isLessonAlone, LESSON } from "../../core/lesson.js";
import { linkTo, optionFields } from "../../core/link.js";
import { isOn } from "../../core/state.js";
import { tabLink } from "../../core/visits.js";
import { grouped } from "../../text/numbers.js";
import { button, menu, numberBox, option } from "../../ui/controls.js";
import { html } from "../../ui/html.js";
import { lessonLink } from "../../ui/stage.js";
import { timeline, transport } from "../../ui/transport.js";
import { commands } from "./actions.js";
import { choices } from "./code/panel.js";
import { BUGS } from "./listings/index.js";
import { canReachEnd, goToStep, stepper } from "./moves.js";
import { showsTree } from "./panels.js";
import { isPredicting, search, shownListing, showsCode } from "./state.js";

/**
 * @param {string} part
 * @param {number} count
 * @param {string} noun
 */
function counter(part, count, noun) {
  return html`<b data-part=${part}>${grouped(count)}</b> ${count === 1 ? noun : `${noun}s`}`;
}

/** @param {SearchFrame} frame */
function counters({ tested, placed, found }) {
  const solutions = counter("found", found, "solution");
  const link = () => html`<a data-part="solution" title="Open this solution"
    href=${linkTo("solutions", { k: found })}>${solutions}</a>`;
  return html`<span>${counter("tested", tested, "test")}</span>
    <span>${counter("placed", placed, "placement")}</span>
    <span>${found ? link() : solutions}</span>`;
}

/** What a run with a bug has to offer: an n at which the bug shows, and the way back to Check. */
function bugLinks() {
  const n = search.output?.showsAt;
  const shows =
    () => html`<a data-part="shows-at" href=${linkTo("search", { n, ...optionFields() })}
    >${`See it at n = ${n}`}</a>`;
  const back = () => html`<a data-part="back-to-check" href=${tabLink("check")}>Back to Check</a>`;
  return [n ? shows() : "", search.isFromCheck ? back() : ""];
}

/** @param {SearchFrame} frame */
export function status(frame) {
  const { bug, output } = search;
  if (!bug) {
    return LESSON.isIntroduced("counters") ? html`<p class="status">${counters(frame)}</p>` : "";
  }
  const saved = html`<span><b data-part="found">${grouped(frame.found)}</b>&nbsp;saved,
    <b data-part="wrong">${grouped(frame.wrong)}</b>&nbsp;wrong</span>`;
  return html`<p class="status buggy">
    <strong data-part="bug-name">${`Bug: ${BUGS[bug].name}`}</strong>
    ${output?.showsAt ? html`<span>No effect here.</span>` : saved}${bugLinks()}</p>`;
}

export function options() {
  const listing = isLessonAlone() && shownListing();
  const ids = ["predict", "coarse", "pause", "pruned", "numbers", "bug"];
  return html`${listing ? html`<div class="row">${choices(listing)}</div>` : ""}
    ${ids.map((id) => option(commands, id))}
    <label class="field">Go to step ${numberBox("step", "Go to step", goToStep)}</label>`;
}

function mainAction() {
  if (!isPredicting()) return button(commands, "next-solution");
  const stop = { label: "Stop predicting", run: () => invoke("predict", commands.predict) };
  return button({ "stop-predicting": stop }, "stop-predicting");
}

/** What there is to see besides the board, while that stands alone. */
function offers() {
  const panels = {
    "show-code": { ...commands["code-fold"], text: "Show code" },
    "show-tree": { ...commands["tree-fold"], text: "Show tree" },
  };
  const buttons = Object.keys(panels).map((id) => button(panels, id));
  return html`<div class="row">${buttons}${search.bug ? "" : lessonLink()}</div>`;
}

export function actions() {
  if (isOn("present") || isLessonAlone() || !LESSON.isIntroduced("actions")) return "";
  return html`<div class="actions">${showsCode() || showsTree() ? "" : offers()}
    ${mainAction()}${menu("options", "Options", (isOpen) => (isOpen ? options() : ""))}</div>`;
}

export function controls() {
  const label = canReachEnd() ? commands.last.label : "On to the next solution";
  const last = { ...commands.last, label };
  return html`${transport(stepper, { ...commands, last })}${timeline(stepper)}
    <div class="panel-buttons" role="group" aria-label="Panels">
      ${button(commands, "code-fold", { isPressed: showsCode() })}
      ${button(commands, "tree-fold", { isPressed: showsTree() })}
    </div>`;
}
