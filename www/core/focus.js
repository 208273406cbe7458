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
 * The elements round a control, from the nearest out, each with its place among their controls.
 * @param {Element | null} control
 */
function groupsRound(control) {
  const groups = [];
  const outermost = control?.matches(CONTROLS) && control.closest(".stage, .controls, .top");
  let group = control?.parentElement;
  while (outermost && group && outermost.contains(group)) {
    groups.push({ group, index: controlsIn(group).indexOf(/** @type {HTMLElement} */ (control)) });
    group = group.parentElement;
  }
  return groups;
}

/**
 * The control that now stands in this place, or else the last before it.
 * @param {{group: Element, index: number}} place
 */
function controlNear({ group, index }) {
  const controls = controlsIn(group);
  const candidates = [...controls.slice(index), ...controls.slice(0, index).reverse()];
  return candidates.find((control) => control.offsetWidth > 0);
}

/**
 * Draws. If that takes away the control with the focus, the same command's control gets it, or else
 * its nearest neighbour.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  const groups = groupsRound(focused);
  draw();
  if (!focused || focused.isConnected || document.activeElement !== document.body) return;
  const id = focused.getAttribute("data-part");
  const twin = controlsIn(document.body).find((control) => control.dataset.part === id);
  const neighbour = twin?.offsetWidth ? twin : groups.map(controlNear).find(Boolean);
  if (neighbour) neighbour.focus({ preventScroll: true });
  else focusView();
}
