// The tree's panel: pointing at a node shows its board, and choosing it goes there.

import { keepFocus } from "../../../core/focus.js";
import { LESSON } from "../../../core/lesson.js";
/** @import { SearchFrame } from "#glue" */
/** @import { Room, Dimensions } from "../../../core/state.js" */
/** @import { Figure } from "../../../core/views.js" */
/** @import { Placed } from "./placing.js" */
import { isOn, state } from "../../../core/state.js";
import { counted } from "../../../text/numbers.js";
import { unbroken } from "../../../text/words.js";
import { keyEntry, MARKS } from "../../../ui/board/key.js";
import { circle } from "../../../ui/board/shapes.js";
import { thumbnail } from "../../../ui/board/small.js";
import { button } from "../../../ui/controls.js";
import { html, throttled } from "../../../ui/html.js";
import { measured } from "../../../ui/measure.js";
import { colLabel, colName } from "../../../ui/notation.js";
import { pointAt, pointing } from "../../../ui/pointing.js";
import { commands } from "../actions.js";
import { goToNode, hasSubtrees, openClickedNode } from "../moves.js";
import { showsBoard } from "../panels.js";
import { pointedRow } from "../pointing.js";
import { search, showsCode, startsWith } from "../state.js";
import { drawTree, hasBar, hasFigures, refusedBy, statusOf } from "./drawing.js";
import { MAX_WHOLE_N } from "./growth.js";
import { arrange } from "./placing.js";

/** How near the pointer must be to a node. */
const REACH_PX = 24;
const CARD_BOARD_PX = 128;
const FIGURE_EM = 20;
/** The room for a name such as `solve(12)`. */
const CALL_NAME_EMS = 5.5;
const TRIANGLE = "M50 28l22 44h-44z";

/**
 * The tree at this step, in this room.
 * @param {SearchFrame} frame
 * @param {Room} room
 */
function treeIn(frame, { width, height, em }) {
  const showsOrder = state.options.tree === "only" && state.n <= MAX_WHOLE_N;
  // A narrow tree has no room to name its rows.
  const rowNameEms = width >= (showsOrder ? 28 : 20) * em ? 3.6 : 0;
  const space = {
    width,
    height,
    fontSize: em,
    left: em * (showsCode() ? CALL_NAME_EMS : rowNameEms),
    // The last level has a mark under its nodes.
    pitch: (height - 0.8 * em) / (state.n + 1),
    isFolded: Boolean(frame.foldedTree),
    showsRefused: isOn("pruned"),
    showsOrder,
  };
  // A folded tree is made for its step, and marks all that has happened as step 0 or 1.
  const step = frame.foldedTree ? 1 : frame.step;
  const arrangement = arrange(frame.foldedTree ?? search.tree ?? { nodes: [] }, space, step);
  return { space, step, arrangement };
}

/** @param {Placed | undefined} placed */
const asPointed = (placed) => placed && { node: placed.node.board };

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
 * The marks that are on show.
 * @param {ReturnType<typeof treeIn>} tree
 */
function keyEntries({ space, step, arrangement: { placed, hasStubs } }) {
  /** @param {string} status */
  const has = (status) => placed.some(({ node }) => statusOf(node, step) === status);
  if (space.isFolded) {
    const hasSizes = (has("finished") || has("fruitful")) && hasFigures(placed[0], space.fontSize);
    return [
      has("finished") && keyEntry("subtree", TRIANGLE, "subtree"),
      has("fruitful") && keyEntry("subtree fruitful", TRIANGLE, "with solutions"),
      hasSizes && html`<span><b>3K</b>nodes</span>`,
    ];
  }
  const hasCrosses = hasStubs && placed.some(({ node }) => refusedBy(node, step).length > 0);
  const hasBars = !space.showsRefused && placed.some((item) => hasBar(item, step));
  return [
    hasBars && keyEntry("dead-end", "M30 50h40", "dead end"),
    (hasCrosses || has("refused")) && keyEntry("refused", MARKS.refused, "refused"),
    has("wrong") && keyEntry("wrong-board", "M50 30v24m0 15v1", "wrong"),
    has("solution") && keyEntry("solved", MARKS.solved, "solution"),
    placed[0]?.order && html`<span><b>1, 2…</b>order visited</span>`,
  ];
}

/** @param {ReturnType<typeof treeIn> | undefined} tree */
function treeKey(tree) {
  const entries = tree ? keyEntries(tree).map((entry) => entry || "") : "";
  return html`<p class="key tree-key">${entries}</p>`;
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
  if (!LESSON.isIntroduced("actions")) return "";
  const ofSubtrees = hasSubtrees() ? ["whole-tree", "open-subtree"] : [];
  const root = search.tree?.nodes[search.subtree.length];
  const isReached = !root || root.placedAt <= frame.step;
  const content = showsBoard() ? "Tree alone" : "With the board";
  return html`<header>${ofSubtrees.map((id) => button(commands, id))}
      ${button(commands, "tree-alone", { content })}</header>
    <h2 data-part="subtree" ?hidden=${search.subtree.length === 0}
      >${unbroken(subtreeName()) + (isReached ? "" : ": not reached yet")}</h2>`;
}

/** @param {ReturnType<typeof treeIn>} tree */
function treeWindow({ space, step, arrangement }) {
  const nodes = arrangement.placed.filter(({ node }) => node.placedAt <= step && !node.isRefused);
  const pointedNode = state.printing ? undefined : state.pointed?.node;
  const pointed = pointedNode && nodes.find(({ node }) => `${node.board}` === `${pointedNode}`);
  const current = () => nodes.filter(({ node }) => step < node.removedAt).at(-1);

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const from = pointed ?? current();
    if (!from || event.altKey) return;
    if (event.key.startsWith("Arrow"))
      pointAt(asPointed(neighbour(nodes, from, event.key) ?? from));
    else if (event.key === "Enter") goToNode(from.node.board);
    else return;
    event.preventDefault();
  }
  /** @param {Parameters<typeof nearest>[1]} event */
  function onClick(event) {
    // The first click of two has gone to its node, and the tree may have been laid out anew.
    if (event.detail === 2) return hasSubtrees() && openClickedNode();
    search.clicked = undefined;
    const placed = nearest(nodes, event);
    if (placed) goToNode(placed.node.board);
  }
  /** @param {PointerEvent & Parameters<typeof nearest>[1]} event */
  const pointedBy = (event) => asPointed(nearest(nodes, event));
  const onPointer = pointing(pointedBy);

  const ring = pointed ? circle(pointed.x, pointed.y, 1.42 * pointed.radius + 4) : "";
  return html`<div class="tree-window" data-part="tree" tabindex="0" role="application"
    aria-label="Recursion tree. Arrows choose a node, and Enter goes there."
    @keydown=${onKey} @focus=${() => pointAt(asPointed(current()))} @blur=${() => pointAt(undefined)}
    @mousedown=${keepFocus} @click=${onClick}
    @pointermove=${onPointer} @pointerleave=${onPointer}>
    <svg aria-hidden="true">${drawTree(arrangement, space, { step, pointedRow: pointedRow() })}
      <path class="pointed-node" d=${ring} /></svg>
    <div aria-live="polite">${pointed ? card(pointed, step, space.width) : ""}</div>
  </div>`;
}

/** @param {SearchFrame} frame */
export function treePanel(frame) {
  const room = state.rooms.tree;
  const tree = room && treeIn(frame, room);
  return html`<section class="tree-panel" aria-label="Recursion tree">${header(frame)}
    <div class="tree-room" ${measured("tree")}>${tree ? treeWindow(tree) : ""}</div>
    ${throttled(() => treeKey(tree))}
  </section>`;
}

/**
 * @param {SearchFrame} frame
 * @param {Dimensions} size
 * @returns {Figure & {key: () => unknown}}
 */
export function treeFigure(frame, size) {
  const tree = () => treeIn(frame, { ...size, em: FIGURE_EM });
  function draw() {
    const { space, step, arrangement } = tree();
    return drawTree(arrangement, space, { step });
  }
  return { ...size, draw, key: () => treeKey(tree()) };
}
