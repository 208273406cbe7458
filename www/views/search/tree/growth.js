// Which nodes a picture of the tree keeps room for: those visited so far, and a few to come.
//
// The room is shared out anew only when it is used up, so between those moments no node moves.

/** @import { Tree, TreeNode } from "#glue" */
import { state } from "../../../core/state.js";

/**
 * A node of the tree, or a refused square that is drawn as one.
 * @typedef {TreeNode & {isRefused?: boolean}} Node
 */

/** Up to this n the whole tree can be read at once, so the room is shared out only twice. */
export const MAX_WHOLE_N = 5;
const FIRST_ROOM = 12;
/** What has been visited always fills at least three quarters of the room. */
const GROWTH = 4 / 3;

/**
 * @param {Node[]} nodes In the order visited.
 * @param {number} step
 */
export function visitedCount(nodes, step) {
  const next = nodes.findIndex(({ placedAt }) => placedAt > step);
  return next < 0 ? nodes.length : next;
}

/**
 * How many of the nodes, from the first, to lay out.
 * @param {Node[]} nodes
 * @param {number} step
 */
export function countWithRoom(nodes, step) {
  if (state.n > MAX_WHOLE_N) {
    const visited = visitedCount(nodes, step);
    let room = FIRST_ROOM;
    while (room < visited) room = Math.ceil(room * GROWTH);
    return Math.min(room, nodes.length);
  }
  // Textbooks draw the tree as far as the first solution, and then whole.
  const first = nodes.findIndex(({ board, isRefused }) => !isRefused && board.length === state.n);
  return first >= 0 && step < nodes[first].removedAt ? first + 1 : nodes.length;
}

/** @type {WeakMap<Tree, Node[]>} */
const knownWithRefused = new WeakMap();

/**
 * The tree with a leaf for each refused square, in the order visited.
 * @param {Tree} tree
 */
export function withRefused(tree) {
  const known = knownWithRefused.get(tree);
  if (known) return known;
  /** @type {Node[]} */
  const refused = tree.nodes.flatMap((node, parent) =>
    node.refusedAt.flatMap((at, col) => {
      const leaf = { board: [...node.board, col], placedAt: at, removedAt: at, refusedAt: [] };
      return at > 0 ? [{ ...node, ...leaf, parent, isRefused: true }] : [];
    }),
  );
  const inOrder = [...tree.nodes, ...refused].sort((a, b) => a.placedAt - b.placedAt);
  const indices = new Map(inOrder.map((node, index) => [node, index]));
  const nodes = inOrder.map((node) => ({
    ...node,
    parent: indices.get(tree.nodes[node.parent]) ?? 0,
  }));
  knownWithRefused.set(tree, nodes);
  return nodes;
}
