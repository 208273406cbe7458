// The control for n.

import { live } from "lit-html/directives/live.js";
import { MAX_N } from "#limits";
import { COMMANDS, resize } from "../core/commands.js";
import { focusView } from "../core/focus.js";
import { invoke } from "../core/invoke.js";
import { showError } from "../core/runner.js";
import { state, update } from "../core/state.js";
import { readWhole } from "../text/numbers.js";
import { button } from "./controls.js";
import { html } from "./html.js";

/** @typedef {{target: HTMLInputElement}} BoxEvent */

/** Long enough to type "16" without passing through n = 1. */
const TYPING_PAUSE_MS = 600;

let typingTimer = 0;

/**
 * Whether the box for n is finished with, so that this key is meant for the page.
 * @param {HTMLInputElement} box
 * @param {string} key
 */
export function isSizeReady(box, key) {
  if (state.typedN === undefined) {
    const couldStartNumber = [" ", "+", "=", "-"].includes(key);
    const isSelected = box.selectionStart !== box.selectionEnd;
    return !(couldStartNumber && isSelected);
  }
  const typed = state.typedN.trim();
  return key !== " " && /^[1-9]\d?$/.test(typed) && Number(typed) <= MAX_N;
}

export function commitSize() {
  clearTimeout(typingTimer);
  if (state.typedN === undefined) return;
  try {
    resize(Number(readWhole(state.typedN, "n", 1, MAX_N)));
    update({ typedN: undefined });
  } catch (error) {
    showError(error);
  }
}

/** @param {BoxEvent} event */
function onInput({ target }) {
  update({ typedN: target.value });
  clearTimeout(typingTimer);
  if (target.value.trim()) typingTimer = window.setTimeout(commitSize, TYPING_PAUSE_MS);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Enter") focusView();
  const id = { ArrowUp: "larger", ArrowDown: "smaller" }[event.key];
  if (!id) return;
  event.preventDefault();
  invoke(id, COMMANDS[id]);
}

/** @param {BoxEvent} event */
function onFocus({ target }) {
  target.select();
}

function onBlur() {
  commitSize();
  update({ typedN: undefined });
}

export function sizeControl() {
  return html`<div class="size">
    <label for="n" translate="no">n</label>${button(COMMANDS, "smaller")}
    <input id="n" data-part="n" class="number" inputmode="numeric" autocomplete="off"
      title="Board size, from 1 to ${MAX_N}" .value=${live(state.typedN ?? `${state.n}`)}
      @input=${onInput} @keydown=${onKey} @focus=${onFocus} @blur=${onBlur}>
    ${button(COMMANDS, "larger")}
  </div>`;
}
