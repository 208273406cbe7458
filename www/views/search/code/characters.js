// How many characters of code fit across an element, in whatever font the browser has chosen.

/** @import { Room } from "../../../core/state.js" */
import { state } from "../../../core/state.js";
import { html } from "../../../ui/html.js";
import { measured } from "../../../ui/measure.js";

const SAMPLE_COLUMNS = 10;

/** An empty box to measure, for where the code's font is set. */
export function sample() {
  return html`<div class="sample" .style=${`width: ${SAMPLE_COLUMNS}ch`} ${measured("sample")}></div>`;
}

/**
 * Until the first layout, everything fits.
 * @param {Room | undefined} room
 */
export function columnsIn(room) {
  const { sample } = state.rooms;
  if (!room || !sample) return Number.POSITIVE_INFINITY;
  const characterEms = sample.width / sample.em / SAMPLE_COLUMNS;
  return room.width / room.em / characterEms;
}
