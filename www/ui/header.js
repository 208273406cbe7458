// What stands round every view: the tabs, the control for n, the tools, and messages.

/** @import { Wait } from "../core/state.js" */
import { nothing } from "lit-html";
import { COMMANDS } from "../core/commands.js";
import { isOn, state } from "../core/state.js";
import { VIEWS } from "../core/views.js";
import { tabLink } from "../core/visits.js";
import { grouped } from "../text/numbers.js";
import { button } from "./controls.js";
import { html, icon } from "./html.js";
import { sizeControl } from "./size.js";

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

/** @param {string} name */
function tab(name) {
  return html`<a href=${tabLink(name)} aria-current=${name === state.view ? "page" : "false"}
    >${VIEWS[name].title}</a>`;
}

/**
 * @param {string} id
 * @param {string} text
 */
function tool(id, text) {
  const content = html`${icon(`${COMMANDS[id].icon}`)}<span class="wide-only">${text}</span>`;
  return button(COMMANDS, id, { content });
}

function tools() {
  if (!isOn("present")) {
    return [tool("share", "Share"), tool("present", "Present"), button(COMMANDS, "help")];
  }
  const canFillScreen = document.fullscreenEnabled && !document.fullscreenElement;
  return [
    canFillScreen ? button(COMMANDS, "full-screen") : "",
    button(COMMANDS, "stop-presenting"),
  ];
}

export function header() {
  const tabs = () => html`<nav aria-label="Views">${Object.keys(VIEWS).map(tab)}</nav>`;
  return html`<header class="top">
    <h1>N-Queens</h1>${isOn("present") ? "" : tabs()}${sizeControl()}
    <div class="tools">${tools()}</div>
    <div class="messages">
      <p class="alert" data-part="alert" role="alert">${state.error}</p>
      ${waitBox(state.wait, "cancel")}${waitBox(state.saving, "cancel-saving")}
    </div>
  </header>`;
}
