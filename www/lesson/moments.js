// The lesson: its steps, the moments of each, and the way through them. Its source is docs/lesson.md.

/** @import { Commands } from "../core/invoke.js" */
/** @import { Part } from "../core/lesson.js" */
import { navigate, navigateInPlace } from "../core/history.js";
import {
  currentLink,
  fromHash,
  linkTo,
  optionFields,
  readSquare,
  shownLink,
} from "../core/link.js";
import { setSpeed } from "../core/play.js";
import { state, update } from "../core/state.js";
import { openView } from "../core/views.js";
import { fieldsBeforeLesson } from "../core/visits.js";
import { readWhole } from "../text/numbers.js";

/** @typedef {{lesson: number, moment: number}} Place Both count from 1. */

/** The options that decide which picture a view shows. */
const PICTURE_OPTIONS = ["code", "tree", "pruned", "predict", "bug", "numbers", "distinct"];
/** The keys of a link that say where a view is. */
const PLACE_KEYS = ["k", "step", "queens", "completion"];

/** Every moment of the lesson, in order. @type {Place[]} */
const PLACES = LESSON_STEPS.flatMap(({ moments }, step) =>
  moments.map((_, moment) => ({ lesson: step + 1, moment: moment + 1 })),
);

/** @param {Place} place */
const momentAt = ({ lesson, moment }) => LESSON_STEPS[lesson - 1].moments[moment - 1];

/** @param {URLSearchParams} params */
export function readPlace(params) {
  const step = params.get("lesson");
  if (step === null) return { lesson: 0, moment: 1, link: "" };
  const lesson = Number(readWhole(step, "The lesson’s step", 1, LESSON_STEPS.length));
  const moments = LESSON_STEPS[lesson - 1].moments.length;
  const moment = Number(readWhole(params.get("moment") ?? "1", "The step’s moment", 1, moments));
  return { lesson, moment, link: momentAt({ lesson, moment }).link };
}

/** Where the lesson is, or is about to be, so that no press of a quick run is lost. */
const latestPlace = () => readPlace(fromHash(currentLink()));

/**
 * Another step is a new entry for Back; another moment is not.
 * @param {Place} place
 */
function goTo(place) {
  const fields = { view: undefined, n: undefined, ...place };
  const link = linkTo(state.view, { ...fields, moment: place.moment > 1 && place.moment });
  if (place.lesson === latestPlace().lesson) navigateInPlace(link);
  else navigate(link);
}

/**
 * @param {number} moments Negative for earlier ones.
 * @returns {Place | undefined}
 */
function placeAfter(moments) {
  const { lesson, moment } = latestPlace();
  const index = PLACES.findIndex((place) => place.lesson === lesson && place.moment === moment);
  return PLACES[index + moments];
}

/** Whether the view, n and panels are those of a moment of this step: by default, the current one. */
function showsStepsPicture(moment = state.moment) {
  if (!state.lesson) return false;
  const wanted = fromHash(momentAt({ lesson: state.lesson, moment }).link);
  const { commands } = openView();
  /** @param {string} key */
  const hasOption = (key) => state.options[key] === (wanted.get(key) ?? commands[key]?.values?.[0]);
  const isSameView = wanted.get("view") === state.view && wanted.get("n") === `${state.n}`;
  return isSameView && PICTURE_OPTIONS.every(hasOption);
}

/** Whether the board is still where the current moment put it. One that plays may move on. */
function showsMomentsPlace() {
  const { link, play } = momentAt(state);
  const wanted = fromHash(link);
  const shown = fromHash(shownLink());
  return Boolean(play) || PLACE_KEYS.every((key) => wanted.get(key) === shown.get(key));
}

/**
 * What the lesson has to say about the picture on show: the moment's text; the step's, once the
 * board has been moved by hand; nothing, over another view, n or panel.
 */
export function lessonText() {
  if (!showsStepsPicture()) return "";
  const own = showsMomentsPlace() && momentAt(state).text;
  // The step's sentence was written for the panels of its first moment.
  if (!own && !showsStepsPicture(1)) return "";
  const text = own || LESSON_STEPS[state.lesson - 1].text;
  return openView().reword?.(text) ?? text;
}

export const isSpeaking = () => showsStepsPicture() && showsMomentsPlace();

/** @param {Part} part */
export function isIntroduced(part) {
  return !showsStepsPicture() || momentAt(state).subject.split(", ").includes(part);
}

/** @param {boolean} isFromStart */
export function enter(isFromStart) {
  if (!showsStepsPicture()) return;
  const { point, play } = momentAt(state);
  update({
    pointed: point ? { square: readSquare(point, state.n) } : undefined,
    isHovering: false,
  });
  setSpeed(play ?? 1);
  if (play && isFromStart) openView().commands.play.run?.();
}

/** @param {number} moments */
function moveBy(moments) {
  const place = placeAfter(moments);
  if (place) goTo(place);
}

/** The lesson's own picture goes with it. One that the visitor has gone to, or made, stays. */
function leave() {
  const here = { ...openView().place(), ...optionFields() };
  const hasOwnQueens = Boolean(here.queens) && !isSpeaking();
  const fields = showsStepsPicture() && !hasOwnQueens ? fieldsBeforeLesson() : here;
  navigate(linkTo(state.view, { ...fields, lesson: false, moment: false }));
}

/** @type {Commands} */
export const commands = {
  "lesson-on": {
    label: "Next moment of the lesson",
    enabled: () => placeAfter(1),
    run: () => moveBy(1),
  },
  "lesson-back": {
    label: "Previous moment of the lesson",
    icon: "previous",
    enabled: () => placeAfter(-1),
    run: () => moveBy(-1),
  },
  "lesson-step-on": {
    label: "Next step of the lesson",
    keys: ["n"],
    enabled: () => latestPlace().lesson > 0 && latestPlace().lesson < LESSON_STEPS.length,
    run: () => goTo({ lesson: latestPlace().lesson + 1, moment: 1 }),
  },
  "lesson-step-back": {
    label: "Previous step of the lesson",
    keys: ["Shift+n"],
    enabled: () => latestPlace().lesson > 1,
    run: () => goTo({ lesson: latestPlace().lesson - 1, moment: 1 }),
  },
  "lesson-return": { label: "Return to it", run: () => moveBy(0) },
  "lesson-close": {
    label: "Leave the lesson",
    icon: "conflict",
    run: leave,
  },
};
