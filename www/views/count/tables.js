// The tables that are folded away: the chart's figures, and the nodes at each level.

/** @import { Amount, Costs, Levels } from "#glue" */
import { grouped, roughly } from "../../text/numbers.js";
import { html } from "../../ui/html.js";
import { SERIES, written } from "./amounts.js";

const SIGNS = { formula: "", counted: "", published: "*", estimated: "†" };
const LEVEL_ORIGINS = {
  formula: "",
  counted: "Counted here.",
  published: "As published (OEIS A319284).",
  estimated: "Estimated here, from random walks down the tree.",
};

/** @param {string[]} names */
function heading(names) {
  return html`<thead><tr>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>`;
}

/** @param {Amount | undefined} amount */
function cell(amount) {
  return html`<td>${amount ? written(amount) + SIGNS[amount.origin] : "–"}</td>`;
}

/** @param {Costs[]} costs From n = 1. */
export function growthTable(costs) {
  const rows = costs.map(
    (cost, i) =>
      html`<tr><th scope="row">${i + 1}</th>${SERIES.map(({ key }) => cell(cost[key]))}</tr>`,
  );
  const { origin } = costs[costs.length - 1].nodes;
  return html`<div class="wide-table" tabindex="0" role="group" aria-label="The chart as a table">
      <table class="growth">${heading(["n", ...SERIES.map(({ name }) => name)])}
        <tbody>${rows}</tbody></table>
    </div>
    <p class="quiet">${origin === "counted" ? "" : "* As published (OEIS A319283, A000170)."}
      ${origin === "estimated" ? "† Estimated here, from random walks down the tree." : ""}</p>`;
}

/** @param {Levels | undefined} levels */
export function levelsTable(levels) {
  if (!levels) return html`<p>Counting… <progress aria-label="Counting the nodes"></progress></p>`;
  const { nodes, origin } = levels;
  const n = nodes.length - 1;
  const widest = Math.max(...nodes);
  const rows = nodes.map((size, level) => {
    const tested = n * (nodes[level - 1] ?? 0);
    const safe = tested ? `${Math.round((100 * size) / tested)}%` : "";
    const number = origin === "estimated" ? roughly(size) : grouped(size);
    const bar = html`<span class="bar" .style=${`width: ${(100 * size) / widest}%`}></span>`;
    return html`<tr><th scope="row">${level}</th>
      <td>${bar}<span>${number}</span></td><td>${safe}</td></tr>`;
  });
  return html`<table class="levels">${heading(["Queens", "Nodes", "Safe"])}
      <tbody>${rows}</tbody></table>
    <p class="quiet" data-part="levels-source">${LEVEL_ORIGINS[origin]}
      “Safe” is the share of the squares tested that were not attacked.</p>`;
}
