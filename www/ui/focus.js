// Where the focus goes when no control wants it, or when the one that had it has gone.

/** Text boxes are left out: they would take the keys that follow. */
const CONTROLS = "a[href], button:not([tabindex='-1']), select, summary, input[type=checkbox]";

/** Rests the focus on the view as a whole, where every key is a shortcut. */
export function focusView() {
  document.querySelector("main")?.focus({ preventScroll: true });
}

/**
 * A handler for `mousedown`. A click must not take the focus, or keys would no longer step.
 * @param {Event} event
 */
export const keepFocus = (event) => event.preventDefault();

/** @param {Element} group */
function controlsIn(group) {
  /** @type {NodeListOf<HTMLElement>} */
  const controls = group.querySelectorAll(CONTROLS);
  return [...controls];
}

/**
 * Draws. If that takes away the control with the focus, its neighbour gets it: the control that
 * now stands in its place, or else the last before it.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  const group = focused?.closest(".stage, .controls, .top");
  const index = group ? controlsIn(group).indexOf(/** @type {HTMLElement} */ (focused)) : -1;
  draw();
  if (!focused || focused.isConnected || document.activeElement !== document.body) return;
  const controls = group?.isConnected && index >= 0 ? controlsIn(group) : [];
  const candidates = [...controls.slice(index), ...controls.slice(0, index).reverse()];
  const neighbour = candidates.find((control) => control.offsetWidth > 0);
  if (neighbour) neighbour.focus({ preventScroll: true });
  else focusView();
}
