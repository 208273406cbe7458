// lit-html's template tags, made safe for a browser's translation, and small helpers for templates.
//
// Translation replaces text nodes, and lit-html would go on writing to the ones that it made.
// So text that changes is given a new node.

import * as lit from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { speed } from "../core/play.js";
import { state } from "../core/state.js";

/** No one reads text that changes at this many steps a second. */
const UNREADABLE_SPEED = 1000;
const THROTTLE_MS = 100;

/** @type {WeakMap<TemplateStringsArray, boolean[]>} */
const textPlacesByTemplate = new WeakMap();

/**
 * Which of a template's values stand between tags, and not within one.
 * @param {TemplateStringsArray} strings
 */
function textPlaces(strings) {
  let places = textPlacesByTemplate.get(strings);
  if (!places) {
    places = strings.map((_, i) => {
      const before = strings.slice(0, i + 1).join("");
      return before.lastIndexOf("<") <= before.lastIndexOf(">");
    });
    textPlacesByTemplate.set(strings, places);
  }
  return places;
}

/**
 * @template R
 * @param {(strings: TemplateStringsArray, ...values: unknown[]) => R} tag
 * @returns {typeof tag}
 */
function withFreshText(tag) {
  return (strings, ...values) => {
    const isText = textPlaces(strings);
    // An empty string needs no node, and often takes the place of a panel: see `anewFor`.
    const safeValues = values.map((value, i) =>
      isText[i] && typeof value === "string" && value !== "" ? keyed(value, value) : value,
    );
    return tag(strings, ...safeValues);
  };
}

export const html = withFreshText(lit.html);
export const svg = withFreshText(lit.svg);

/**
 * Makes new elements whenever the key changes. lit-html's `keyed` does too, but it does not release
 * the `ref`s in what it replaces, and so none of those elements is ever freed.
 * @param {string} key
 * @param {unknown} content
 */
export function anewFor(key, content) {
  return repeat(
    [content],
    () => key,
    () => content,
  );
}

/**
 * For text: during the fastest play it is drawn only ten times a second.
 * @param {() => unknown} draw
 */
export function throttled(draw) {
  if (!state.playing || speed() < UNREADABLE_SPEED) return draw();
  return guard([Math.floor(performance.now() / THROTTLE_MS)], draw);
}

/**
 * One of the icons in `index.html`.
 * @param {string} name
 */
export function icon(name) {
  return html`<svg class="icon" aria-hidden="true"><use href="#${name}" /></svg>`;
}

/**
 * A class attribute: `classes("board", glides && "glide")`.
 * @param {...unknown} names Those that are falsy are left out.
 */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * 0, 1, …, n − 1.
 * @param {number} n
 */
export const range = (n) => Array.from({ length: n }, (_, i) => i);
