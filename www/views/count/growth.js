// "Why it gets hard": the chart, its table, and the nodes at each level.

/** @import { Ask } from "../../workers/lane.js" */
import { logChart } from "../../components/chart.js";
import { html, part, range, setText } from "../../dom.js";
import { grouped, roughly } from "../../numbers.js";
import { published, SOURCES } from "../../published.js";

/** The chart ends where the published node counts do. */
const LAST_N = 19;
/** The chart's trees are counted here up to this n, and the chosen n's levels up to that. */
const MAX_CHART_COMPUTED = 12;
const MAX_LEVELS_COMPUTED = 15;

/** @type {number[][]} By n. */
const levelsOf = [];

/** @param {Ask} ask @param {number} n */
async function countLevels(ask, n) {
  levelsOf[n] ??= await ask("countLevels", [n]);
  return levelsOf[n];
}

/** @param {Ask} ask @param {HTMLElement} root @param {number} chosen */
export async function drawGrowth(ask, root, chosen) {
  /** @type {{n: number, computed: boolean, values: number[]}[]} */
  const rows = [];
  for (const n of range(LAST_N).map((i) => i + 1)) {
    const levels = n <= MAX_CHART_COMPUTED ? await countLevels(ask, n) : null;
    const factorial = range(n).reduce((product, i) => product * (i + 1), 1);
    const nodes = levels?.reduce((sum, level) => sum + level) ?? Number(published(n).nodes);
    rows.push({
      n,
      computed: levels !== null,
      values: [n ** n, factorial, nodes, levels?.[n] ?? Number(published(n).solutions)],
    });
  }
  const isPublished = (/** @type {{computed: boolean}} */ row, /** @type {number} */ column) =>
    column >= 2 && !row.computed;

  const series = ["nⁿ", "n!", "nodes", "solutions"].map((name, i) => ({
    name,
    points: rows.map((row) => ({ x: row.n, y: row.values[i], hollow: isPublished(row, i) })),
  }));
  const label =
    "On a log scale, n to the n grows fastest, then n factorial, then nodes visited, then solutions. The table gives the figures.";
  part(root, "chart").replaceChildren(logChart(series, { lastX: LAST_N, markedX: chosen, label }));
  const sources = `Log scale. “Nodes” are the boards that backtracking visits. Solid points are computed here; hollow ones are published (${SOURCES.nodes}, ${SOURCES.solutions}).`;
  setText(part(root, "sources"), sources);

  const tableRows = rows.map((row) => {
    const cell = (/** @type {number} */ value, /** @type {number} */ i) =>
      html(
        "td",
        { class: isPublished(row, i) ? "published" : "" },
        i < 2 && value > 1e11 ? roughly(value) : grouped(value),
      );
    return html(
      "tr",
      { class: row.n === chosen ? "chosen" : "" },
      html("th", { scope: "row" }, `${row.n}`),
      ...row.values.map(cell),
    );
  });
  part(root, "growth").replaceChildren(...tableRows);
}

/** @param {Ask} ask @param {HTMLElement} root @param {number} n */
export async function drawLevels(ask, root, n) {
  const computed = n <= MAX_LEVELS_COMPUTED;
  const exact = computed ? await countLevels(ask, n) : published(n).levels;
  const levels = exact ?? (await ask("estimateLevels", [n]));
  const source = computed
    ? "Computed here."
    : exact
      ? `As published (${SOURCES.levels}).`
      : "Estimated here, from random walks down the tree.";
  setText(
    part(root, "levels-title"),
    `Nodes at each level, n = ${n}${computed ? "" : exact ? ", published" : ", estimated"}`,
  );
  setText(part(root, "levels-source"), source);
  const widest = Math.max(...levels);
  const rows = levels.map((nodes, level) => {
    const bar = html("span", { class: "bar" });
    bar.style.width = `${(100 * nodes) / widest}%`;
    const tested = n * levels[level - 1];
    const safe = tested ? `${Math.round((100 * nodes) / tested)}%` : "";
    const count = html("span", {}, exact ? grouped(nodes) : `≈ ${roughly(nodes)}`);
    return html("tr", {}, html("th", { scope: "row" }, `${level}`), html("td", {}, bar, count), html("td", {}, safe));
  });
  part(root, "levels").replaceChildren(...rows);
}
