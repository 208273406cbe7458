// The tree's panel: pointing at a node shows its board, and choosing it goes there.

import { isOn, state } from "../../../core/state.js";
/** @import { SearchFrame } from "#glue" */
/** @import { Figure } from "../../index.js" */
/** @import { Box, Layout } from "../layout.js" */
/** @import { Moment } from "./drawing.js" */
/** @import { Placed, Space } from "./placing.js" */
import { colLabel } from "../../../text/notation.js";
import { counted } from "../../../text/numbers.js";
import { key, MARKS, thumbnail } from "../../../ui/board/drawing.js";
import { circle } from "../../../ui/board/shapes.js";
import { button, keepFocus } from "../../../ui/controls.js";
import { html } from "../../../ui/html.js";
import { commands } from "../actions.js";
import { boxStyle } from "../layout.js";
import { goToNode, hasSubtrees, openSubtree } from "../moves.js";
import { pointAt, pointedRow, runningRow } from "../pointing.js";
import { isPredicting, search, startsWith } from "../run.js";
import { drawTree, statusOf } from "./drawing.js";
import { placedNodes } from "./placing.js";

/** How near the pointer must be to a node. */
const REACH_PX = 24;
/** About the width of a button or an entry of the key. */
const HEADER_ITEM_REM = 7.2;
const CARD_BOARD_PX = 128;
const TRIANGLE = "M50 28l22 44h-44z";

/**
 * A folded tree is made for its step, and marks all that has happened as step 0 or 1.
 * @param {SearchFrame} frame
 * @returns {Moment}
 */
function momentOf(frame) {
  return {
    step: frame.foldedTree ? 1 : frame.step,
    showsFuture: !isPredicting(),
    runningLevel: runningRow(frame),
  };
}

/**
 * @param {SearchFrame} frame
 * @param {object} room
 * @param {number} room.width
 * @param {number} room.height
 * @param {number} room.fontSize
 * @param {number} [room.pitch] The board's, if that stands beside it.
 * @returns {Space}
 */
function spaceFor(frame, { width, height, fontSize, pitch }) {
  // A narrow tree beside the stack leaves it to that to name the levels.
  const narrowLabels = pitch ? 0 : 1.9;
  const left = fontSize * (width >= 28 * fontSize ? 3.4 : narrowLabels);
  const isFolded = Boolean(frame.foldedTree);
  // The last level has a mark under its nodes.
  const ownPitch = (height - 0.4 * fontSize) / (state.n + 1);
  return {
    width,
    height,
    fontSize,
    left,
    isFolded,
    pitch: pitch ?? ownPitch,
    hasStubs: isOn("pruned"),
  };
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
  const outcomes = {
    future: "not yet tried",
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
 * The entries of the tree's key, the most needed first.
 * @param {SearchFrame} frame
 * @returns {Parameters<typeof key>[0]}
 */
function treeMarks({ foldedTree }) {
  if (foldedTree) {
    return [
      ["subtree", TRIANGLE, "nodes"],
      ["subtree fruitful", TRIANGLE, "with solutions"],
    ];
  }
  /** @type {Parameters<typeof key>[0]} */
  const marks = [["solved", MARKS.solved, "solution"]];
  const hasWrongBoards = search.bug && search.tree?.nodes.some(({ isWrong }) => isWrong);
  if (hasWrongBoards) marks.unshift(["wrong-board", "M50 30v24m0 15v1", "wrong"]);
  if (isOn("pruned")) marks.push(["refused", MARKS.refused, "refused"]);
  else marks.push(["dead-end", "M30 50h40", "dead end"]);
  return marks;
}

/**
 * The buttons for subtrees, then as much of the key as fits, then the title.
 * @param {SearchFrame} frame
 * @param {number} width In rem.
 */
function header(frame, width) {
  const usable = ["whole-tree", "open-subtree"].filter((id) => commands[id].enabled?.());
  const room = Math.max(Math.floor(width / HEADER_ITEM_REM) - usable.length, 0);
  const marks = treeMarks(frame).slice(0, room);
  const hasTitle = room >= marks.length + 2;
  return html`<header>${hasTitle ? html`<h2>Recursion tree</h2>` : ""}
    ${usable.map((id) => button(commands, id))}${key(marks)}</header>`;
}

/**
 * @param {SearchFrame} frame
 * @param {Box} box
 * @param {Layout} layout
 */
export function tree(frame, box, { top, rem, treePitch, screen }) {
  const shown = frame.foldedTree ?? search.tree;
  if (!shown) return "";
  const fontSize = screen === "presented" ? 1.1 * rem : rem;
  const room = { width: box.width, height: box.height - top, fontSize, pitch: treePitch };
  const space = spaceFor(frame, room);
  const moment = { ...momentOf(frame), pointedLevel: pointedRow() };
  const all = placedNodes(shown, space);
  const begun = () => all.filter(({ node }) => node.placedAt <= moment.step);
  const nodes = moment.showsFuture ? all : begun();
  const pointedNode = state.printing ? undefined : search.pointedNode;
  const pointed = pointedNode && nodes.find(({ node }) => `${node.board}` === `${pointedNode}`);
  const current = () =>
    begun()
      .filter(({ node }) => moment.step < node.removedAt)
      .at(-1);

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
    const board = nearest(nodes, event)?.node.board;
    if (!board) return;
    const isDoubleClick = event.detail === 2;
    if (isDoubleClick && hasSubtrees()) openSubtree(board);
    else goToNode(board);
  }
  /** @param {Parameters<typeof nearest>[1]} event */
  const onMove = (event) => pointAtNode(nearest(nodes, event));

  const ring = pointed ? circle(pointed.x, pointed.y, 1.42 * pointed.radius + 4) : "";
  return html`<section class="tree-panel" aria-label="Recursion tree"
      .style=${`${boxStyle(box)}; --top: ${top}px`}>
    ${header(frame, box.width / rem)}
    <div class="tree-window" data-part="tree" tabindex="0" role="application"
      aria-label="Recursion tree. Arrows choose a node, and Enter goes there."
      @keydown=${onKey} @focus=${() => pointAtNode(current())} @blur=${() => pointAtNode(undefined)}
      @mousedown=${keepFocus} @click=${onClick}
      @pointermove=${onMove} @pointerleave=${() => pointAtNode(undefined)}>
      <svg aria-hidden="true">${drawTree(shown, space, moment)}
        <path class="pointed-node" d=${ring} /></svg>
      <div aria-live="polite">${pointed ? card(pointed, moment.step, box.width) : ""}</div>
    </div>
  </section>`;
}

/**
 * @param {SearchFrame} frame
 * @param {string} note
 * @returns {Figure | undefined}
 */
export function treeFigure(frame, note) {
  const shown = frame.foldedTree ?? search.tree;
  const size = { width: 1200, height: Math.min(150 * (state.n + 1), 900) };
  const space = spaceFor(frame, { ...size, fontSize: 20 });
  return shown && { ...size, note, draw: () => drawTree(shown, space, momentOf(frame)) };
}
