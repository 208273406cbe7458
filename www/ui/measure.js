// Tells the state how much room the layout gives an element, for pictures that are drawn to fit.

import { ref } from "lit-html/directives/ref.js";
import { state, update } from "../core/state.js";

/** lit-html knows a reference by its function, so each name keeps one. */
const references = new Map();

/** @param {string} name */
function observerFor(name) {
  const observer = new ResizeObserver(([{ contentRect, target }]) => {
    const { width, height } = contentRect;
    const room = { width, height, em: Number.parseFloat(getComputedStyle(target).fontSize) };
    // An element that is hidden, as all are on paper, keeps its last size.
    if (width === 0 || JSON.stringify(room) === JSON.stringify(state.rooms[name])) return;
    update({ rooms: { ...state.rooms, [name]: room } });
  });
  /** @param {Element | undefined} element */
  return (element) => (element ? observer.observe(element) : observer.disconnect());
}

/**
 * `<div ${measured("tree")}>` keeps that element's size in `state.rooms.tree`, which is undefined
 * until the first layout. The element's size must not depend on what is drawn in it.
 * @param {string} name
 */
export function measured(name) {
  if (!references.has(name)) references.set(name, observerFor(name));
  return ref(references.get(name));
}
