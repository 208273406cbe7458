// An error, and the progress of work that is waited for.

/** @import { Wait } from "../core/state.js" */
import { nothing } from "lit-html";
import { COMMANDS } from "../core/commands.js";
import { state } from "../core/state.js";
import { grouped } from "../text/numbers.js";
import { unbroken } from "../text/words.js";
import { button } from "./controls.js";
import { html } from "./html.js";

/**
 * @param {Wait | undefined} wait
 * @param {string} cancelId
 */
function waitBox(wait, cancelId) {
  if (!wait) return "";
  const { done = 0, goal } = wait.progress ?? {};
  // A fraction has a goal of 1, and needs no figures.
  const hasFigures = done >= 1 && goal !== 1;
  const ofGoal = goal ? ` of ${grouped(goal)}` : "";
  const text = hasFigures ? `${wait.label} Passed ${grouped(done)}${ofGoal}` : wait.label;
  return html`<div class="busy" data-part="busy"><span data-part="busy-text">${text}</span>
    <progress aria-label="Progress" value=${goal ? done / goal : nothing}></progress>
    ${button(COMMANDS, cancelId)}</div>`;
}

export function messages() {
  return html`<div class="messages">
    <p class="alert" data-part="alert" role="alert">${unbroken(state.error)}</p>
    ${waitBox(state.wait, "cancel")}${waitBox(state.saving, "cancel-saving")}
  </div>`;
}
