// What stands round every view: the tabs, the control for n, and the tools.

import { COMMANDS } from "../core/commands.js";
import { isLessonAlone, LESSON } from "../core/lesson.js";
import { isOn, state } from "../core/state.js";
import { openView, VIEWS } from "../core/views.js";
import { tabLink } from "../core/visits.js";
import { button, menu } from "./controls.js";
import { html, icon } from "./html.js";
import { sizeControl } from "./size.js";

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

const tabs = () => html`<nav aria-label="Views">${Object.keys(VIEWS).map(tab)}</nav>`;

/** All that present mode puts away, or the lesson on a small screen. */
function moreMenu() {
  const view = openView();
  const tools = () => [
    tool("share", "Share"),
    isOn("present") ? "" : tool("present", "Present"),
    button({ help: { ...COMMANDS.help, text: "Help" } }, "help"),
  ];
  const content = () => html`${tabs()}
    ${isLessonAlone() ? html`<div class="row">${view.controls()}</div>` : ""}
    <div class="row">${sizeControl()}${tools()}</div>${view.options?.()}`;
  return menu("more", "Views and options", (isOpen) => (isOpen ? content() : ""), "more");
}

function presentersTools() {
  const canFillScreen = document.fullscreenEnabled && !document.fullscreenElement;
  return [
    canFillScreen ? button(COMMANDS, "full-screen") : "",
    button(COMMANDS, "stop-presenting"),
  ];
}

export function header() {
  if (!isOn("present") && !isLessonAlone()) {
    return html`<header class="top"><h1>N-Queens</h1>${tabs()}${sizeControl()}
      <div class="tools">${tool("share", "Share")}${tool("present", "Present")}${button(COMMANDS, "help")}</div>
    </header>`;
  }
  return html`<header class="top brief"><h1>N-Queens</h1>${isLessonAlone() ? LESSON.heading() : ""}
    <div class="tools">${moreMenu()}
      ${isLessonAlone() ? button(LESSON.commands, "lesson-close") : presentersTools()}</div>
  </header>`;
}
