// The lesson's text, and the buttons that lead through it.

import { state } from "../core/state.js";
import { button } from "../ui/controls.js";
import { html, icon, range } from "../ui/html.js";
import { LESSON_COMMANDS, lessonText, remoteCommands } from "./moments.js";

/**
 * "3 of 12", over a bar with a part for each moment of the step.
 * @param {number} moments
 */
function progress(moments) {
  const parts = range(moments).map((i) => html`<i class=${i < state.moment ? "done" : ""}></i>`);
  return html`<span class="lesson-place">${`${state.lesson} of ${LESSON.length}`}
    <span role="img" aria-label="Moment ${state.moment} of ${moments}">${parts}</span></span>`;
}

export function lessonBar() {
  if (!state.lesson) return "";
  const { title, moments } = LESSON[state.lesson - 1];
  const commands = { ...LESSON_COMMANDS, ...remoteCommands() };
  const elsewhere = () =>
    html`The lesson waits at another picture. ${button(commands, "lesson-return", { kind: "link" })}`;
  const next = { kind: "primary", content: html`Next${icon("next")}` };
  return html`<section class="lesson" aria-label="Lesson">
    <p data-part="lesson" aria-live="polite"><strong>${`${title}. `}</strong
      >${lessonText() || elsewhere()}</p>
    <div class="row">
      ${button(commands, "lesson-back")}${progress(moments.length)}
      ${button(commands, "lesson-on", next)}${button(commands, "lesson-close")}
    </div>
  </section>`;
}
