// Where each node of the recursion tree stands in a picture, and how much of it there is room for.

/** @import { Tree, TreeNode } from "#glue" */
import { state } from "../../../core/state.js";
import { circle } from "../../../ui/board/shapes.js";

/**
 * @typedef {object} Space
 * @property {number} width
 * @property {number} height
 * @property {number} pitch From one level to the next. The last level has what height is left.
 * @property {number} fontSize
 * @property {number} left The room that the levels' labels take.
 * @property {boolean} isFolded
 * @property {boolean} hasStubs Whether refused squares hang under the nodes.
 */
/**
 * @typedef {object} Placed
 * @property {TreeNode} node
 * @property {number} x
 * @property {number} y
 * @property {number} side Of its board; 0 if there is no room for one.
 * @property {number} radius Half its height.
 * @property {number} gap The least distance between two nodes of its level.
 * @property {number} pitch
 * @property {boolean} isLeaf
 * @property {string} dot
 * @property {string} edge From its parent.
 * @property {{x: number, y: number}} [edgeLabel]
 * @property {{x: number, y: number, radius: number}} [badge] Where its number stands.
 */

const MAX_NUMBERED_N = 5;
const MAX_BOARD_PX = 110;
const MAX_DOT_PX = 6;
const EDGE_PX = 8;

/** @param {number} x */
export const rounded = (x) => Math.round(10 * x) / 10;

/**
 * The side of a board that fits, or 0 if its queens could not be made out.
 * @param {number} width
 * @param {number} height
 */
function boardSide(width, height) {
  const side = Math.floor(Math.min(width, height, MAX_BOARD_PX));
  return side >= Math.max(24, 5.5 * state.n) ? side : 0;
}

/**
 * A small tree's nodes are all alike, and numbered: a board with its number beside or above it, or
 * else the number alone, as in a textbook.
 * @param {number} gap
 * @param {Space} space
 */
function numberedForm(gap, { pitch, fontSize, height, hasStubs }) {
  const radius = Math.min(0.75 * fontSize, gap / 2, pitch / 2);
  if (radius < 0.6 * fontSize) return undefined;
  const lastLevel = height - state.n * pitch;
  const tallest = Math.min(
    hasStubs ? 0.5 * pitch : pitch - 1.3 * fontSize,
    lastLevel - 0.8 * fontSize,
  );
  const beside = boardSide(gap - 2 * radius - 12, tallest);
  const above = boardSide(gap - 5, tallest - 2 * radius - 0.3 * fontSize);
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
 * @param {Tree} tree
 * @param {Space} space
 * @returns {Placed[]}
 */
function placeNodes({ nodes, gaps }, space) {
  const { n } = state;
  const { pitch, height, isFolded, left, fontSize } = space;
  const width = space.width - left - 2 * EDGE_PX;
  const isNumbered = n <= MAX_NUMBERED_N && !isFolded;
  const form = isNumbered ? numberedForm(Math.min(...gaps) * width, space) : undefined;
  const placed = nodes.map((node, i) => {
    const level = node.board.length;
    const gap = gaps[level] * width;
    const band = Math.min(pitch, height - level * pitch);
    const ownSide = isFolded
      ? 0
      : boardSide(gap - 6, Math.min(0.66 * band, pitch - 1.1 * fontSize));
    const side = form?.side ?? ownSide;
    const dotRadius = rounded(Math.max(1.1, Math.min(gap / 2.8, pitch / 4, MAX_DOT_PX)));
    const radius = side / 2 || (form?.radius ?? dotRadius);
    // A board and its number are centred together.
    const shift = form && side ? form.radius : 0;
    const x = rounded(left + EDGE_PX + node.x * width + (form?.isAbove ? 0 : shift));
    const middle = level * pitch + band / 2 - (level === n && !isFolded ? 0.3 * fontSize : 0);
    const y = rounded(middle + (form?.isAbove ? shift : 0));
    const isLeaf = !isFolded && nodes[i + 1]?.parent !== i;
    /** @type {Placed} */
    const item = {
      node,
      x,
      y,
      side,
      radius,
      gap,
      pitch,
      isLeaf,
      edge: "",
      dot: circle(x, y, radius),
    };
    if (form) {
      const offset = side ? radius + form.radius + 1 : 0;
      const place = form.isAbove ? { x, y: y - offset } : { x: x - offset, y };
      item.badge = { ...place, radius: form.radius };
    }
    return item;
  });
  for (const child of placed.slice(1)) join(placed[child.node.parent], child, space);
  return placed;
}

/** @type {WeakMap<Tree, {key: string, placed: Placed[]}>} */
const placements = new WeakMap();

/**
 * Where each node stands. It is worked out once for each tree and space.
 * @param {Tree} tree
 * @param {Space} space
 */
export function placedNodes(tree, space) {
  const key = JSON.stringify(space);
  const known = placements.get(tree);
  const placed = known?.key === key ? known.placed : placeNodes(tree, space);
  placements.set(tree, { key, placed });
  return placed;
}
