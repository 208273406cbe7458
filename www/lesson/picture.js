// The lesson's sentence, and the buttons that lead through it.

/** @import { Lesson } from "../core/lesson.js" */
import { remoteCommands } from "../core/present.js";
import { state } from "../core/state.js";
import { button } from "../ui/controls.js";
import { html, icon, range } from "../ui/html.js";
import { commands, enter, isIntroduced, isSpeaking, lessonText, readPlace } from "./moments.js";

/**
 * "3 of 12", over a bar with a part for each moment of the step.
 * @param {number} moments
 */
function progress(moments) {
  const parts = range(moments).map((i) => html`<i class=${i < state.moment ? "done" : ""}></i>`);
  return html`<span class="lesson-place">${`${state.lesson} of ${LESSON_STEPS.length}`}
    <span role="img" aria-label="Moment ${state.moment} of ${moments}">${parts}</span></span>`;
}

function sentence() {
  if (!state.lesson) return "";
  const { title } = LESSON_STEPS[state.lesson - 1];
  const wayBack = button(commands, "lesson-return", { kind: "link" });
  return html`<p class="lesson" data-part="lesson"><strong>${`${title}. `}</strong
    >${lessonText() || html`The lesson waits at another picture. ${wayBack}`}</p>`;
}

/** They outlast each view, so it is from here that a screen reader is told the sentence. */
function controls() {
  if (!state.lesson) return "";
  const offered = { ...commands, ...remoteCommands() };
  const next = { kind: "primary", content: html`Next${icon("next")}` };
  return html`<section class="lesson-controls" aria-label="Lesson">
    ${button(offered, "lesson-close")}${progress(LESSON_STEPS[state.lesson - 1].moments.length)}
    ${button(offered, "lesson-back")}${button(offered, "lesson-on", next)}
    <p class="unseen" aria-live="polite">${state.opening ? "" : lessonText()}</p>
  </section>`;
}

/** @type {Lesson} */
export const lesson = { commands, readPlace, enter, isSpeaking, isIntroduced, sentence, controls };
