// What stands round every view: the tabs, the control for n, the tools, messages, and the lesson.

import { nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { MAX_N } from "#limits";
import { COMMANDS, resize } from "../commands.js";
import { linkBackTo } from "../link.js";
import { grouped, readWhole } from "../numbers.js";
import { showError } from "../runner.js";
import { isOn, state, update } from "../state.js";
import { VIEWS } from "../views/index.js";
import { button, focusView, invoke } from "./controls.js";
import { html, icon } from "./html.js";

/** Long enough to type "16" without passing through n = 1. */
const TYPING_PAUSE_MS = 600;

let typing = 0;

/** Whether the box for n is finished with, so that this key is meant for the page. @param {string} key */
export function isSizeReady(key) {
  if (state.typedN === undefined) return !/^[ +=-]$/.test(key) || getSelection()?.type !== "Range";
  return key !== " " && /^\s*([1-9]|[12]\d|3[0-2])\s*$/.test(state.typedN);
}

export function commitSize() {
  clearTimeout(typing);
  if (state.typedN === undefined) return;
  try {
    resize(Number(readWhole(state.typedN, "n", 1, MAX_N)));
    update({ typedN: undefined });
  } catch (error) {
    showError(error);
  }
}

function sizeControl() {
  const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    update({ typedN: target.value });
    clearTimeout(typing);
    if (target.value.trim()) typing = window.setTimeout(commitSize, TYPING_PAUSE_MS);
  };
  const onKey = (/** @type {KeyboardEvent} */ { key }) => {
    const id = { ArrowUp: "larger", ArrowDown: "smaller" }[key];
    if (id) invoke(id, COMMANDS[id]);
    if (key === "Enter") focusView();
  };
  const onBlur = () => {
    commitSize();
    update({ typedN: undefined });
  };
  return html`<div class="size"><label for="n" translate="no">n</label>${button(COMMANDS, "smaller")}
    <input id="n" data-part="n" class="number" inputmode="numeric" autocomplete="off"
      title="Board size, from 1 to ${MAX_N}" .value=${live(state.typedN ?? `${state.n}`)}
      @input=${onInput} @keydown=${onKey} @blur=${onBlur}
      @focus=${(/** @type {{target: HTMLInputElement}} */ { target }) => target.select()}>
    ${button(COMMANDS, "larger")}</div>`;
}

/** A fraction has a goal of 1, and needs no figures. */
function wait() {
  if (!state.wait) return "";
  const { label, progress: { done, goal } = { done: 0, goal: undefined } } = state.wait;
  const passed =
    done >= 1 && goal !== 1 ? ` Passed ${grouped(done)}${goal ? ` of ${grouped(goal)}` : ""}` : "";
  return html`<div class="busy" data-part="busy"><span data-part="busy-text">${label + passed}</span>
    <progress aria-label="Progress" value=${goal ? done / goal : nothing}></progress>
    ${button(COMMANDS, "cancel")}</div>`;
}

export function header() {
  const tab = (/** @type {string} */ name) =>
    html`<a href=${linkBackTo(name)} aria-current=${name === state.view ? "page" : "false"}>${VIEWS[name].title}</a>`;
  const tool = (/** @type {string} */ id, /** @type {string} */ text) =>
    button(COMMANDS, id, {
      content: html`${icon(`${COMMANDS[id].icon}`)}<span class="wide-only">${text}</span>`,
    });
  const fill =
    document.fullscreenEnabled && !document.fullscreenElement
      ? button(COMMANDS, "full-screen")
      : "";
  const controls = isOn("present")
    ? html`<div class="tools">${fill}${button(COMMANDS, "stop-presenting")}</div>`
    : html`<nav aria-label="Views">${Object.keys(VIEWS).map(tab)}</nav>${sizeControl()}
      <div class="tools">${tool("share", "Share")}${tool("present", "Present")}${button(COMMANDS, "help")}</div>`;
  return html`<header class="top"><h1>N-Queens</h1>${controls}
    <p class="alert" data-part="alert" role="alert">${state.error}</p>${wait()}
  </header>`;
}

export function lessonBar() {
  if (!state.lesson) return "";
  const { title, text } = LESSON[state.lesson - 1];
  return html`<section class="lesson" aria-label="Lesson">
    <p data-part="lesson" aria-live="polite"><strong>${`${title}. `}</strong>${text}</p>
    <div class="row">${button(COMMANDS, "lesson-back")}<span>${`${state.lesson} of ${LESSON.length}`}</span>
      ${button(COMMANDS, "lesson-on", { kind: "primary" })}${button(COMMANDS, "lesson-close")}</div>
  </section>`;
}
