// The lesson's sentence, the buttons that lead through it, and the way into it.

import { remoteCommands } from "../core/present.js";
import { isOn, state } from "../core/state.js";
import { button } from "../ui/controls.js";
import { html, icon, range } from "../ui/html.js";
import { LESSON_COMMANDS, lessonText } from "./moments.js";

/**
 * "3 of 12", over a bar with a part for each moment of the step.
 * @param {number} moments
 */
function progress(moments) {
  const parts = range(moments).map((i) => html`<i class=${i < state.moment ? "done" : ""}></i>`);
  return html`<span class="lesson-place">${`${state.lesson} of ${LESSON.length}`}
    <span role="img" aria-label="Moment ${state.moment} of ${moments}">${parts}</span></span>`;
}

export function lessonSentence() {
  if (!state.lesson) return "";
  const { title } = LESSON[state.lesson - 1];
  const wayBack = button(LESSON_COMMANDS, "lesson-return", { kind: "link" });
  return html`<p class="lesson" data-part="lesson"><strong>${`${title}. `}</strong
    >${lessonText() || html`The lesson waits at another picture. ${wayBack}`}</p>`;
}

/** They outlast each view, so it is from here that a screen reader is told the sentence. */
export function lessonControls() {
  if (!state.lesson) return "";
  const commands = { ...LESSON_COMMANDS, ...remoteCommands() };
  const next = { kind: "primary", content: html`Next${icon("next")}` };
  return html`<section class="lesson-controls" aria-label="Lesson">
    ${button(commands, "lesson-close")}${progress(LESSON[state.lesson - 1].moments.length)}
    ${button(commands, "lesson-back")}${button(commands, "lesson-on", next)}
    <p class="unseen" aria-live="polite">${state.opening ? "" : lessonText()}</p>
  </section>`;
}

export function lessonLink() {
  if (state.lesson || isOn("present")) return "";
  return html`<a class="button" data-part="start-lesson" href="#lesson=1">Take the lesson</a>`;
}
