// The recursion tree as SVG, for any size and any step.

/** @import { Tree, TreeNode } from "#glue" */
import { guard } from "lit-html/directives/guard.js";
import { isOn, state } from "../../state.js";
import { miniature } from "../../ui/board.js";
import { range, svg } from "../../ui/html.js";
import { circle } from "../../ui/shapes.js";

/** @typedef {{width: number, height: number}} Size */
/** @typedef {{step: number, isFolded: boolean, showsFuture: boolean}} Moment */
/** @typedef {ReturnType<typeof layOut>[number]} Placed */

/** Up to this n each node is an element. Above it, dots are drawn together as a few paths. */
const MAX_ELEMENTS = 6;
/** A large tree is drawn in groups, so that a step repaints only the few that it changes. */
const NODES_IN_GROUP = 48;
const MAX_BOARD_PX = 110;

/** "3.2K". @param {number} count */
const compact = (count) =>
  count.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 2 });

/** @param {number} x */
const rounded = (x) => Math.round(10 * x) / 10;

/** @param {Tree} tree @param {Size} size @param {boolean} isFolded */
function layOut({ nodes, gaps }, { width, height }, isFolded) {
  const { n } = state;
  const pitch = height / (n + 1);
  const placed = nodes.map((node, i) => {
    const level = node.board.length;
    const gap = gaps[level] * width;
    const fits = Math.floor(Math.min(gap - 6, 0.66 * pitch, MAX_BOARD_PX));
    const side = fits >= Math.max(22, 4.5 * n) && !isFolded ? fits : 0;
    const radius = side / 2 || rounded(Math.max(1.1, Math.min(gap / 2.8, pitch / 4, 6)));
    const [x, y] = [rounded(6 + node.x * (width - 12)), rounded(pitch * (level + 0.42))];
    const isLeaf = !isFolded && nodes[i + 1]?.parent !== i;
    return { node, x, y, side, radius, gap, pitch, isLeaf, edge: "", dot: circle(x, y, radius) };
  });
  for (const child of placed.slice(1)) {
    const parent = placed[child.node.parent];
    // A board's branches leave from under the column that each takes.
    const port =
      parent.x + parent.side * ((child.node.board[child.node.board.length - 1] + 0.5) / n - 0.5);
    const [top, bottom] = [parent.y + parent.side / 2, child.y - child.side / 2];
    // A folded tree's children lie far to the side, where slanting edges would cross their figures.
    const elbow = `M${parent.x} ${top}V${rounded(child.y - 0.44 * pitch)}H${child.x}V${bottom}`;
    child.edge = isFolded ? elbow : `M${rounded(port)} ${top}L${child.x} ${bottom}`;
  }
  return placed;
}

/** @type {WeakMap<Tree, {key: string, placed: Placed[]}>} */
const layouts = new WeakMap();

/**
 * Where each node stands. It is worked out once for each tree and size.
 * @param {Tree} tree @param {Size} size @param {boolean} isFolded
 */
export function layout(tree, size, isFolded) {
  const key = `${size.width} ${size.height}`;
  const known = layouts.get(tree);
  const placed = known?.key === key ? known.placed : layOut(tree, size, isFolded);
  layouts.set(tree, { key, placed });
  return placed;
}

/** A solution is known at the step after its last queen. @param {TreeNode} node @param {number} step */
export function statusOf({ placedAt, removedAt, below }, step) {
  if (step < placedAt) return "future";
  if (below?.nodes === 1 && below.solutions && step > placedAt) return "solution";
  return step < removedAt ? "path" : below?.solutions ? "fruitful" : "finished";
}

/** The columns refused under a node so far. @param {TreeNode} node @param {number} step */
const refusedBy = (node, step) =>
  node.refusedAt.flatMap((at, col) => (at > 0 && at <= step ? [col] : []));

/**
 * A cross for each square refused so far; one stroke for them all where they would run together.
 * @param {Placed} placed @param {number} step
 */
function stubs({ node, x, y, side, radius, gap, pitch }, step) {
  const columns = refusedBy(node, step);
  const spacing = (side || Math.min(gap, 6 * radius)) / state.n;
  const [top, length] = [y + radius, Math.min(0.17 * pitch, 14)];
  if (spacing < 2) return columns.length > 0 ? `M${x} ${top}v${rounded(length)}` : "";
  const arm = rounded(Math.min(0.3 * spacing, 4));
  const stub = (/** @type {number} */ col) => {
    const end = rounded(x + spacing * (col + 0.5 - state.n / 2));
    const cross = `m${-arm} 0l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
    return `M${side ? end : x} ${top}L${end} ${rounded(top + length - arm)}${cross}`;
  };
  return columns.map(stub).join("");
}

/** @param {Placed} placed */
const bar = ({ x, y, radius }) =>
  `M${x - Math.max(0.7 * radius, 1.5)} ${y + radius + 4}h${Math.max(1.4 * radius, 3)}`;

/** @param {Placed} placed */
function tick({ x, y, side, radius, pitch }) {
  const size = rounded(Math.max(3, Math.min(1.2 * radius, pitch / 9, 8)));
  return `M${x - size} ${y + radius + size + (side ? 3 : 2)}l${0.7 * size} ${0.7 * size}l${1.3 * size} ${-1.6 * size}`;
}

/**
 * A finished subtree. Its width grows with the logarithm of its nodes.
 * @param {Placed} placed @param {number} largest
 */
function triangle({ node, x, y, gap, pitch }, largest) {
  const share = Math.log(1 + (node.below?.nodes ?? 0)) / Math.log(1 + largest);
  const half = rounded(2 + share * (Math.min(gap, 1.4 * pitch) / 2 - 4));
  const height = rounded((0.4 + 0.6 * share) * (hasFigures(gap, pitch) ? 0.3 : 0.55) * pitch);
  return `M${x} ${rounded(y - 0.14 * pitch)}l${half} ${height}h${-2 * half}z`;
}

/** @param {number} gap @param {number} pitch */
const hasFigures = (gap, pitch) => gap >= 40 && pitch >= 44;

/** A folded subtree's nodes and solutions, where there is room to write them. @param {Placed} placed */
function figures({ node: { below }, x, y, gap, pitch }) {
  if (!below || !hasFigures(gap, pitch)) return "";
  const solutions = below.solutions ? compact(below.solutions) : "";
  return svg`<text x=${x} y=${y + 0.16 * pitch + 15}>${compact(below.nodes)}</text>
    <text class="found" x=${x + 4} y=${y - 0.14 * pitch}>${solutions}</text>`;
}

/** @param {Placed} placed @param {string} status */
const nodeElement = ({ node, x, y, side, dot }, status) =>
  svg`<g class="node ${status}" data-node=${node.board.join(",")}>
    ${side ? miniature(node.board, x - side / 2, y - side / 2, side) : svg`<path d=${dot} />`}</g>`;

/** @param {Record<string, string>} paths By class. */
const layers = (paths) =>
  Object.entries(paths).map(([kind, d]) => (d ? svg`<path class=${kind} d=${d} />` : ""));

/** @param {Placed[]} placed @param {Moment} moment */
function drawNodes(placed, { step, isFolded, showsFuture }) {
  const largest = isFolded ? Math.max(...placed.map(({ node }) => node.below?.nodes ?? 1)) : 0;
  const edges = { future: "", finished: "", fruitful: "", solution: "" };
  const dots = { ...edges };
  const marks = { refused: "", "dead-end": "", solved: "" };
  const elements = [];
  for (const item of placed) {
    const { node, x, y, side } = item;
    const status = statusOf(node, step);
    if (isOn("pruned")) marks.refused += stubs(item, step);
    if (status === "path" || (status === "future" && !showsFuture)) continue;
    edges[status] += item.edge;
    if (status === "future") {
      if (side) dots.future += `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
      else if (isFolded || state.n <= MAX_ELEMENTS) dots.future += item.dot;
    } else if (isFolded) dots[status] += triangle(item, largest);
    else if (side || state.n <= MAX_ELEMENTS) elements.push(nodeElement(item, status));
    else dots[status] += item.dot;
    if (item.isLeaf && status === "finished" && !isOn("pruned")) marks["dead-end"] += bar(item);
    if (status === "solution" && !isFolded) marks.solved += tick(item);
  }
  return svg`<g class="edges">${layers(edges)}</g><g class="dots">${layers(dots)}</g>${elements}
    <g class="tree-marks">${layers(marks)}</g>`;
}

/** @param {Tree} tree @param {Size} size @param {Moment} moment */
export function drawTree(tree, size, moment) {
  const { step, isFolded, showsFuture } = moment;
  const placed = layout(tree, size, isFolded);
  const isDense = placed.length > 200 && !isFolded;
  const length = isDense ? NODES_IN_GROUP : placed.length;
  const groups = range(Math.ceil(placed.length / length)).map((i) => {
    const group = placed.slice(i * length, (i + 1) * length);
    const looks = group.map(
      ({ node }) => statusOf(node, step) + (isOn("pruned") ? refusedBy(node, step) : ""),
    );
    return guard([placed, showsFuture, isOn("pruned"), `${looks}`], () => drawNodes(group, moment));
  });
  const path = placed.filter(({ node }) => statusOf(node, step) === "path");
  return svg`<g class="tree ${isDense ? "dense" : ""}">${groups}${isFolded ? placed.map(figures) : ""}
    <g class="edges">${path.map(({ edge }) => svg`<path class="path" d=${edge} />`)}</g>
    ${path.map((item) => nodeElement({ ...item, dot: circle(item.x, item.y, Math.max(item.radius, 4)) }, "path"))}</g>`;
}
