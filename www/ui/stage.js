// The board with its key, and the narration: the lesson's sentence or the caption.

/** @import { Picture } from "./board/drawing.js" */
/** @import { Commands } from "../core/invoke.js" */
/** @import { Input } from "./board/grid.js" */
import { noChange } from "lit-html";
import { invoke } from "../core/invoke.js";
import { isLessonAlone, LESSON } from "../core/lesson.js";
import { speed } from "../core/play.js";
import { isOn, state } from "../core/state.js";
import { unbroken } from "../text/words.js";
import { board } from "./board/grid.js";
import { html, icon, throttled } from "./html.js";
import { swipeOf } from "./pointing.js";

/**
 * @typedef {object} Caption
 * @property {string} text
 * @property {string} [lead] In bold, before the text.
 * @property {"now" | "conflict" | "success"} [tone]
 * @property {string} [spoken] For screen readers, in place of a text that keeps changing.
 */

/** @param {Caption} caption */
export const sentence = ({ lead, text }) => (lead ? `${lead} ${text}` : text);

/**
 * During play only the slowest speeds are read out; otherwise the caption at which play stops.
 * @param {Caption} said
 */
function caption(said) {
  const { text, lead, tone, spoken } = said;
  const isReadOut = !state.playing || speed() <= 1;
  return html`<div class="caption-box" ?hidden=${LESSON.isSpeaking()}>
    <p class="caption ${tone ?? ""}" data-part="caption">${tone ? icon(tone) : ""}<span><strong
      .textContent=${lead ? unbroken(`${lead} `) : ""}></strong><span .textContent=${unbroken(text)}></span
      ></span></p>
    <p class="unseen" data-part="announcement" aria-live="polite" aria-atomic="true"
      .textContent=${isReadOut ? (spoken ?? sentence(said)) : noChange}></p>
  </div>`;
}

/** For where a view would have it. If the lesson has the whole page, it stands above the stage. */
export const lessonSentence = () => (isLessonAlone() ? "" : LESSON.sentence());

/**
 * @param {Caption} said
 * @param {unknown} [below]
 */
export function narration(said, below = "") {
  return html`<div class="narration">${lessonSentence()}${throttled(() => caption(said))}${below}</div>`;
}

/**
 * @param {object} parts
 * @param {Picture} parts.picture
 * @param {Input} [parts.input]
 * @param {Commands} parts.commands A swipe runs their `next` or `previous`.
 */
export function subject({ picture, input = {}, commands }) {
  /** @param {PointerEvent} event */
  function onPointerUp(event) {
    const id = swipeOf(event);
    if (!id) return;
    // Where the lesson's buttons take the transport's place, they take its swipe too.
    const ofLesson = id === "next" ? "lesson-on" : "lesson-back";
    if (isLessonAlone()) invoke(ofLesson, LESSON.commands[ofLesson]);
    else invoke(id, commands[id]);
  }
  return html`<div class="subject" @pointerup=${onPointerUp}>${board(picture, input)}</div>`;
}

export function lessonLink() {
  if (state.lesson || isOn("present")) return "";
  return html`<a class="button" data-part="start-lesson" href="#lesson=1">Take the lesson</a>`;
}
