// Count, drawn from its state.

/** @import { View } from "../index.js" */
import { guard } from "lit-html/directives/guard.js";
import { MAX_COUNTED } from "#limits";
import { counted, duration, grouped } from "../../numbers.js";
import { state } from "../../state.js";
import { button, dropdown, fold, menu } from "../../ui/controls.js";
import { html, icon, range, svg } from "../../ui/html.js";
import * as actions from "./actions.js";
import { CHART_NOTE, chart, growthTable, levelsTable } from "./growth.js";

const { commands, count, expectedMs, progressOf, status } = actions;

const START_LABELS = { ready: "Start", running: "Pause", paused: "Resume", done: "Count again" };

/** A total as it stands, and where it comes from. @param {"solutions" | "distinct"} name @param {string} source */
function total(name, source) {
  const found = count.runs[state.n]?.[name] ?? 0;
  const published = count.published?.[Number(name === "distinct")];
  if (status() === "done") {
    const figure = grouped(found);
    if (BigInt(found) === published)
      return { figure, tone: "success", note: `Agrees with published ${source}` };
    return {
      figure,
      tone: "conflict",
      note: `Differs from the published ${grouped(published ?? 0)}`,
    };
  }
  if (state.n <= MAX_COUNTED)
    return { figure: found && name === "solutions" ? `≥ ${grouped(found)}` : "?" };
  if (published)
    return { figure: grouped(published), note: `As published (${source}); not counted here.` };
  return count.published
    ? { figure: "Unknown", note: "No figure is published for this n." }
    : { figure: "?" };
}

/** @param {string} part @param {string} noun @param {{figure: string, note?: string, tone?: string}} total */
const totalBox = (part, noun, { figure, note = "", tone = "" }) =>
  html`<div><p class="figure" data-part=${part}>${figure}</p><p>${noun}</p>
    <p class="check-line ${tone}" data-part="${part}-note">${tone && icon(tone)}${note}</p></div>`;

function statusText() {
  const run = count.runs[state.n];
  const whole = expectedMs(state.n);
  if (status() === "done") return `Counted here in ${duration(run?.ms ?? 0)}.`;
  if (status() === "ready")
    return whole ? `This will take about ${duration(whole)}.` : "Not counted yet.";
  const progress = run ? progressOf(run) : 0;
  const left =
    whole * (1 - progress) >= 1000 ? `, about ${duration(whole * (1 - progress))} left` : "";
  return `${status() === "paused" ? "Paused: " : ""}${Math.floor(100 * progress)}% done${left}.`;
}

function controls() {
  const run = count.runs[state.n];
  if (state.n > MAX_COUNTED) {
    return html`<p class="quiet">This page counts n up to ${MAX_COUNTED}. Beyond, it would take days, then years.</p>`;
  }
  const choices = range(actions.CORES).map((i) => `${i + 1}`);
  const workers = dropdown("workers", "Workers", choices, count.workers - 1, (i) =>
    actions.setWorkers(i + 1),
  );
  return html`<progress value=${run ? progressOf(run) : 0} aria-label="Progress"></progress>
    <div class="row">${button(commands, "start", { kind: "primary", content: START_LABELS[status()] })}
      ${button(commands, "discard")}<p data-part="status">${statusText()}</p>
      ${menu("options", "Options", () => html`<label class="field">Workers ${workers}</label>`)}</div>`;
}

const costs = () => html`
  <p>There are nⁿ ways to put one queen in each row, and n! if no column is used twice. Backtracking visits O(n!)
    nodes: level k has at most n!/(n − k)! of them, which adds up to less than e · n!. Diagonals prune most.</p>
  <p>Its working state is O(n): one path down the tree. Copying a solution out as strings takes O(n²).</p>`;

const method = () => html`
  <p>It cuts the board into a top and a bottom half. For each set of columns it lists every top half on that set and
    every bottom half on the rest, each as one word: the diagonals it sends across the cut. A solution is a pair of
    words that share no bit, and 128 pairs are tested at once. Of eight symmetric solutions it looks for about one.</p>`;

function draw() {
  const { n } = state;
  const { growth } = count;
  const [solutions, distinct] = [
    total("solutions", "OEIS A000170"),
    total("distinct", "OEIS A002562"),
  ];
  const noun = solutions.figure === "1" ? "solution" : "solutions";
  const searchMs = count.searchMs[n];
  const estimate =
    searchMs === undefined ? "…" : `${searchMs < 10 ? "" : "about "}${duration(searchMs)}`;
  const spoken =
    status() === "done" ? `${solutions.figure} ${noun}, ${distinct.figure} distinct.` : "";
  return html`<div class="count">
    <section class="result ${n > MAX_COUNTED ? "published-only" : ""}">
      <h2>${`${counted(n, "queen")} on a board of ${n} × ${n}`}</h2>
      <div class="figures">
        ${totalBox("solutions", noun, solutions)}${totalBox("fundamental", "distinct up to symmetry", distinct)}
      </div>
      ${controls()}
      <p data-part="textbook">This counter counts each colour apart: another algorithm than the one in Backtracking. That
        search, square by square, would take ${estimate} here (an estimate).</p>
      <p class="unseen" aria-live="polite">${spoken}</p>
    </section>
    <section>
      <h2>Why it gets hard</h2>
      <div class="chart" data-part="chart"><svg role="img" aria-label="On a log scale, n to the n grows fastest, then
        n factorial, then nodes, then solutions.">${guard([n, growth], () => growth[0] && chart(growth))}</svg></div>
      <p class="quiet">${CHART_NOTE}</p>
    </section>
    <section>
      ${fold("costs", "What it costs", costs)}
      ${fold("levels", `Nodes at each level, n = ${n}`, () => levelsTable(count.levels), actions.loadLevels)}
      ${fold("method", "How this page counts", method)}
    </section>
    <section class="wide no-present">${fold("table", "The chart as a table", () => growthTable(growth))}</section>
  </div>`;
}

const figures = () => ({
  "Growth chart": count.growth.length > 0 && {
    width: 900,
    height: 600,
    note: CHART_NOTE,
    draw: () => svg`<svg x="60" y="24" width="740" height="530" overflow="visible">${chart(count.growth)}</svg>
      <text class="label" x="330" y="52">Hollow points are published (OEIS A319283, A000170).</text>`,
  },
});

/** @type {View} */
export const view = { ...actions, title: "Count", place: () => ({}), draw, figures };
