// The tree's panel: pointing at a node shows its board, and choosing it goes there.

/** @import { SearchFrame } from "#glue" */
/** @import { Figure } from "../index.js" */
/** @import { Placed } from "./tree-drawing.js" */
import { ref } from "lit-html/directives/ref.js";
import { colLabel } from "../../notation.js";
import { counted } from "../../numbers.js";
import { isOn, redraw, state } from "../../state.js";
import { key, MARKS, thumbnail } from "../../ui/board.js";
import { html, svg } from "../../ui/html.js";
import { circle } from "../../ui/shapes.js";
import { goToNode, isPredicting, search } from "./actions.js";
import { drawTree, layout, statusOf } from "./tree-drawing.js";

/** How near the pointer must be to a node. */
const REACH_PX = 24;

const observer = new ResizeObserver(([{ contentRect }]) => {
  search.treeSize = {
    width: Math.floor(contentRect.width),
    height: Math.floor(contentRect.height),
  };
  redraw();
});

/** @param {Element} [element] */
const measure = (element) => (element ? observer.observe(element) : observer.disconnect());

/** @param {SearchFrame} frame */
const momentOf = ({ step, foldedTree }) => ({
  step: foldedTree ? 1 : step,
  isFolded: Boolean(foldedTree),
  showsFuture: !isPredicting(),
});

/** @param {Placed | undefined} placed */
function pointAt(placed) {
  if (`${placed?.node.board}` === `${search.pointedNode}`) return;
  search.pointedNode = placed?.node.board;
  redraw();
}

/** @param {Placed[]} nodes @param {MouseEvent} event */
function nearest(nodes, { target, currentTarget, clientX, clientY }) {
  const named = /** @type {Element} */ (target).closest("[data-node]")?.getAttribute("data-node");
  const { left, top } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
  const distance = (/** @type {Placed} */ { node, x, y, radius }) =>
    `${node.board}` === named ? -1000 : Math.hypot(clientX - left - x, clientY - top - y) - radius;
  const best = nodes.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return distance(best) < REACH_PX ? best : undefined;
}

/**
 * Up to the parent, down to the first child, or along the level.
 * @param {Placed[]} nodes @param {Placed} from @param {string} key
 */
function neighbour(nodes, from, key) {
  const { board } = from.node;
  const level = nodes.filter(({ node }) => node.board.length === board.length);
  if (key === "ArrowUp")
    return nodes.find(({ node }) => `${node.board}` === `${board.slice(0, -1)}`);
  if (key === "ArrowDown")
    return nodes.find(
      ({ node }) => node.board.length > board.length && `${node.board.slice(0, -1)}` === `${board}`,
    );
  return level[level.indexOf(from) + (key === "ArrowRight" ? 1 : -1)];
}

/** @param {Placed} placed @param {number} step */
function card({ node, x }, step) {
  const { board, below } = node;
  const size = below && `${counted(below.nodes, "node")}, ${counted(below.solutions, "solution")}`;
  const finished = below?.nodes === 1 ? "a dead end" : size;
  const outcome = {
    future: "not yet tried",
    path: "on the current path",
    solution: "a solution",
    finished,
    fruitful: size,
  }[statusOf(node, step)];
  const { width } = search.treeSize;
  return html`<div class="card ${x > width / 2 ? "left" : "right"}" data-part="node-card">${thumbnail(board, 128)}
    <p>${board.length ? `Queens in ${board.map(colLabel).join(", ")}: ${outcome}` : "The empty board"}</p></div>`;
}

/** @param {SearchFrame} frame */
export function tree(frame) {
  const shown = frame.foldedTree ?? search.wholeTree;
  const { treeSize: size } = search;
  const moment = momentOf(frame);
  const all = shown && size.width > 0 ? layout(shown, size, moment.isFolded) : [];
  const nodes = moment.showsFuture ? all : all.filter(({ node }) => node.placedAt <= moment.step);
  const pointed =
    search.pointedNode && nodes.find(({ node }) => `${node.board}` === `${search.pointedNode}`);
  const current = () =>
    nodes.filter(({ node }) => node.placedAt <= moment.step && moment.step < node.removedAt).pop();
  const choose = (/** @type {Placed | undefined} */ placed) =>
    placed && goToNode(placed.node.board);
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const from = pointed ?? current();
    if (from && event.key.startsWith("Arrow") && !event.altKey)
      pointAt(neighbour(nodes, from, event.key) ?? from);
    else if (event.key === "Enter") choose(from);
    else return;
    event.preventDefault();
  };
  // A click must not focus the tree, where ← and → would no longer step.
  return html`<div class="tree-window" data-part="tree" ${ref(measure)} tabindex="0" role="application"
      aria-label="Recursion tree. Arrows choose a node, and Enter goes there." @keydown=${onKey}
      @focus=${() => pointAt(current())} @blur=${() => pointAt(undefined)}
      @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}
      @click=${(/** @type {MouseEvent} */ event) => choose(nearest(nodes, event))}
      @pointermove=${(/** @type {MouseEvent} */ event) => pointAt(nearest(nodes, event))}
      @pointerleave=${() => pointAt(undefined)}>
    <svg aria-hidden="true">${shown && all.length > 0 ? drawTree(shown, size, moment) : ""}
      ${pointed ? svg`<path class="pointed" d=${circle(pointed.x, pointed.y, 1.42 * pointed.radius + 4)} />` : ""}
    </svg>
    <div aria-live="polite">${pointed ? card(pointed, moment.step) : ""}</div>
  </div>`;
}

/** @param {SearchFrame} frame */
export const treeKey = ({ foldedTree }) =>
  key(
    foldedTree
      ? [
          ["subtree", "M50 28l22 44h-44z", "nodes"],
          ["subtree fruitful", "M50 28l22 44h-44z", "with solutions"],
        ]
      : [
          ["solved", MARKS.solved, "solution"],
          isOn("pruned")
            ? ["refused", MARKS.refused, "refused"]
            : ["dead-end", "M30 50h40", "dead end"],
        ],
  );

/** @param {SearchFrame} frame @param {string} note @returns {Figure | undefined} */
export function treeFigure(frame, note) {
  const shown = frame.foldedTree ?? search.wholeTree;
  const size = { width: 1200, height: Math.min(150 * (state.n + 1), 900) };
  return shown && { ...size, note, draw: () => drawTree(shown, size, momentOf(frame)) };
}
