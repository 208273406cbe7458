// Keeps a double click from pressing two different controls.

/** The control that was last clicked, and where it then stood. */
const clicked = {
  control: /** @type {Element | undefined} */ (undefined),
  place: /** @type {string | undefined} */ (undefined),
};

/** @param {Element | undefined} control */
const placeOf = (control) => JSON.stringify(control?.getBoundingClientRect());

/**
 * A handler for every `click` of the page, before any other. If the first click of two has taken its
 * control away, the second is not meant for the one that now stands there.
 * @param {MouseEvent} event
 */
export function dropStrayClick(event) {
  const { target, detail } = event;
  const control = (target instanceof Element && target.closest("a, button, summary")) || undefined;
  const isTwin = control?.getAttribute("data-part") === clicked.control?.getAttribute("data-part");
  if (detail > 1 && !isTwin && placeOf(clicked.control) !== clicked.place) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    Object.assign(clicked, { control, place: placeOf(control) });
  }
}
