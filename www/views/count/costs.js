// How each idea shrinks the work for this n, and what the search costs in time and space.

/** @import { Amount, Costs } from "#glue" */
import { counted, grouped, roughly } from "../../text/numbers.js";
import { html } from "../../ui/html.js";
import { written } from "./amounts.js";

/** A smaller ratio than this would round to "1 times fewer". */
const LEAST_RATIO = 1.5;

const ORIGINS = {
  formula: "",
  counted: "counted here",
  published: "as published",
  estimated: "estimated",
};

/**
 * "260 times fewer", if it is.
 * @param {Amount} amount
 * @param {Amount} before
 */
function shrinkage(amount, before) {
  const ratio = before.value / amount.value;
  return ratio < LEAST_RATIO ? "" : `${roughly(ratio)} times fewer`;
}

/**
 * @param {object} parts
 * @param {string} parts.key Its series in the chart.
 * @param {string} parts.idea
 * @param {unknown} parts.source How the number is come by.
 * @param {unknown} parts.number
 * @param {unknown} [parts.remark]
 */
function row({ key, idea, source, number, remark = "" }) {
  return html`<div class=${key} data-part="cost">
    <dt>${idea}</dt><dd class="amount">${number}</dd>
    <dd class="quiet">${source}</dd><dd class="quiet remark">${remark}</dd>
  </div>`;
}

/**
 * @param {Costs} costs
 * @param {boolean} isCounted Whether the counter has reached these totals.
 */
function solutionsRow({ solutions, distinct = 0n }, isCounted) {
  const parts = { key: "solutions", idea: "Solutions" };
  if (!solutions) return row({ ...parts, source: "our table, from OEIS, ends at 27", number: "–" });
  const prefix = isCounted ? "" : "published-";
  const number = html`<span data-part="${prefix}solutions">${written(solutions)}</span>`;
  const remark = html`<span data-part="${prefix}fundamental">${grouped(distinct)}</span> distinct`;
  return row({
    ...parts,
    source: ORIGINS[solutions.origin],
    number,
    remark,
  });
}

/**
 * @param {number} n
 * @param {Costs} costs
 * @param {boolean} isCounted
 */
export function costList(n, costs, isCounted) {
  const { anySquares, oneARow, oneAColumn, nodes } = costs;
  const rows = [
    row({
      key: "anySquares",
      idea: `Any ${counted(n, "square")}`,
      source: "C(n², n)",
      number: written(anySquares),
      remark: "boards",
    }),
    row({
      key: "oneARow",
      idea: "One queen a row",
      source: "nⁿ",
      number: written(oneARow),
      remark: shrinkage(oneARow, anySquares),
    }),
    row({
      key: "oneAColumn",
      idea: "One a column too",
      source: "n!",
      number: written(oneAColumn),
      remark: shrinkage(oneAColumn, oneARow),
    }),
    row({
      key: "nodes",
      idea: "Backtracking’s nodes",
      source: ORIGINS[nodes.origin],
      number: written(nodes),
      remark: shrinkage(nodes, oneAColumn),
    }),
    solutionsRow(costs, isCounted),
  ];
  return html`<dl class="costs" data-part="costs">${rows}</dl>`;
}

export function complexity() {
  return html`<dl class="complexity" data-part="complexity">
    <dt>Time O(n!)</dt><dd>The first row has n columns to choose from, the next at most n&nbsp;−&nbsp;1, and so on.</dd>
    <dt>Space O(n)</dt><dd>One open call for each row.</dd>
  </dl>`;
}
