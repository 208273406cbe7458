// What the page needs from the lesson. `main.js` supplies it, so nothing here imports it.

/** @import { Commands } from "./invoke.js" */
import { state } from "./state.js";

/** @typedef {"code" | "values" | "list" | "text" | "gallery" | "class" | "counters" | "actions"} Part */

/**
 * @typedef {object} Lesson
 * @property {Commands} commands
 * @property {(params: URLSearchParams) => {lesson: number, moment: number, link: string}} readPlace
 *   The step and moment that a link names, and that moment's own link. `lesson` is 0 for none.
 * @property {(isFromStart: boolean) => void} enter Does what the moment asks for, once its view is
 *   open. It is told whether the link was the moment's own, and not a place within it.
 * @property {() => boolean} isSpeaking Whether its sentence is about this very picture, so that no
 *   caption is needed.
 * @property {(part: Part) => boolean} isIntroduced Whether to draw a part that it shows only at the
 *   moments that name it.
 * @property {() => unknown} sentence
 * @property {() => unknown} heading In place of the header, on a small screen.
 * @property {() => unknown} controls
 */

export const LESSON = /** @type {Lesson} */ ({});

/** On a small screen the lesson has the whole page, and the page's own controls are put away. */
export const isLessonAlone = () => state.lesson > 0 && !state.isWide;
