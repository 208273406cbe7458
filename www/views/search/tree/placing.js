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
 * @property {{x: number, y: number}} [edgeLabel]
 * @property {{x: number, y: number, radius: number}} [badge] Where its number stands.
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
/** Neighbours stand at most this many levels' heights apart, so that a young tree keeps its shape. */
const MAX_SPREAD = 2.2;
/** No screen has room for the refused squares of more nodes than this as boards. */
const MAX_WITH_REFUSED_BOARDS = 40;
/** n = 4 has so many as far as its first solution. More are worth drawing only as clear boards. */
const TEXTBOOK_NODES = 27;
const CLEAR_BOARD_EMS = 2.2;

/** @param {number} x */
export const rounded = (x) => Math.round(10 * x) / 10;

/**
 * The side of a board that fits, or 0 if its queens could not be made out.
 * @param {number} width
 * @param {number} height
 * @param {number} fontSize
 */
function boardSide(width, height, fontSize) {
  const side = Math.floor(Math.min(width, height, MAX_BOARD_EMS * fontSize));
  return side >= Math.max(20, 5 * state.n) ? side : 0;
}

/**
 * A small tree's nodes are all alike, and numbered: a board with its number beside or above it, or
 * else the number alone, as in a textbook.
 * @param {number} gap
 * @param {Space} space
 * @param {boolean} hasStubs
 */
function numberedForm(gap, { pitch, fontSize }, hasStubs) {
  const radius = Math.min(0.75 * fontSize, gap / 2, pitch / 2);
  if (radius < 0.6 * fontSize) return undefined;
  const tallest = pitch - (hasStubs ? 1.9 : 1.3) * fontSize;
  const beside = boardSide(gap - 2 * radius - 12, tallest, fontSize);
  const above = boardSide(gap - 5, tallest - 2 * radius - 0.3 * fontSize, fontSize);
  return { radius, side: Math.max(beside, above), isAbove: above > beside };
}

/**
 * @param {Placed} parent
 * @param {Placed} child
 * @param {Space} space
 */
function join(parent, child, { isFolded, fontSize, pitch, width }) {
  const top = parent.y + (parent.side || parent.badge ? parent.radius : 0);
  const isUnderBadge = child.badge && child.badge.x === child.x;
  const bottom =
    child.badge && isUnderBadge ? child.badge.y - child.badge.radius : child.y - child.side / 2;
  if (isFolded) {
    // Its children lie far to the side, where slanting edges would cross their figures.
    child.edge = `M${parent.x} ${top}V${rounded(child.y - 0.44 * pitch)}H${child.x}V${bottom}`;
    const sideways = (child.x + 2 * fontSize > width ? -1.1 : 1.1) * fontSize;
    if (pitch >= 1.4 * fontSize) child.edgeLabel = { x: child.x + sideways, y: child.y };
    return;
  }
  child.edge = `M${parent.x} ${top}L${child.x} ${bottom}`;
  const drop = bottom - top;
  // Between bare numbers, a label that hid its edge would read as one more node.
  const leastDrop = (child.badge && !child.side ? 1.6 : 0.95) * fontSize;
  if (drop < leastDrop || pitch < 1.9 * fontSize || child.gap < 1.1 * fontSize) return;
  // A label on an edge that is nearly level would lie on its neighbours too.
  if (Math.abs(child.x - parent.x) > 4 * drop) {
    child.edgeLabel = {
      x: child.x,
      y: rounded(Math.min(bottom, child.y - child.radius) - 0.6 * fontSize),
    };
    return;
  }
  // Near the child, where the edges have spread apart.
  const along = Math.max(1 - (0.75 * fontSize) / drop, 0.5);
  const x = rounded(parent.x + along * (child.x - parent.x));
  child.edgeLabel = { x, y: rounded(top + along * drop) };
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
  const hasRefused = space.showsRefused && !hasStubs;
  const numbered =
    n <= MAX_WHOLE_N && !isFolded ? numberedForm(leastGap, space, hasStubs) : undefined;
  // A refused square is a board or nothing, so boards come before numbers.
  const form = hasRefused && !numbered?.side ? undefined : numbered;
  const tallest = Math.min(0.7 * pitch, pitch - (hasRefused ? 0.6 : 1.1) * fontSize);
  const placed = nodes.map((node, i) => {
    const level = node.board.length;
    const gap = gaps[level];
    const ownSide = isFolded ? 0 : boardSide((hasRefused ? leastGap : gap) - 3, tallest, fontSize);
    const side = form?.side ?? ownSide;
    const dotRadius = rounded(Math.max(1.1, Math.min(gap / 2.8, pitch / 4, MAX_DOT_PX)));
    const radius = side / 2 || (form?.radius ?? dotRadius);
    // A board and its number are centred together.
    const shift = form && side ? form.radius : 0;
    const x = rounded(left + EDGE_PX + xs[i] + (form?.isAbove ? 0 : shift));
    const y = rounded((level + 0.5) * pitch + (form?.isAbove ? shift : 0));
    /** @type {Placed} */
    const item = { node, x, y, side, radius, gap, pitch, edge: "", dot: circle(x, y, radius) };
    if (form && !node.isRefused) {
      const offset = side ? radius + form.radius + 1 : 0;
      const place = form.isAbove ? { x, y: y - offset } : { x: x - offset, y };
      item.badge = { ...place, radius: form.radius };
    }
    return item;
  });
  for (const child of placed.slice(1)) {
    join(placed[child.node.parent], child, space);
    // The crosses hang where an edge's label would stand.
    if (hasStubs && !isFolded) child.edgeLabel = undefined;
  }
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
