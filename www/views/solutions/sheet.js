// A figure of small boards in rows, each over its label.

/** @import { Board } from "#glue" */
/** @import { Figure } from "../../core/views.js" */
import { miniature } from "../../ui/board/small.js";
import { svg } from "../../ui/html.js";

/** @typedef {{board: Board, label: string}} Item */

const WIDTH = 1000;
/** Half the gap between boards, as a share of a column. */
const MARGIN = 1 / 12;
const LABEL_HEIGHT = 16;

/**
 * @param {Item[]} items
 * @param {number} columns
 * @param {string} note
 * @returns {Figure}
 */
export function sheet(items, columns, note) {
  const columnWidth = WIDTH / columns;
  const rowHeight = columnWidth + LABEL_HEIGHT;
  const margin = MARGIN * columnWidth;
  const side = columnWidth - 2 * margin;
  /**
   * @param {Item} item
   * @param {number} index
   */
  function drawItem({ board, label }, index) {
    const x = columnWidth * (index % columns) + margin;
    const y = rowHeight * Math.floor(index / columns) + margin;
    const baseline = y + side + LABEL_HEIGHT + margin / 4;
    return svg`${miniature(board, x, y, side)}
      <text class="label" x=${x + side / 2} y=${baseline}>${label}</text>`;
  }
  const height = Math.ceil(rowHeight * Math.ceil(items.length / columns) + margin);
  return { width: WIDTH, height, note, draw: () => items.map(drawItem) };
}
