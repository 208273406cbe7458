// The tree's panel: pointing at a node shows its board, and choosing it goes there.

import { keepFocus } from "../../../core/focus.js";
import { LESSON } from "../../../core/lesson.js";
/** @import { SearchFrame } from "#glue" */
/** @import { Room, Dimensions } from "../../../core/state.js" */
/** @import { Figure } from "../../../core/views.js" */
/** @import { Marks } from "../../../ui/board/drawing.js" */
/** @import { Placed } from "./placing.js" */
import { isOn, state } from "../../../core/state.js";
import { counted } from "../../../text/numbers.js";
import { key, MARKS, thumbnail } from "../../../ui/board/drawing.js";
import { circle } from "../../../ui/board/shapes.js";
import { button } from "../../../ui/controls.js";
import { html } from "../../../ui/html.js";
import { measured } from "../../../ui/measure.js";
import { colLabel, colName } from "../../../ui/notation.js";
import { commands } from "../actions.js";
import { goToNode, hasSubtrees, openSubtree } from "../moves.js";
import { showsBoard } from "../panels.js";
import { pointAt, pointedRow } from "../pointing.js";
import { isPredicting, search, startsWith } from "../state.js";
import { drawTree, statusOf } from "./drawing.js";
import { arrange } from "./placing.js";

/** How near the pointer must be to a node. */
const REACH_PX = 24;
const CARD_BOARD_PX = 128;
const FIGURE_EM = 20;
const TRIANGLE = "M50 28l22 44h-44z";

/**
 * The tree at this step, in this room.
 * @param {SearchFrame} frame
 * @param {Room} room
 */
function treeIn(frame, { width, height, em }) {
  const space = {
    width,
    height,
    fontSize: em,
    left: em * (width >= 28 * em ? 3.4 : 1.6),
    // The last level has a mark under its nodes.
    pitch: (height - 0.4 * em) / (state.n + 1),
    isFolded: Boolean(frame.foldedTree),
    showsRefused: isOn("pruned"),
  };
  // A folded tree is made for its step, and marks all that has happened as step 0 or 1.
  const step = frame.foldedTree ? 1 : frame.step;
  const arrangement = arrange(frame.foldedTree ?? search.tree ?? { nodes: [] }, space, step);
  return { space, step, arrangement };
}

/** @param {Placed | undefined} placed */
function pointAtNode(placed) {
  const pointedNode = placed?.node.board;
  if (`${pointedNode}` !== `${search.pointedNode}`) pointAt({ pointedNode });
}

/**
 * @param {Placed[]} nodes
 * @param {MouseEvent & {target: Element, currentTarget: Element}} event
 */
function nearest(nodes, { target, currentTarget, clientX, clientY }) {
  const name = target.closest("[data-node]")?.getAttribute("data-node");
  const named = nodes.find(({ node }) => `${node.board}` === name);
  if (named || nodes.length === 0) return named;
  const { left, top } = currentTarget.getBoundingClientRect();
  /** @param {Placed} placed */
  const distance = ({ x, y, radius }) => Math.hypot(clientX - left - x, clientY - top - y) - radius;
  const best = nodes.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return distance(best) < REACH_PX ? best : undefined;
}

/**
 * Up to the parent, down to the first child, or along the level.
 * @param {Placed[]} nodes
 * @param {Placed} from
 * @param {string} key
 */
function neighbour(nodes, from, key) {
  const { board } = from.node;
  /** @param {number} level */
  const atLevel = (level) => nodes.filter(({ node }) => node.board.length === level);
  if (key === "ArrowUp") {
    return atLevel(board.length - 1).find(({ node }) => startsWith(board, node.board));
  }
  if (key === "ArrowDown") {
    return atLevel(board.length + 1).find(({ node }) => startsWith(node.board, board));
  }
  const level = atLevel(board.length);
  return level[level.indexOf(from) + (key === "ArrowRight" ? 1 : -1)];
}

/**
 * @param {Placed} placed
 * @param {number} step
 * @param {number} width The tree's.
 */
function card({ node, x }, step, width) {
  const { board, below } = node;
  const size = below && `${counted(below.nodes, "node")}, ${counted(below.solutions, "solution")}`;
  /** @type {Record<string, string | undefined>} */
  const outcomes = {
    path: "on the current path",
    solution: "a solution",
    wrong: "saved, but wrong",
    finished: below?.nodes === 1 ? "a dead end" : size,
    fruitful: size,
  };
  const queens = `Queens in ${board.map(colLabel).join(", ")}: ${outcomes[statusOf(node, step)]}`;
  return html`<div class="card ${x > width / 2 ? "left" : "right"}" data-part="node-card"
    >${thumbnail(board, CARD_BOARD_PX)}
    <p>${board.length > 0 ? queens : "The empty board"}</p></div>`;
}

/**
 * The entries of the tree's key.
 * @param {SearchFrame} frame
 * @returns {Marks}
 */
function treeMarks({ foldedTree }) {
  if (foldedTree) {
    return [
      ["subtree", TRIANGLE, "nodes"],
      ["subtree fruitful", TRIANGLE, "with solutions"],
    ];
  }
  /** @type {Marks} */
  const marks = [["solved", MARKS.solved, "solution"]];
  const hasWrongBoards = search.bug && search.tree?.nodes.some(({ isWrong }) => isWrong);
  if (hasWrongBoards) marks.unshift(["wrong-board", "M50 30v24m0 15v1", "wrong"]);
  if (isOn("pruned")) marks.push(["refused", MARKS.refused, "refused"]);
  else marks.push(["dead-end", "M30 50h40", "dead end"]);
  return marks;
}

/** "Under queens in columns 2, 4". */
function subtreeName() {
  const [first, ...others] = search.subtree;
  if (first === undefined) return "";
  if (others.length === 0) return `Under the queen in ${colName(first)}`;
  return `Under queens in ${[colName(first).replace(" ", "s "), ...others.map(colLabel)].join(", ")}`;
}

/** @param {SearchFrame} frame */
function header(frame) {
  const offered = LESSON.isIntroduced("actions") ? ["whole-tree", "open-subtree"] : [];
  const usable = offered.filter((id) => commands[id].enabled?.());
  const root = search.tree?.nodes[search.subtree.length];
  const isReached = !root || root.placedAt <= frame.step;
  const content = showsBoard() ? "Tree alone" : "With the board";
  return html`<header>${key(treeMarks(frame), "tree-key")}
    ${usable.map((id) => button(commands, id))}${isPredicting() ? "" : button(commands, "tree-alone", { content })}</header>
    <h2 data-part="subtree" ?hidden=${search.subtree.length === 0}>${subtreeName() + (isReached ? "" : ": not reached yet")}</h2>`;
}

/**
 * @param {SearchFrame} frame
 * @param {Room} room
 */
function treeWindow(frame, room) {
  const { space, step, arrangement } = treeIn(frame, room);
  const nodes = arrangement.placed.filter(({ node }) => node.placedAt <= step && !node.isRefused);
  const pointedNode = state.printing ? undefined : search.pointedNode;
  const pointed = pointedNode && nodes.find(({ node }) => `${node.board}` === `${pointedNode}`);
  const current = () => nodes.filter(({ node }) => step < node.removedAt).at(-1);

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const from = pointed ?? current();
    if (!from || event.altKey) return;
    if (event.key.startsWith("Arrow")) pointAtNode(neighbour(nodes, from, event.key) ?? from);
    else if (event.key === "Enter") goToNode(from.node.board);
    else return;
    event.preventDefault();
  }
  /** @param {Parameters<typeof nearest>[1]} event */
  function onClick(event) {
    // The first click of two has gone to its node, and the tree may have been laid out anew.
    const isDoubleClick = event.detail === 2 && hasSubtrees();
    if (!isDoubleClick) search.clickedNode = nearest(nodes, event)?.node.board;
    if (search.clickedNode) (isDoubleClick ? openSubtree : goToNode)(search.clickedNode);
  }
  /** @param {Parameters<typeof nearest>[1]} event */
  const onMove = (event) => pointAtNode(nearest(nodes, event));

  const ring = pointed ? circle(pointed.x, pointed.y, 1.42 * pointed.radius + 4) : "";
  return html`<div class="tree-window" data-part="tree" tabindex="0" role="application"
    aria-label="Recursion tree. Arrows choose a node, and Enter goes there."
    @keydown=${onKey} @focus=${() => pointAtNode(current())} @blur=${() => pointAtNode(undefined)}
    @mousedown=${keepFocus} @click=${onClick}
    @pointermove=${onMove} @pointerleave=${() => pointAtNode(undefined)}>
    <svg aria-hidden="true">${drawTree(arrangement, space, { step, pointedRow: pointedRow() })}
      <path class="pointed-node" d=${ring} /></svg>
    <div aria-live="polite">${pointed ? card(pointed, step, room.width) : ""}</div>
  </div>`;
}

/** @param {SearchFrame} frame */
export function treePanel(frame) {
  const room = state.rooms.tree;
  return html`<section class="tree-panel" aria-label="Recursion tree">${header(frame)}
    <div class="tree-room" ${measured("tree")}>${room ? treeWindow(frame, room) : ""}</div>
  </section>`;
}

/**
 * @param {SearchFrame} frame
 * @param {Dimensions} size
 * @returns {Figure}
 */
export function treeFigure(frame, size) {
  function draw() {
    const { space, step, arrangement } = treeIn(frame, { ...size, em: FIGURE_EM });
    return drawTree(arrangement, space, { step });
  }
  return { ...size, draw };
}
