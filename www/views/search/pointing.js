// What lights up together: a row with its call and its level, and a line with its entry.
// On paper nothing does, wherever the pointer happens to rest.

/** @import { Line, SearchFrame } from "#glue" */
import { speed } from "../../core/play.js";
import { state } from "../../core/state.js";
import { linesPointedAt, numberedLine } from "../../ui/board/drawing.js";
import { showsTree } from "./panels.js";
import { showsCode } from "./state.js";

/** In steps a second. */
const MAX_LIT_SPEED = 5;
/** @type {Line[]} */
const DIAGONALS = ["diagonal", "anti-diagonal"];

/**
 * The row of the call that is running. In fast play there is none, since it would only flicker.
 * @param {SearchFrame} frame
 */
export function runningRow({ calls }) {
  const row = calls.length - 1;
  return row < state.n && !(state.playing && speed() > MAX_LIT_SPEED) ? row : undefined;
}

/**
 * The level of the tree that goes with the top row. Beside code a level is a call, which is about to
 * fill its row; elsewhere it is named by the row of its newest queen.
 */
export const firstLevel = () => (showsCode() ? 0 : 1);

/**
 * The row that is pointed at: on the board, in the stack or in the tree.
 * @returns {number | undefined}
 */
export function pointedRow() {
  if (state.printing || !state.pointed) return undefined;
  const { square, row, node } = state.pointed;
  if (node) return node.length >= firstLevel() ? node.length - firstLevel() : undefined;
  // Numbered squares are there to teach the diagonals, which a framed row would cross.
  // With no panel, a row has nothing to light up with.
  const isLinked = !numberedLine() && (showsCode() || showsTree());
  return isLinked && square ? square[0] : row;
}

/**
 * The lines to light up on the board and in the tables.
 * @param {SearchFrame} frame
 */
export function litLines({ variables }) {
  if (state.printing) return [];
  if (state.pointed?.line) return [state.pointed.line];
  const numbered = numberedLine();
  if (numbered) return linesPointedAt([numbered]);
  return linesPointedAt(showsCode() && variables.tables.length > 0 ? DIAGONALS : []);
}
