// What lights up together: a row with its call and its level, and a line with its entry.
// On paper nothing does, wherever the pointer happens to rest.

/** @import { Line, SearchFrame } from "#glue" */
import { speed } from "../../core/play.js";
import { redraw, state } from "../../core/state.js";
import { linesPointedAt, numberedLine } from "../../ui/board/drawing.js";
import { showsTree } from "./panels.js";
import { search, showsCode } from "./state.js";

/** @typedef {Pick<typeof search, "pointedCall" | "pointedLine" | "pointedNode">} Pointed */

/** In steps a second. */
const MAX_LIT_SPEED = 5;
/** @type {Line[]} */
const DIAGONALS = ["diagonal", "anti-diagonal"];

/**
 * The row of the call that is running. In fast play there is none, since it would only flicker.
 * @param {SearchFrame} frame
 */
export function runningRow({ calls }) {
  return state.playing && speed() > MAX_LIT_SPEED ? undefined : calls.length - 1;
}

/**
 * The row that is pointed at: on the board, in the stack or in the tree.
 * @returns {number | undefined}
 */
export function pointedRow() {
  if (state.printing) return undefined;
  // Numbered squares are there to teach the diagonals, which a lit row would cross.
  // With no panel, a row has nothing to light up with.
  const isLinked = !numberedLine() && (showsCode() || showsTree());
  const onBoard = isLinked ? state.pointed?.[0] : undefined;
  const inTree = search.pointedNode?.length ? search.pointedNode.length - 1 : undefined;
  return search.pointedCall ?? inTree ?? onBoard;
}

/**
 * The lines to light up on the board and in the tables.
 * @param {SearchFrame} frame
 */
export function litLines({ variables }) {
  if (state.printing) return [];
  if (search.pointedLine) return [search.pointedLine];
  const numbered = numberedLine();
  if (numbered) return linesPointedAt([numbered]);
  return linesPointedAt(showsCode() && variables.tables.length > 0 ? DIAGONALS : []);
}

/** @param {Partial<Pointed>} changes */
export function pointAt(changes) {
  Object.assign(search, changes);
  redraw();
}

/**
 * A handler for `pointerleave`. A finger leaves as soon as it lifts, and what it pointed at should
 * outlast it.
 * @param {Partial<Pointed>} changes
 */
export function onLeaving(changes) {
  /** @param {PointerEvent} event */
  return ({ pointerType }) => pointerType === "touch" || pointAt(changes);
}
