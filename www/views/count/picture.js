// Count, drawn from its state.

/** @import { Costs } from "#glue" */
/** @import { View } from "../../core/views.js" */
import { guard } from "lit-html/directives/guard.js";
import { LESSON } from "../../core/lesson.js";
import { isOn, redraw, state } from "../../core/state.js";
import { fold } from "../../ui/controls.js";
import { html, svg } from "../../ui/html.js";
import { measured } from "../../ui/measure.js";
import { lessonSentence } from "../../ui/stage.js";
import { close, commands, count, loadLevels, open, status, timeSearch } from "./actions.js";
import { written } from "./amounts.js";
import { chart, chartCaption } from "./chart.js";
import { complexity, costList } from "./costs.js";
import { counterBar, method } from "./counter.js";
import { growthTable, levelsTable } from "./tables.js";

const FIGURE_SIZE = { width: 900, height: 600 };
const FIGURE_EM = 20;
const LEAST_EM = 16;

/**
 * From n = 1 to the chosen n; none until the engine has given them all. A total that the counter
 * has reached is no longer just a published one.
 * @returns {Costs[]}
 */
function costsSoFar() {
  if (count.costs.length < state.n) return [];
  return count.costs.slice(0, state.n).map((costs, i) => {
    if (!costs.solutions || !count.runs[i + 1]?.isDone) return costs;
    return { ...costs, solutions: { ...costs.solutions, origin: "counted" } };
  });
}

/** @param {Costs[]} costs */
function fittedChart(costs) {
  const size = state.rooms.chart;
  if (!size) return "";
  const { em } = size;
  return guard([costs.length, status(), size, em], () => chart(costs, size, em));
}

/**
 * A fold opens below the window's edge, so it is scrolled to, and again once it has its contents.
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} content
 * @param {() => Promise<void>} [load]
 */
function section(id, label, content, load) {
  async function reveal() {
    await redraw();
    const opened = document.querySelector(`[open] > [data-part="${id}"]`)?.parentElement;
    opened?.scrollIntoView({ block: "nearest" });
  }
  return fold(id, label, content, () => {
    reveal();
    load?.().then(reveal);
  });
}

/** @param {Costs[]} costs */
function folds(costs) {
  return html`<div class="folds">
    ${section("levels", "The nodes at each level", () => levelsTable(count.levels), loadLevels)}
    ${section("table", "The chart as a table", () => growthTable(costs))}
    ${section("method", "How this page counts", method, timeSearch)}
  </div>`;
}

function draw() {
  const costs = costsSoFar();
  const chosen = costs.at(-1);
  if (!chosen) return html`<div class="side"></div>`;
  const isCounted = status() === "done";
  const spoken = isCounted && chosen.solutions ? `Solutions: ${written(chosen.solutions)}.` : "";
  return html`${lessonSentence()}<div class="side">
      <div class="spread">
        <section class="ideas">
          <h2>Each idea shrinks the work</h2>
          ${costList(state.n, chosen, isCounted)}
        </section>
        <figure>
          <div class="chart" data-part="chart" ${measured("chart")}>
            <svg role="img" aria-label="The same five numbers, from n = 1">${fittedChart(costs)}</svg>
          </div>
          <figcaption class="quiet">${chartCaption(costs)}</figcaption>
        </figure>
        ${LESSON.isIntroduced("actions") ? complexity() : ""}
      </div>
      ${isOn("present") || !LESSON.isIntroduced("actions") ? "" : folds(costs)}
      <p class="unseen" aria-live="polite">${spoken}</p>
    </div>`;
}

function figures() {
  const costs = costsSoFar();
  if (costs.length === 0) return {};
  const { width, height } = FIGURE_SIZE;
  // A saved picture has to carry its own key.
  const draw = () => svg`${chart(costs, { width, height: height - 2 * FIGURE_EM }, FIGURE_EM)}
    <text x=${FIGURE_EM} y=${height - FIGURE_EM / 2} font-size=${LEAST_EM}>${chartCaption(costs)}</text>`;
  const note = "How the work of each idea, and the number of solutions, grows with n.";
  return { "Growth chart": { width, height, draw, note } };
}

/** @type {View} */
export const view = {
  title: "Count",
  commands,
  open,
  close,
  place: () => ({}),
  draw,
  controls: counterBar,
  figures,
};
