// The five amounts from n = 1 to the chosen n, on a log scale, each labelled with its last value.

/** @import { Costs } from "#glue" */
/** @import { Dimensions } from "../../core/state.js" */
import { tenToThe } from "../../text/numbers.js";
import { range, svg } from "../../ui/html.js";
import { SERIES, written } from "./amounts.js";

/** The widest that a digit is in any likely font, in ems. */
const DIGIT_EMS = 0.67;
/** A label is a name over a number. */
const LABEL_EMS = 2.45;
/** The room for a line from a curve's end to its label. */
const LEADER_EMS = 1.3;
/** A chart of fewer ems than this has no room for long numbers. */
const NARROW_EMS = 27;
const TICK_STEPS = [1, 2, 4, 5, 10, 20, 40];

/**
 * Multiples of the smallest round step that keeps them so far apart.
 * @param {number} last
 * @param {number} leastStep
 */
function ticks(last, leastStep) {
  const step = TICK_STEPS.find((step) => step >= leastStep) ?? last;
  return range(Math.floor(last / step) + 1).map((i) => i * step);
}

/**
 * Moves heights, which are in order, apart by `gap`, and keeps them from `top` to `bottom`.
 * @param {number[]} heights
 * @param {{gap: number, top: number, bottom: number}} room
 */
function spread(heights, { gap, top, bottom }) {
  const placed = [...heights];
  for (const i of placed.keys()) placed[i] = Math.max(placed[i], i ? placed[i - 1] + gap : top);
  for (const i of [...placed.keys()].reverse()) {
    placed[i] = Math.min(placed[i], i + 1 < placed.length ? placed[i + 1] - gap : bottom);
  }
  return placed;
}

/**
 * Where things stand in a chart of this size.
 * @param {Costs[]} costs
 * @param {Dimensions} size
 * @param {number} em
 * @param {number} longestLabel In characters.
 */
function frameFor(costs, { width, height }, em, longestLabel) {
  const left = 2.7 * em;
  const right = width - (LEADER_EMS + DIGIT_EMS * longestLabel) * em;
  const top = 1.2 * em;
  const bottom = height - 1.9 * em;
  const lastN = costs.length;
  const lastPower = Math.max(1, Math.log10(costs[lastN - 1].anySquares.value));
  return {
    left,
    right,
    top,
    bottom,
    lastN,
    lastPower,
    em,
    /** @param {number} n */
    x: (n) => left + ((right - left) * n) / lastN,
    /** @param {number} value 0 has no logarithm, so it stands with 1. */
    y: (value) => bottom - ((bottom - top) * Math.log10(Math.max(value, 1))) / lastPower,
  };
}
/** @typedef {ReturnType<typeof frameFor>} Frame */

/** @param {Frame} frame */
function axes({ left, right, top, bottom, lastN, lastPower, em, x, y }) {
  const powers = ticks(lastPower, (lastPower * 2.5 * em) / (bottom - top));
  const gridLines = powers.map((power) => {
    const height = y(10 ** power);
    const label = power < 2 ? `${10 ** power}` : tenToThe(power);
    return svg`<line class="rule" x1=${left} x2=${right} y1=${height} y2=${height} />
      <text class="y-label" x=${left - 0.4 * em} y=${height}>${label}</text>`;
  });
  const baseline = bottom + 1.4 * em;
  const sizes = ticks(lastN, (lastN * 1.9 * em) / (right - left));
  const clearOfLast = sizes.filter((n) => n > 0 && right - x(n) > 2.8 * em);
  return svg`${gridLines}
    <path class="axis" d="M${left} ${bottom}H${right}V${top}" />
    ${clearOfLast.map((n) => svg`<text class="x-label" x=${x(n)} y=${baseline}>${n}</text>`)}
    <text class="x-label chosen-n" x=${right} y=${baseline}>${`n = ${lastN}`}</text>`;
}

/**
 * A solid point is worked out here, a hollow one is published, and a dashed line is estimated.
 * @param {Costs[]} costs
 * @param {(typeof SERIES)[number]["key"]} key
 * @param {Frame} frame
 */
function curve(costs, key, { x, y, em }) {
  const amounts = costs.map((cost) => cost[key]);
  const radius = Math.min(0.2 * em, (x(1) - x(0)) / 3);
  const lines = amounts.map((amount, i) => {
    const before = amounts[i - 1];
    if (!amount?.value || !before?.value) return "";
    return svg`<line class=${amount.origin}
      x1=${x(i)} y1=${y(before.value)} x2=${x(i + 1)} y2=${y(amount.value)} />`;
  });
  const points = amounts.map((amount, i) => {
    if (!amount?.value || amount.origin === "estimated") return "";
    if (amount.origin === "formula" && i < costs.length - 1) return "";
    return svg`<circle class=${amount.origin} cx=${x(i + 1)} cy=${y(amount.value)} r=${radius} />`;
  });
  return svg`<g class="curve ${key}" stroke-width=${em / 9}>${lines}${points}</g>`;
}

/**
 * @param {{key: string, name: string, number: string, value: number | undefined}[]} labels
 * @param {Frame} frame
 */
function endLabels(labels, { right, top, bottom, y, em }) {
  const fromTop = [...labels].sort((a, b) => (b.value ?? -1) - (a.value ?? -1));
  const ends = fromTop.map(({ value = 0 }) => y(value));
  const heights = spread(ends, { gap: LABEL_EMS * em, top, bottom: bottom - 0.7 * em });
  const x = right + LEADER_EMS * em;
  return fromTop.map(({ key, name, number, value }, i) => {
    const leader = `M${right + 0.4 * em} ${ends[i]}L${x - 0.25 * em} ${heights[i]}`;
    return svg`<g class="end ${key}">${value ? svg`<path d=${leader} />` : ""}
      <text x=${x} y=${heights[i] - 0.2 * em}>${name}</text>
      <text class="value" x=${x} y=${heights[i] + 0.95 * em}>${number}</text></g>`;
  });
}

/**
 * @param {Costs[]} costs From n = 1 to the chosen n.
 * @param {Dimensions} size
 * @param {number} em The size of its text, in pixels.
 */
export function chart(costs, size, em) {
  const maxLength = size.width < NARROW_EMS * em ? 9 : 13;
  const labels = SERIES.map(({ key, name }) => {
    const amount = costs[costs.length - 1][key];
    const number = amount ? written(amount, maxLength) : "–";
    return { key, name, number, value: amount?.value };
  });
  const longestLabel = Math.max(
    ...labels.flatMap(({ name, number }) => [name.length, number.length]),
  );
  const frame = frameFor(costs, size, em, longestLabel);
  return svg`<g class="plot" font-size=${em}>${axes(frame)}
    ${SERIES.map(({ key }) => curve(costs, key, frame))}${endLabels(labels, frame)}</g>`;
}

/**
 * What the chart shows, and a key to the marks that it has.
 * @param {Costs[]} costs
 */
export function chartCaption(costs) {
  const { growth, nodes } = costs[costs.length - 1];
  const sentences = [
    "Log scale.",
    growth && `One more queen multiplies the nodes by ${growth.toFixed(1)}.`,
    nodes.origin !== "counted" && "Hollow points are published.",
    nodes.origin === "estimated" && "The dashed line is estimated.",
  ];
  return sentences.filter(Boolean).join(" ");
}
