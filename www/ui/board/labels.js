// The labels of the board's rows and columns.

/** @import { Picture, Scale } from "./drawing.js" */
import { state } from "../../core/state.js";
import { range, svg } from "../html.js";
import { colLabel, rowLabel } from "../notation.js";

/** The room that keeps labels apart: those of one character, and those of two. */
const SHORT_LABEL_EMS = 1.15;
const LONG_LABEL_EMS = 1.75;

/**
 * Labels keep their size, so a crowded board shows only every so many, and that of a framed row.
 * They are placed in ems, since the preview is drawn before anything can be measured.
 * @param {Picture} picture
 * @param {Scale} scale
 */
export function labels({ runningRow, spentRow }, { width, em }) {
  const { n } = state;
  const needed = (colLabel(n - 1).length > 1 || n > 10 ? LONG_LABEL_EMS : SHORT_LABEL_EMS) * em;
  const step = [1, 2, 4].find((step) => (step * width) / n >= needed) ?? 8;
  const regular = range(n).filter((i) => i % step === 0);
  const framed = spentRow ?? runningRow;
  /** @param {number} row */
  const isClear = (row) => framed === undefined || (Math.abs(row - framed) * width) / n >= em;
  /** @param {number} i */
  const along = (i) => `${(100 * (i + 0.5)) / n}%`;
  /** @param {number} col */
  const ofColumn = (col) => svg`<text x=${along(col)} y="-0.75em">${colLabel(col)}</text>`;
  /** @param {number} row */
  const ofRow = (row) => svg`<text x="-0.85em" y=${along(row)}>${rowLabel(row)}</text>`;
  /** @param {number} row */
  const ofRegularRow = (row) => (isClear(row) ? ofRow(row) : "");
  return svg`<g class="column-labels">${regular.map(ofColumn)}</g>${regular.map(ofRegularRow)}
    <g class="framed ${spentRow === undefined ? "now" : "conflict"}"
      >${framed === undefined ? "" : ofRow(framed)}</g>`;
}
