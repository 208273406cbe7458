// lit-html's template tags, made safe for a browser's translation.
//
// Translation replaces text nodes, and lit-html would go on writing to the ones that it made.
// So text that changes is given a new node.

import * as lit from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { state } from "../state.js";

/** For each template, which of its values stand between tags. @type {WeakMap<TemplateStringsArray, boolean[]>} */
const betweenTags = new WeakMap();

/**
 * @template R
 * @param {(strings: TemplateStringsArray, ...values: unknown[]) => R} tag
 * @returns {typeof tag}
 */
function withFreshText(tag) {
  return (strings, ...values) => {
    const isText =
      betweenTags.get(strings) ??
      values.map((_, i) => !/<[^>]*$/.test(strings.slice(0, i + 1).join("")));
    betweenTags.set(strings, isText);
    return tag(
      strings,
      ...values.map((value, i) =>
        isText[i] && typeof value === "string" ? keyed(value, value) : value,
      ),
    );
  };
}

export const html = withFreshText(lit.html);
export const svg = withFreshText(lit.svg);

/** For text, which no one reads at 1,000 steps a second: then only every 100 ms. @param {() => unknown} draw */
export const throttled = (draw) =>
  state.playing && state.speeds[state.view] >= 1000
    ? guard([Math.floor(performance.now() / 100)], draw)
    : draw();

/** One of the icons in `index.html`. @param {string} name */
export const icon = (name) =>
  html`<svg class="icon" aria-hidden="true"><use href="#${name}" /></svg>`;

/** 0, 1, …, n − 1. @param {number} n */
export const range = (n) => Array.from({ length: n }, (_, i) => i);
