// A line chart with a logarithmic y axis. Positions are percentages, so that it
// can be any size while its text stays the size of the page's.

import { range, svg } from "../dom.js";
import { tenToThe } from "../numbers.js";

/** @typedef {{name: string, points: {x: number, y: number, hollow: boolean}[]}} Series */

/**
 * Lines are told apart by their dashes and by a label at the end, not by colour alone.
 * @param {Series[]} series
 * @param {{lastX: number, markedX: number, label: string}} options x runs from 1.
 */
export function logChart(series, { lastX, markedX, label }) {
  const highest = Math.max(...series.flatMap(({ points }) => points.map(({ y }) => y)));
  const top = 5 * Math.ceil(Math.log10(highest) / 5);
  const across = (/** @type {number} */ x) => `${(100 * (x - 1)) / (lastX - 1)}%`;
  const up = (/** @type {number} */ y) => `${100 - (100 * Math.log10(y)) / top}%`;

  const grid = range(top / 5 + 1).flatMap((i) => {
    const y = up(10 ** (5 * i));
    return [
      svg("line", { class: "grid", x2: "100%", y1: y, y2: y }),
      svg("text", { class: "y-label", x: -8, y }, i ? tenToThe(5 * i) : "1"),
    ];
  });
  const ticks = range(Math.floor(lastX / 4)).map((i) =>
    svg("text", { class: "x-label", x: across(4 * i + 4), y: "100%", dy: 22 }, `${4 * i + 4}`),
  );
  const marker =
    markedX > lastX ? [] : [svg("line", { class: "marker", x1: across(markedX), x2: across(markedX), y2: "100%" })];
  const lines = series.map(({ name, points: all }, i) => {
    const points = all.filter(({ y }) => y > 0);
    const segments = points.slice(1).flatMap((to, j) => {
      const from = points[j];
      return to.x === from.x + 1
        ? [svg("line", { x1: across(from.x), y1: up(from.y), x2: across(to.x), y2: up(to.y) })]
        : [];
    });
    const dots = points.map(({ x, y, hollow }) =>
      svg("circle", { class: hollow ? "hollow" : "", cx: across(x), cy: up(y), r: 3.5 }),
    );
    const end = points[points.length - 1];
    const isLowest = i === series.length - 1;
    return svg(
      "g",
      { class: `series-${i}` },
      ...segments,
      ...dots,
      svg("text", { x: across(end.x), y: up(end.y), dx: 9, dy: isLowest ? 12 : 2 }, name),
    );
  });
  const axisName = svg("text", { class: "x-label", x: "100%", y: "100%", dx: 16, dy: 22 }, "n");
  return svg("svg", { role: "img", "aria-label": label }, ...grid, ...ticks, axisName, ...marker, ...lines);
}
