// What a mouse and a finger mean. A mouse points at what it is over. A finger points only by a tap,
// until the next touch or move; a swipe or a scroll points at nothing.

/** @import { Pointed } from "../core/state.js" */
import { state, update } from "../core/state.js";

/** A finger that moves further than this has not tapped. */
const TAP_PX = 10;
const SWIPE_PX = 40;

/** Where the latest press came down, and what was pointed at until then. */
const press = { x: 0, y: 0, pointed: /** @type {Pointed | undefined} */ (undefined) };

/**
 * @param {Pointed | undefined} a
 * @param {Pointed | undefined} b
 */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {Pointed | undefined} pointed
 * @param {boolean} [isHovering]
 */
export function pointAt(pointed, isHovering = false) {
  state.isHovering = isHovering;
  if (!isSame(pointed, state.pointed)) update({ pointed });
}

/**
 * A handler for every `pointerdown` of the page.
 * @param {PointerEvent} event
 */
export function startPress({ clientX, clientY, pointerType }) {
  Object.assign(press, { x: clientX, y: clientY, pointed: state.pointed });
  if (pointerType === "touch") pointAt(undefined);
}

/**
 * A handler for `pointermove`, `pointerleave` and `pointerup`.
 * @template {PointerEvent} E
 * @param {(event: E) => Pointed | undefined} find What is at the event's place.
 * @returns {(event: E) => void}
 */
export function pointing(find) {
  return (event) => {
    const { type, pointerType, clientX, clientY } = event;
    if (pointerType !== "touch") {
      pointAt(type === "pointerleave" ? undefined : find(event), true);
    } else if (type === "pointerup" && Math.hypot(clientX - press.x, clientY - press.y) < TAP_PX) {
      const tapped = find(event);
      pointAt(isSame(tapped, press.pointed) ? undefined : tapped);
    }
  };
}

/**
 * The command that a `pointerup` asks for, if it ends a swipe.
 * @param {PointerEvent} event
 */
export function swipeOf({ clientX, clientY, pointerType }) {
  const across = clientX - press.x;
  const isSwipe = Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(clientY - press.y));
  if (pointerType === "mouse" || !isSwipe) return undefined;
  return across < 0 ? "next" : "previous";
}
