// The code's panel: the choice of program and language, the listing, and its values.

import { invoke } from "../../../core/invoke.js";
import { isLessonAlone, LESSON } from "../../../core/lesson.js";
/** @import { SearchFrame } from "#glue" */
/** @import { Listing } from "../listings/index.js" */
import { isOn, state } from "../../../core/state.js";
import { button, dropdown, menu } from "../../../ui/controls.js";
import { html, throttled } from "../../../ui/html.js";
import { copy } from "../../../ui/share/save.js";
import { commands } from "../actions.js";
import { languagesOf } from "../listings/index.js";
import { PROGRAMS } from "../programs.js";
import { programIdIn, search } from "../state.js";
import { sample } from "./characters.js";
import { listing } from "./listing.js";
import { bugOutput } from "./output.js";
import { values } from "./values.js";

/**
 * @param {"code" | "lang"} option
 * @param {"Program" | "Language"} label
 * @param {{id: string, name: string}[]} choices
 * @param {string} chosen
 */
function choice(option, label, choices, chosen) {
  const names = choices.map(({ name }) => name);
  const index = choices.findIndex(({ id }) => id === chosen);
  /** @param {number} i */
  const choose = (i) => invoke(option, commands[option], choices[i].id);
  return dropdown(label.toLowerCase(), label, names, index, choose);
}

/** @param {Listing} shown */
export function choices({ language }) {
  if (search.bug) return html`<h2>${`${search.program.name}, ${language.name}`}</h2>`;
  const id = programIdIn(state.options);
  const programs = Object.entries(PROGRAMS).map(([id, { name }]) => ({ id, name }));
  return [
    choice("code", "Program", programs, id),
    choice("lang", "Language", languagesOf(id), language.id),
  ];
}

/**
 * @param {"program" | "leetcode"} form
 * @param {string} label
 * @param {() => string} source
 */
function copyButton(form, label, source) {
  const id = `copy-${form}`;
  return button({ [id]: { label, run: () => copy(id, source()) } }, id, { copies: form });
}

/** @param {Listing} shown */
function copyMenu({ program, leetcode }) {
  if (isOn("present") || !LESSON.isIntroduced("actions")) return "";
  return menu("copy", "Copy", () => [
    copyButton("program", "The whole program", () => program(state.n)),
    leetcode ? copyButton("leetcode", "For LeetCode 51", () => leetcode) : "",
  ]);
}

/** @param {Listing} shown */
function header(shown) {
  return html`<header>${choices(shown)}
    <p class="idea quiet" data-part="idea">${search.program.idea}</p>${copyMenu(shown)}</header>`;
}

/**
 * @param {SearchFrame} frame
 * @param {Listing} shown
 */
export function codePanel(frame, shown) {
  // At the end of a run with a bug, its output takes their place.
  const output = frame.isLast && search.output;
  return html`<section class="code-panel" aria-label="Code">
    ${isLessonAlone() ? "" : header(shown)}
    ${throttled(() => listing(frame, shown))}
    ${output ? bugOutput(output) : throttled(() => values(frame))}${sample()}
  </section>`;
}
