// The board with its key, caption and controls.

/** @import { Picture } from "./board.js" */
/** @import { Commands } from "./controls.js" */
/** @import { Input } from "./grid.js" */
import { noChange } from "lit-html";
import { state } from "../state.js";
import { invoke } from "./controls.js";
import { board, squarePicker } from "./grid.js";
import { html, icon, throttled } from "./html.js";

/**
 * @typedef {object} Caption
 * @property {string} text
 * @property {string} [lead] In bold, before the text.
 * @property {"now" | "conflict" | "success"} [tone]
 * @property {string} [spoken] For screen readers, in place of a text that keeps changing.
 * @property {unknown} [offer] A link or button after the text.
 */

const SWIPE_PX = 40;

/** Where the finger that may be swiping came down. @type {PointerEvent | undefined} */
let touch;

/** @param {Caption} caption */
export const sentence = ({ lead, text }) => (lead ? `${lead} ${text}` : text);

/**
 * During play only the slowest speeds are read out; otherwise the caption at which play stops.
 * @param {Caption} said
 */
function caption(said) {
  const { text, lead, tone, spoken, offer = "" } = said;
  const isRead = !state.playing || (state.speeds[state.view] ?? 1) <= 1;
  return html`<p class="caption ${tone ?? ""}" data-part="caption">${tone ? icon(tone) : ""}<span><strong
      .textContent=${lead ? `${lead} ` : ""}></strong><span .textContent=${text}></span>${offer}</span></p>
    <p class="unseen" data-part="announcement" aria-live="polite" aria-atomic="true"
      .textContent=${isRead ? (spoken ?? sentence(said)) : noChange}></p>`;
}

/**
 * @param {{picture: Picture, input?: Input, key?: unknown, said: Caption, controls: unknown, commands: Commands}} parts
 */
export function stage({
  picture,
  input = {},
  key = html`<p class="key"></p>`,
  said,
  controls,
  commands,
}) {
  const onDown = (/** @type {PointerEvent} */ event) => {
    touch = event.pointerType === "mouse" ? undefined : event;
  };
  const onUp = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const [across, along] = touch ? [clientX - touch.clientX, clientY - touch.clientY] : [0, 0];
    const id = across < 0 ? "next" : "previous";
    if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(along))) invoke(id, commands[id]);
  };
  return html`<section class="stage" aria-label="Board">
    <div class="subject" @pointerdown=${onDown} @pointerup=${onUp}>${board(picture, input)}${key}</div>
    ${throttled(() => caption(said))}
    <div class="controls">${controls}${squarePicker(input)}</div>
  </section>`;
}
