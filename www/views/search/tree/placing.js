// Where each node of the recursion tree stands in a picture, and how much of it there is room for.

/** @import { Tree } from "#glue" */
/** @import { Node } from "./growth.js" */
import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import { state } from "../../../core/state.js";
import { circle } from "../../../ui/board/shapes.js";
import { range } from "../../../ui/html.js";
import { countWithRoom, MAX_WHOLE_N, visitedCount, withRefused } from "./growth.js";

/**
 * @typedef {object} Space
 * @property {number} width
 * @property {number} height
 * @property {number} pitch From one level to the next.
 * @property {number} fontSize
 * @property {number} left The room that the levels' labels take.
 * @property {boolean} isFolded
 * @property {boolean} showsRefused
 * @property {boolean} showsOrder Whether to number the nodes in the order visited, if that fits.
 */
/**
 * @typedef {object} Placed
 * @property {Node} node
 * @property {number} x
 * @property {number} y
 * @property {number} side Of its board; 0 if there is no room for one.
 * @property {number} radius Half its height.
 * @property {number} gap The least distance between two nodes of its level.
 * @property {number} pitch
 * @property {string} dot
 * @property {string} edge From its parent.
 * @property {{x: number, y: number}} [order] Where its number stands: over its board, or in its dot.
 */

/**
 * @typedef {object} Arrangement
 * @property {Placed[]} placed
 * @property {boolean} hasStubs Whether refused squares hang under the nodes, for want of room for
 *   boards of their own.
 */

const MAX_BOARD_EMS = 7;
const MAX_DOT_PX = 6;
const EDGE_PX = 4;
const NUMBERED_GAP_EMS = 3.1;
/** The share of the distance between neighbours that a board may take. */
const BOARD_SHARE = 0.86;
/** Neighbours stand at most this many levels' heights apart, so that a young tree keeps its shape. */
const MAX_SPREAD = 1.6;
/** No screen has room for the refused squares of more nodes than this as boards. */
const MAX_WITH_REFUSED_BOARDS = 40;
/** n = 4 has so many as far as its first solution. More are worth drawing only as clear boards. */
const TEXTBOOK_NODES = 27;
const CLEAR_BOARD_EMS = 2.2;

/** @param {number} x */
export const rounded = (x) => Math.round(10 * x) / 10;

/**
 * The side of a board that fits, in whole pixels a square; 0 if its queens could not be made out.
 * @param {number} gap
 * @param {Space} space
 */
function boardSide(gap, { pitch, fontSize, showsOrder }) {
  const { n } = state;
  const tallest = Math.min(0.72 * pitch, pitch - (showsOrder ? 1.6 : 0.8) * fontSize);
  const side = n * Math.floor(Math.min(BOARD_SHARE * gap, tallest, MAX_BOARD_EMS * fontSize) / n);
  return side >= Math.max(20, 5 * n) ? side : 0;
}

/**
 * @param {Placed} parent
 * @param {Placed} child
 * @param {Space} space
 */
function join(parent, child, { isFolded, pitch, fontSize }) {
  const top = parent.y + (parent.side || parent.order ? parent.radius : 0);
  const bottom = child.y - (child.side || child.order ? child.radius : 0);
  // In a folded tree the children lie far to the side, where slanting edges would cross their figures.
  const way = isFolded ? `V${rounded(child.y - 0.44 * pitch)}H${child.x}V` : `L${child.x} `;
  child.edge = `M${parent.x} ${top}${way}${bottom}`;
  // The number keeps to the corner that the edge does not pass over.
  if (child.order && child.side) {
    const sideways = Math.max(child.radius - 0.55 * fontSize, 0.9 * fontSize);
    child.order.x += child.x > parent.x ? sideways : -sideways;
  }
}

/**
 * Each node's distance from the left. A folded tree's nodes stand in their queens' columns; a whole
 * tree's are as close as they can be, each parent midway across its children.
 * @param {Node[]} nodes
 * @param {number} width
 * @param {Space} space
 */
function across(nodes, width, { isFolded, pitch }) {
  if (isFolded) {
    return nodes.map(
      ({ board }) => (width * ((board.at(-1) ?? (state.n - 1) / 2) + 0.5)) / state.n,
    );
  }
  /** @type {number[][]} */
  const children = nodes.map(() => []);
  for (const [i, { parent }] of nodes.entries()) if (i > 0) children[parent].push(i);
  const layOut = tidyTree()
    .nodeSize([1, 1])
    .separation(() => 1);
  /** @type {number[]} */
  const units = [];
  for (const { data, x } of layOut(hierarchy(0, (i) => children[i]))) units[Number(data)] = x;
  const [first, last] = [Math.min(...units), Math.max(...units)];
  const unit = Math.min(width / (last - first + 1), MAX_SPREAD * pitch);
  return units.map((x) => width / 2 + unit * (x - (first + last) / 2));
}

/**
 * For each level, the room that each of its nodes can have.
 * @param {Node[]} nodes
 * @param {number[]} xs
 * @param {number} width
 */
function gapsOf(nodes, xs, width) {
  const gaps = range(state.n + 1).map(() => width);
  const previous = gaps.map(() => -width);
  for (const [i, x] of xs.entries()) {
    const level = nodes[i].board.length;
    gaps[level] = Math.min(gaps[level], x - previous[level], 2 * x, 2 * (width - x));
    previous[level] = x;
  }
  return gaps;
}

/**
 * @param {Node[]} nodes
 * @param {Space} space
 * @param {boolean} hasStubs
 * @returns {Placed[]}
 */
function placeNodes(nodes, space, hasStubs) {
  const { n } = state;
  const { pitch, isFolded, left, fontSize } = space;
  const width = space.width - left - 2 * EDGE_PX;
  const xs = across(nodes, width, space);
  const gaps = isFolded ? range(n + 1).map(() => width / n) : gapsOf(nodes, xs, width);
  const leastGap = Math.min(...gaps);
  const hasRefusedBoards = space.showsRefused && !hasStubs;
  // A small tree's nodes are all alike.
  const isSmall = n <= MAX_WHOLE_N || hasRefusedBoards;
  const circled = Math.min(0.8 * fontSize, 0.45 * leastGap, 0.4 * pitch);
  // Numbers stand between the levels, unless crosses do. Over close boards they would touch, so
  // they take the boards' place, unless a refused square needs one.
  const isClose = leastGap < NUMBERED_GAP_EMS * fontSize;
  const hasOrder = space.showsOrder && !hasStubs && !(isClose && hasRefusedBoards);
  const placed = nodes.map((node, i) => {
    const level = node.board.length;
    const gap = isSmall ? leastGap : gaps[level];
    const side = isFolded || (hasOrder && isClose) ? 0 : boardSide(gap, space);
    const isNumbered = hasOrder && !node.isRefused && (side || circled >= 0.6 * fontSize);
    const dotRadius = Math.max(1.1, Math.min(gap / 3, pitch / 4, MAX_DOT_PX));
    const radius = side / 2 || rounded(isNumbered ? circled : dotRadius);
    const x = (side ? Math.round : rounded)(left + EDGE_PX + xs[i]);
    const y = Math.round((level + 0.5) * pitch);
    const order = isNumbered ? { x, y: side ? y - radius - 0.6 * fontSize : y } : undefined;
    return { node, x, y, side, radius, gap, pitch, order, edge: "", dot: circle(x, y, radius) };
  });
  for (const child of placed.slice(1)) join(placed[child.node.parent], child, space);
  // The root has no edge above it, nor room there.
  const [root] = placed;
  if (root?.order && root.side)
    root.order = { x: root.x - root.radius - 0.7 * fontSize, y: root.y };
  return placed;
}

/** @type {WeakMap<Node[], {key: string, placed: Placed[]}>} */
const placements = new WeakMap();

/**
 * Worked out once for each space and share of the tree.
 * @param {Node[]} nodes
 * @param {Space} space
 * @param {number} step
 * @param {boolean} hasStubs
 */
function placedSoFar(nodes, space, step, hasStubs) {
  const count = space.isFolded ? nodes.length : countWithRoom(nodes, step);
  const key = JSON.stringify([space, count]);
  const known = placements.get(nodes);
  const placed =
    known?.key === key ? known.placed : placeNodes(nodes.slice(0, count), space, hasStubs);
  placements.set(nodes, { key, placed });
  return placed;
}

/**
 * Where each node stands at this step. Some that are not yet visited have their places too.
 * @param {Tree} tree
 * @param {Space} space
 * @param {number} step
 * @returns {Arrangement}
 */
export function arrange(tree, space, step) {
  const { showsRefused, isFolded } = space;
  if (showsRefused && !isFolded && visitedCount(tree.nodes, step) <= MAX_WITH_REFUSED_BOARDS) {
    const placed = placedSoFar(withRefused(tree), space, step, false);
    const leastSide = placed.length > TEXTBOOK_NODES ? CLEAR_BOARD_EMS * space.fontSize : 1;
    if (placed[0].side >= leastSide) return { placed, hasStubs: false };
  }
  return { placed: placedSoFar(tree.nodes, space, step, showsRefused), hasStubs: showsRefused };
}
