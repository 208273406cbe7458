// The recursion tree: whole where it is small, else the current path with its siblings.

/** @import { Notation } from "../notation.js" */
/** @import { Scene, TreeNode } from "../workers/tasks/search.js" */
import { html, icon, mirror, setText, svg } from "../dom.js";
import { capitalised } from "../notation.js";
import { counted, grouped } from "../numbers.js";
import { squaresOf } from "./shapes.js";
import { drawThumbnail, thumbnail } from "./thumbnail.js";

/**
 * @typedef {object} Tree
 * @property {(scene: Scene, hideFuture: boolean) => void} draw
 */

/** Up to this n the whole tree is drawn. */
export const MAX_WHOLE_TREE = 4;

/** @param {number[]} board @param {number[]} prefix */
const startsWith = (board, prefix) => prefix.every((col, row) => board[row] === col);

/**
 * Every node as a miniature board, filling in as the search reaches it.
 * @param {HTMLElement} root @param {Notation} names @param {TreeNode[]} nodes @param {(board: number[]) => void} go
 * @returns {Tree}
 */
export function wholeTree(root, names, nodes, go) {
  const { n } = names;
  const under = (/** @type {number[]} */ board) => nodes.filter((node) => startsWith(node.board, board));
  const leaves = nodes.filter(({ board }) => under(board).length === 1);
  /** Midway across the leaves below it, in per cent. @param {number[]} board */
  const place = (board) => {
    const spanned = leaves.flatMap((leaf, i) => (startsWith(leaf.board, board) ? [i] : []));
    const middle = (spanned[0] + spanned[spanned.length - 1]) / 2;
    return [`${(100 * (middle + 0.5)) / leaves.length}%`, `${(100 * (board.length + 0.5)) / 5}%`];
  };
  const parts = nodes.map((node) => {
    const { board } = node;
    const [[x1, y1], [x2, y2]] = [place(board.slice(0, -1)), place(board)];
    const outcome = board.length === n ? "success" : leaves.includes(node) ? "conflict" : "";
    const button = html("button", { type: "button" }, thumbnail(n), ...(outcome ? [icon(outcome)] : []));
    Object.assign(button.style, { left: x2, top: y2 });
    button.onclick = () => go(board);
    drawThumbnail(button, squaresOf(board));
    return { ...node, outcome, button, edge: svg("line", { x1, y1, x2, y2 }) };
  });
  root.className = "whole-tree";
  root.replaceChildren(
    svg("svg", { "aria-hidden": "true" }, ...parts.map(({ edge }) => edge)),
    ...parts.map(({ button }) => button),
  );
  return {
    draw({ number }, hideFuture) {
      for (const { board, placedAt, removedAt, outcome, button, edge } of parts) {
        const state = number < placedAt ? "future" : number < removedAt ? "path" : "finished";
        // A solution is known at the step after its last queen; a dead end only once she is taken back.
        const known = outcome === "success" ? number > placedAt : state === "finished";
        const hidden = hideFuture && state === "future" ? " withheld" : "";
        button.className = `${state} ${known ? outcome : ""}${hidden}`;
        edge.setAttribute("class", state + hidden);
        const result = known && outcome ? `: ${outcome === "success" ? "a solution" : "a dead end"}` : "";
        button.title = board.length
          ? `Queens in ${board.map((col) => names.colLabel(col)).join(", ")}${result}`
          : "The empty board";
      }
    },
  };
}

/**
 * A row of choices for each level of the current path.
 * @param {HTMLElement} root @param {Notation} names @param {(board: number[]) => void} go
 * @returns {Tree}
 */
export function pathTree(root, names, go) {
  root.className = "path-tree";
  const newLevel = () => html("div", {}, html("span", { class: "quiet" }), html("div"));
  const newChoice = () => html("button", { type: "button" }, html("b"), html("span"));
  return {
    draw({ branches, step: { board } }, hideFuture) {
      mirror(root, branches, newLevel, (level, choices, row) => {
        setText(level.children[0], capitalised(names.row(row)));
        const shown = choices.filter(({ col, finished }) => !hideFuture || finished || board[row] === col);
        level.classList.toggle("dead-end", choices.length === 0 && !hideFuture);
        mirror(level.children[1], shown, newChoice, (button, { col, finished }) => {
          const size = finished && `${counted(finished.nodes, "node")}, ${counted(finished.solutions, "solution")}`;
          const title = `${names.subject([row, col])}: ${size ?? (board[row] === col ? "on the path" : "not yet tried")}`;
          button.onclick = () => go([...board.slice(0, row), col]);
          if (button.title === title) return;
          button.title = title;
          button.className = finished
            ? `finished ${finished.solutions ? "success" : "conflict"}`
            : board[row] === col
              ? "path"
              : "future";
          setText(button.children[0], names.colLabel(col));
          setText(
            button.children[1],
            finished
              ? `${grouped(finished.nodes)} ${finished.solutions ? `✓${grouped(finished.solutions)}` : "×"}`
              : "",
          );
        });
      });
    },
  };
}
