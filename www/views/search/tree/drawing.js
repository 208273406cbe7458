// The recursion tree as SVG, for any size and any step.

/** @import { Node } from "./growth.js" */
/** @import { Arrangement, Placed, Space } from "./placing.js" */
import { guard } from "lit-html/directives/guard.js";
import { state } from "../../../core/state.js";
import { circle } from "../../../ui/board/shapes.js";
import { miniature } from "../../../ui/board/small.js";
import { range, svg } from "../../../ui/html.js";
import { labelStyle, rowName } from "../../../ui/notation.js";
import { callName } from "../code/names.js";
import { firstLevel } from "../pointing.js";
import { shownListing, showsCode } from "../state.js";
import { rounded } from "./placing.js";

/**
 * @typedef {object} Moment
 * @property {number} step
 * @property {number} [pointedRow]
 */
/** @typedef {"future" | "refused" | "path" | "finished" | "fruitful" | "solution" | "wrong"} Status */

/** Up to this n each node is an element. Above it, dots are drawn together as a few paths. */
const MAX_ELEMENTS = 6;
/** A tree with more nodes has thin lines. */
const MAX_SPARSE = 200;
const PATH_DOT_PX = 4.5;
/** The bars under closer leaves would run into one line. */
const MIN_BAR_GAP_PX = 7;
/** A large tree is drawn in groups, so that a step repaints only the few that it changes. */
const NODES_IN_GROUP = 48;

/**
 * "3.2K". `Intl` would do it, but its first use takes longer than a frame.
 * @param {number} count
 */
function compact(count) {
  const twoFigures = Number(count.toPrecision(2));
  if (count < 1000) return `${count}`;
  const thousands = Math.min(Math.floor(Math.log10(twoFigures) / 3), 4);
  return `${twoFigures / 1000 ** thousands}${" KMBT"[thousands]}`;
}

/**
 * A board is saved at the step after its last queen.
 * @param {Node} node
 * @param {number} step
 * @returns {Status}
 */
export function statusOf({ placedAt, removedAt, below, isWrong, isRefused }, step) {
  if (step < placedAt) return "future";
  if (isRefused) return "refused";
  if (step > placedAt && isWrong) return "wrong";
  if (step > placedAt && below?.nodes === 1 && below.solutions) return "solution";
  if (step < removedAt) return "path";
  return below?.solutions ? "fruitful" : "finished";
}

/**
 * The columns refused under a node so far.
 * @param {Node} node
 * @param {number} step
 */
export function refusedBy(node, step) {
  return node.refusedAt.flatMap((at, col) => (at > 0 && at <= step ? [col] : []));
}

/**
 * A cross for each square refused so far; one stroke for them all where they would run together.
 * @param {Placed} placed
 * @param {number} step
 */
function stubs({ node, x, y, side, radius, gap, pitch }, step) {
  const columns = refusedBy(node, step);
  const spacing = (side || Math.min(gap, 6 * radius)) / state.n;
  const top = y + radius;
  const length = rounded(Math.min(0.17 * pitch, 14));
  if (spacing < 2) return columns.length > 0 ? `M${x} ${top}v${length}` : "";
  const arm = rounded(Math.min(0.3 * spacing, 4));
  /** @param {number} col */
  function stub(col) {
    const end = rounded(x + spacing * (col + 0.5 - state.n / 2));
    const bottom = rounded(top + length - arm);
    const cross = `m${-arm} 0l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
    return `M${side ? end : x} ${top}L${end} ${bottom}${cross}`;
  }
  return columns.map(stub).join("");
}

/**
 * Whether it is marked as a dead end.
 * @param {Placed} placed
 * @param {number} step
 */
export function hasBar({ node, gap }, step) {
  return node.below?.nodes === 1 && gap >= MIN_BAR_GAP_PX && statusOf(node, step) === "finished";
}

/** @param {Placed} placed */
function bar({ x, y, radius, side }) {
  const half = 0.75 * radius;
  return `M${x - half} ${y + radius + (side ? 6 : 3.5)}h${2 * half}`;
}

/** @param {Placed} placed */
const markSize = ({ radius, pitch }) => rounded(Math.max(3, Math.min(1.2 * radius, pitch / 9, 7)));

/** @param {Placed} placed */
function tick(placed) {
  const { x, y, radius } = placed;
  const size = markSize(placed);
  const strokes = `l${0.7 * size} ${0.7 * size}l${1.3 * size} ${-1.6 * size}`;
  return `M${x - size} ${y + radius + size + 3}${strokes}`;
}

/**
 * An exclamation mark, as the listing has at a bug's line: a cross would mean refused.
 * @param {Placed} placed
 */
function warning(placed) {
  const size = markSize(placed);
  return `M${placed.x} ${placed.y + placed.radius + 4}v${size}m0 4v0.1`;
}

/**
 * @param {Placed} placed
 * @param {number} fontSize
 */
export const hasFigures = ({ gap, pitch }, fontSize) =>
  gap >= 2.5 * fontSize && pitch >= 2.75 * fontSize;

/**
 * A finished subtree. Its width grows with the logarithm of its nodes.
 * @param {Placed} placed
 * @param {number} largest
 * @param {number} fontSize
 */
function triangle(placed, largest, fontSize) {
  const { node, x, y, gap, pitch } = placed;
  const share = Math.log(1 + (node.below?.nodes ?? 0)) / Math.log(1 + largest);
  const half = rounded(2 + share * Math.max(Math.min(gap, 1.4 * pitch) / 2 - 4, 0));
  const tallest = (hasFigures(placed, fontSize) ? 0.3 : 0.55) * pitch;
  const height = rounded((0.4 + 0.6 * share) * tallest);
  return `M${x} ${rounded(y - 0.14 * pitch)}l${half} ${height}h${-2 * half}z`;
}

/**
 * A folded subtree's nodes and solutions.
 * @param {Placed} placed
 * @param {number} fontSize
 */
function subtreeFigures({ node: { below }, x, y, pitch }, fontSize) {
  if (!below) return "";
  const solutions = below.solutions ? compact(below.solutions) : "";
  return svg`<text x=${x} y=${y + 0.16 * pitch + 0.55 * fontSize}>${compact(below.nodes)}</text>
    <text class="found" x=${x + 4} y=${y - 0.14 * pitch - 0.3 * fontSize}>${solutions}</text>`;
}

/**
 * It stands out by its size, as far as its neighbours allow.
 * @param {Placed} placed
 */
function pathDot({ x, y, radius, gap }) {
  return circle(x, y, Math.max(radius, Math.min(PATH_DOT_PX, gap / 2), PATH_DOT_PX / 2));
}

/**
 * @param {Placed} placed
 * @param {Status} status
 */
function nodeElement(placed, status) {
  const { node, x, y, side, order } = placed;
  const dot = () =>
    svg`<path class=${order ? "circled" : ""} d=${status === "path" ? pathDot(placed) : placed.dot} />`;
  const body = side ? miniature(node.board, x - side / 2, y - side / 2, side) : dot();
  const number = order ? svg`<text x=${order.x} y=${order.y}>${`${node.number}`}</text>` : "";
  return svg`<g class="node ${status}" data-node=${node.board.join(",")}>${body}${number}</g>`;
}

/**
 * The board that would have been, crossed out.
 * @param {Placed} placed
 */
function refusedBoard({ node, x, y, side }) {
  const [left, top] = [x - side / 2, y - side / 2];
  return svg`<g class="refused-board" data-refused=${node.board.join(",")}
    >${miniature(node.board, left, top, side)}
    <path class="refused" d="M${left} ${top}l${side} ${side}m0 ${-side}l${-side} ${side}" /></g>`;
}

/** @param {Record<string, string>} paths By class. */
function layers(paths) {
  return Object.entries(paths).map(([kind, d]) => (d ? svg`<path class=${kind} d=${d} />` : ""));
}

/**
 * All but the current path, which is drawn over them.
 * @param {Placed[]} placed
 * @param {Space} space
 * @param {number} step
 * @param {boolean} hasStubs
 */
function drawNodes(placed, { isFolded, showsRefused, fontSize }, step, hasStubs) {
  const largest = isFolded ? Math.max(...placed.map(({ node }) => node.below?.nodes ?? 1)) : 0;
  const edges = { refused: "", finished: "", wrong: "", fruitful: "", solution: "" };
  const dots = { ...edges };
  const marks = { refused: "", "dead-end": "", solved: "", "wrong-board": "" };
  const elements = [];
  const labels = [];
  for (const item of placed) {
    const status = statusOf(item.node, step);
    if (hasStubs) marks.refused += stubs(item, step);
    if (status === "path" || status === "future") continue;
    edges[status] += item.edge;
    if (status === "refused") {
      elements.push(refusedBoard(item));
      continue;
    }
    if (isFolded) {
      dots[status] += triangle(item, largest, fontSize);
      if (hasFigures(item, fontSize)) labels.push(subtreeFigures(item, fontSize));
      continue;
    }
    if (item.side || state.n <= MAX_ELEMENTS) elements.push(nodeElement(item, status));
    else dots[status] += item.dot;
    if (!showsRefused && hasBar(item, step)) marks["dead-end"] += bar(item);
    if (status === "solution") marks.solved += tick(item);
    if (status === "wrong") marks["wrong-board"] += warning(item);
  }
  return svg`<g class="edges">${layers(edges)}</g><g class="dots">${layers(dots)}</g>${elements}
    <g class="tree-marks">${layers(marks)}</g>${labels}`;
}

/**
 * Each level is named by its call or its row; only every so many, where they would touch.
 * @param {Placed[]} placed
 * @param {Space} space
 */
function levelLabels(placed, { left, pitch, fontSize, isFolded }) {
  if (left === 0) return "";
  // They keep close to a tree that does not fill its room.
  const edge = isFolded ? 0 : Math.min(...placed.map(({ x, radius }) => x - radius));
  const x = Math.max(edge - left - 1.5 * fontSize, 0);
  const every = 2 ** Math.max(Math.ceil(Math.log2((1.1 * fontSize) / pitch)), 0);
  const name = showsCode() ? callName : rowName;
  const rows = range(state.n + 1 - firstLevel()).filter((row) => row % every === 0);
  return rows.map(
    (row) => svg`<text x=${x} y=${(row + firstLevel() + 0.5) * pitch}>${name(row)}</text>`,
  );
}

/**
 * @param {number | undefined} row
 * @param {Space} space
 */
function levelBand(row, { width, pitch }) {
  return row === undefined ? "" : `M0 ${(row + firstLevel()) * pitch}h${width}v${pitch}H0z`;
}

/** @type {WeakMap<Placed[], {placed: Placed[], changes: number[]}[]>} */
const knownGroups = new WeakMap();

/**
 * The nodes in groups, each with the steps at which its picture may change, in order.
 * @param {Placed[]} all
 */
function groupsOf(all) {
  /** @param {number} index */
  function group(index) {
    const placed = all.slice(index * NODES_IN_GROUP, (index + 1) * NODES_IN_GROUP);
    const changes = placed.flatMap(({ node: { placedAt, removedAt, refusedAt } }) =>
      [placedAt, placedAt + 1, removedAt].concat(refusedAt),
    );
    return { placed, changes: changes.sort((a, b) => a - b) };
  }
  const groups = knownGroups.get(all) ?? range(Math.ceil(all.length / NODES_IN_GROUP)).map(group);
  knownGroups.set(all, groups);
  return groups;
}

/**
 * The current path. In a folded tree, which changes at every step, its nodes are one shape.
 * @param {Placed[]} path
 * @param {Space} space
 */
function drawPath(path, { isFolded }) {
  const dots = () => svg`<path class="node path" d=${path.map(pathDot).join("")} />`;
  return svg`<g class="edges"><path class="path" d=${path.map(({ edge }) => edge).join("")} /></g>
    ${isFolded ? dots() : path.map((item) => nodeElement(item, "path"))}`;
}

/**
 * @param {Arrangement} arrangement
 * @param {Space} space
 * @param {Moment} moment
 */
export function drawTree({ placed, hasStubs }, space, moment) {
  const { step } = moment;
  const { isFolded } = space;
  const isDense = placed.length > MAX_SPARSE && !isFolded;
  const groups = () =>
    groupsOf(placed).map((group) => {
      const nextChange = group.changes.find((at) => at > step);
      const inputs = [group, nextChange, labelStyle()];
      return guard(inputs, () => drawNodes(group.placed, space, step, hasStubs));
    });
  const path = placed.filter(({ node }) => statusOf(node, step) === "path");
  const levels = guard(
    [isFolded ? JSON.stringify(space) : placed, state.n, labelStyle(), shownListing()],
    () => levelLabels(placed, space),
  );
  return svg`<g class="tree ${isDense ? "dense" : ""}" font-size=${space.fontSize}>
    <path class="pointed-level" d=${levelBand(moment.pointedRow, space)} />
    <g class="level-names ${showsCode() ? "of-calls" : ""}">${levels}</g>
    ${isDense ? groups() : drawNodes(placed, space, step, hasStubs)}${drawPath(path, space)}</g>`;
}
