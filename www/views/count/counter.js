// The counter: its bar of controls, and how it works.

import { MAX_COUNTED } from "#limits";
import { LESSON } from "../../core/lesson.js";
import { state } from "../../core/state.js";
import { duration, grouped } from "../../text/numbers.js";
import { button, dropdown } from "../../ui/controls.js";
import { html, icon, range } from "../../ui/html.js";
import {
  CORES,
  commands,
  count,
  expectedMs,
  MAX_AUTOMATIC,
  progressOf,
  setWorkers,
  status,
} from "./actions.js";

const START_LABELS = { ready: "Start", running: "Pause", paused: "Resume", done: "Start" };
/** Less time than this is not worth saying. */
const LEAST_LEFT_MS = 1000;

/** @param {number} ms */
const about = (ms) => duration(ms).replace(/^\d/, "about $&");

function statusText() {
  const run = count.runs[state.n];
  const wholeMs = expectedMs(state.n);
  if (run?.isDone) return `Counted here in ${duration(run.ms)}. Agrees with the published totals.`;
  if (status() === "ready") {
    return wholeMs ? `Counting them here will take ${about(wholeMs)}.` : "Not counted here yet.";
  }
  const progress = progressOf(run);
  const leftMs = wholeMs * (1 - progress);
  const paused = status() === "paused" ? "Paused: " : "";
  const found = run?.solutions ? `, ${grouped(run.solutions)} found` : "";
  const left = leftMs >= LEAST_LEFT_MS ? `, ${about(leftMs)} left` : "";
  return `${paused}${Math.floor(100 * progress)}% done${found}${left}.`;
}

/** Start and Cancel keep their places. A button that takes either back comes after them. */
function buttons() {
  const start = { kind: state.lesson ? "" : "primary", content: START_LABELS[status()] };
  const usable = ["undo-discard", "again"].filter((id) => commands[id].enabled?.());
  const others = ["discard", ...usable].map((id) => button(commands, id));
  return [button(commands, "start", start), others];
}

export function counterBar() {
  if (!LESSON.isIntroduced("actions")) return "";
  if (state.n > MAX_COUNTED) {
    return html`<div class="counter"><p class="quiet" data-part="status"
      >This page counts up to n&nbsp;=&nbsp;${MAX_COUNTED}. Beyond, it would take hours, then days.</p></div>`;
  }
  const isDone = status() === "done";
  const isUnderWay = commands.discard.enabled?.();
  const progress = progressOf(count.runs[state.n]);
  const isAtRisk = !count.survivesReload && state.n > MAX_AUTOMATIC && !isDone;
  return html`<div class="counter">
    ${isUnderWay ? html`<progress value=${progress} aria-label="Progress"></progress>` : ""}
    ${isDone && state.n <= MAX_AUTOMATIC ? "" : buttons()}
    ${isDone ? icon("success") : ""}
    <p><span data-part="dropped" role="status">${count.dropped[state.n]}</span>
      <span data-part="status">${statusText()}</span>
      <span data-part="at-risk" role="status">${isAtRisk ? "This count will not outlast a reload." : ""}</span></p>
  </div>`;
}

function workersField() {
  if (state.n > MAX_COUNTED || CORES === 1) return "";
  const choices = range(CORES).map((i) => `${i + 1}`);
  const list = dropdown("workers", "Workers", choices, count.workers - 1, (i) => setWorkers(i + 1));
  return html`<label class="field">Workers ${list}</label>`;
}

export function method() {
  const searchMs = count.searchMs[state.n];
  return html`
    <p data-part="textbook">It uses another algorithm than the one in Backtracking. That search,
      square by square, would take ${searchMs === undefined ? "…" : about(searchMs)} here (an
      estimate).</p>
    <p>A diagonal keeps to one colour, so queens on light squares attack those on dark squares only
      along rows and columns. For each way to share out the rows and columns between the colours,
      the counter multiplies the ways to place the light queens by the ways to place the dark ones.
      Of each eight symmetric solutions it looks for about one.</p>
    <p>Solutions are distinct if no rotation or reflection turns one into another. The published
      figures are OEIS A000170 (solutions), A002562 (distinct) and A319283 (nodes).</p>
    ${workersField()}`;
}
