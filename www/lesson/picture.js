// The lesson's sentence, and the buttons that lead through it.

import { isLessonAlone } from "../core/lesson.js";
/** @import { Lesson } from "../core/lesson.js" */
import { remoteCommands } from "../core/present.js";
import { state } from "../core/state.js";
import { unbroken } from "../text/words.js";
import { button } from "../ui/controls.js";
import { html, icon, range } from "../ui/html.js";
import { commands, enter, isIntroduced, isSpeaking, lessonText, readPlace } from "./moments.js";

/** "3 of 12", over a bar with a part for each moment of the step. */
function progress() {
  const moments = LESSON_STEPS[state.lesson - 1].moments.length;
  const parts = range(moments).map((i) => html`<i class=${i < state.moment ? "done" : ""}></i>`);
  return html`<span class="lesson-place">${`${state.lesson} of ${LESSON_STEPS.length}`}
    <span role="img" aria-label="Moment ${state.moment} of ${moments}">${parts}</span></span>`;
}

const title = () => LESSON_STEPS[state.lesson - 1].title;

const heading = () => html`<h2>${title()}</h2>${progress()}`;

/**
 * What stands between backticks is code.
 * @param {string} text
 */
function withCode(text) {
  const parts = text.split("`");
  return parts.map((part, i) =>
    i % 2 ? html`<code translate="no">${part}</code>` : html`${unbroken(part)}`,
  );
}

function sentence() {
  if (!state.lesson) return "";
  const text = lessonText();
  const waiting = html`The lesson waits at another picture. ${button(commands, "lesson-return")}`;
  return html`<p class="lesson" data-part="lesson"><strong ?hidden=${isLessonAlone()}
    >${`${title()}. `}</strong>${text ? withCode(text) : waiting}</p>`;
}

/** They outlast each view, so it is from here that a screen reader is told the sentence. */
function controls() {
  if (!state.lesson) return "";
  const offered = { ...commands, ...remoteCommands() };
  const next = { kind: "primary", content: html`Next${icon("next")}` };
  return html`<section class="lesson-controls" aria-label="Lesson">
    ${isLessonAlone() ? "" : [button(offered, "lesson-close"), progress()]}
    ${button(offered, "lesson-back")}${button(offered, "lesson-on", next)}
    <p class="unseen" aria-live="polite">${state.opening ? "" : lessonText().replaceAll("`", "")}</p>
  </section>`;
}

/** @type {Lesson} */
export const lesson = {
  commands,
  readPlace,
  enter,
  isSpeaking,
  isIntroduced,
  sentence,
  heading,
  controls,
};
