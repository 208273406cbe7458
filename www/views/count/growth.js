// "Why it gets hard": the chart, its table, and the nodes at each level.

/** @import { GrowthRow, Levels } from "#glue" */
import { grouped, roughly, tenToThe } from "../../numbers.js";
import { state } from "../../state.js";
import { html, range, svg } from "../../ui/html.js";

/** The chart's top line is 10 to this power. */
const TOP_POWER = 40;
const SERIES = ["nⁿ", "n!", "nodes", "solutions"];

export const CHART_NOTE =
  "Log scale. “Nodes” are the boards that backtracking visits. Solid points are computed here; hollow ones are published (OEIS A319283, A000170).";

/** A value for each series. @param {GrowthRow} row */
const valuesOf = ({ n, nodes, solutions }) => [
  n ** n,
  range(n).reduce((product, i) => product * (i + 1), 1),
  nodes,
  solutions,
];

/**
 * Positions are percentages, so that the chart can be any size while its text stays the size of the page's.
 * @param {GrowthRow[]} rows
 */
export function chart(rows) {
  const across = (/** @type {number} */ n) => `${(100 * (n - 1)) / (rows.length - 1)}%`;
  const up = (/** @type {number} */ power) => `${100 - (100 * power) / TOP_POWER}%`;
  const gridLine = (
    /** @type {number} */ power,
  ) => svg`<line class="grid" x2="100%" y1=${up(power)} y2=${up(power)} />
    <text class="y-label" x="-8" y=${up(power)}>${power ? tenToThe(power) : "1"}</text>`;
  /** Told apart by dashes and a label, not by colour alone. @param {string} name @param {number} i */
  const series = (name, i) => {
    const points = rows.flatMap((row) => {
      const value = valuesOf(row)[i];
      return value
        ? [
            {
              n: row.n,
              x: across(row.n),
              y: up(Math.log10(Number(value))),
              hollow: i >= 2 && row.isPublished,
            },
          ]
        : [];
    });
    const end = points[points.length - 1];
    const [dx, dy] = end.n < rows.length ? [-14, -9] : [8, 5];
    const lines = points.map(({ n, x, y }, j) => {
      const from = points[j - 1];
      return from?.n === n - 1 ? svg`<line x1=${from.x} y1=${from.y} x2=${x} y2=${y} />` : "";
    });
    return svg`<g class="series-${i}">${lines}<text x=${end.x} y=${end.y} dx=${dx} dy=${dy}>${name}</text>
      ${points.map(({ x, y, hollow }) => svg`<circle class=${hollow ? "hollow" : ""} cx=${x} cy=${y} r="3" />`)}</g>`;
  };
  const ticks = rows.filter(({ n }) => n % 4 === 0);
  return svg`<g class="plot">${range(TOP_POWER / 10 + 1).map((i) => gridLine(10 * i))}
    ${ticks.map(({ n }) => svg`<text class="x-label" x=${across(n)} y="100%" dy="22">${n}</text>`)}
    <text class="x-label" x="100%" y="100%" dx="16" dy="22">n</text>
    ${state.n <= rows.length ? svg`<line class="marker" x1=${across(state.n)} x2=${across(state.n)} y2="100%" />` : ""}
    ${SERIES.map(series)}</g>`;
}

const heading = (/** @type {string[]} */ names) =>
  html`<thead><tr>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>`;

/** @param {GrowthRow[]} rows */
export function growthTable(rows) {
  /** @param {GrowthRow} row */
  const cells = (row) =>
    valuesOf(row).map((value, i) => {
      const text =
        value === undefined ? "" : i < 2 && value > 1e11 ? roughly(Number(value)) : grouped(value);
      return html`<td>${text + (text && i >= 2 && row.isPublished ? "*" : "")}</td>`;
    });
  const line = (/** @type {GrowthRow} */ row) =>
    html`<tr class=${row.n === state.n ? "chosen" : ""}><th scope="row">${row.n}</th>${cells(row)}</tr>`;
  return html`<table class="growth">${heading(["n", ...SERIES])}<tbody>${rows.map(line)}</tbody></table>
    <p class="quiet">* As published.</p>`;
}

/** @param {Levels | undefined} levels */
export function levelsTable(levels) {
  if (!levels) return html`<p>Counting… <progress aria-label="Counting the nodes"></progress></p>`;
  const { nodes, source } = levels;
  const sources = {
    counted: "Computed here.",
    published: "As published (OEIS A319284).",
    estimated: "Estimated here, from random walks down the tree.",
  };
  /** @param {number} size @param {number} level */
  const row = (size, level) => html`<tr><th scope="row">${level}</th>
    <td><span class="bar" .style=${`width: ${(100 * size) / Math.max(...nodes)}%`}></span><span
      >${source === "estimated" ? `≈ ${roughly(size)}` : grouped(size)}</span></td>
    <td>${nodes[level - 1] ? `${Math.round((100 * size) / (state.n * nodes[level - 1]))}%` : ""}</td></tr>`;
  return html`<table class="levels">${heading(["Queens", "Nodes", "Safe"])}<tbody>${nodes.map(row)}</tbody></table>
    <p class="quiet" data-part="levels-source">${sources[source]}
      “Safe” is the share of the squares tested that were not attacked.</p>`;
}
