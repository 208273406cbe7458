// First, previous, play, next, last, speed, and the slider: the same in every view that steps.

/** @import { Action } from "../runner.js" */
/** @import { Commands } from "./controls.js" */
import { noChange } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { grouped } from "../numbers.js";
import { pause, play, queue, run } from "../runner.js";
import { state, update } from "../state.js";
import { button, list } from "./controls.js";
import { html } from "./html.js";

/**
 * Where a view is.
 * @typedef {object} Place
 * @property {boolean} [atStart]
 * @property {boolean} [atEnd]
 * @property {boolean} [noLast] The last cannot be jumped to.
 * @property {boolean} [noPlay]
 * @property {number} [position] From 0 to `length`.
 * @property {number} [length] Without it there is no slider.
 * @property {string} [text] The position in words.
 * @property {number[]} [marks] Positions to mark on the slider.
 */

/**
 * @typedef {object} Stepper
 * @property {string} noun What is stepped through.
 * @property {number[]} [rates] Steps a second.
 * @property {() => Place} place
 * @property {(steps: number) => Action} step
 * @property {(last: boolean) => Action} end
 * @property {(position: number) => Action} [scrub]
 */

const RATES = [0.5, 1, 3, 15, 60];

const rate = () => state.speeds[state.view] ?? 1;

/** @param {number} rate */
function rateName(rate) {
  if (rate === Number.POSITIVE_INFINITY) return "Fastest";
  return rate < 1 ? `1 per ${1 / rate} s` : `${grouped(rate)} per s`;
}

/** @param {number | undefined} rate */
const setRate = (rate) => rate && update({ speeds: { ...state.speeds, [state.view]: rate } });

/** A move that the person asks for stops play, and waits its turn. @param {Action} action */
export function moveOn(action) {
  pause();
  queue(action);
}

/** @param {Stepper} stepper @returns {Commands} */
export function transportCommands({ rates = RATES, place, step, end }) {
  // While moves are queued, the place on show is not the one that the next will start from.
  const canGoBack = () => !place().atStart || state.moves > 0;
  const canGoOn = () => !place().atEnd || state.moves > 0;
  return {
    previous: {
      label: "Previous",
      icon: "previous",
      keys: ["ArrowLeft", "PageUp"],
      enabled: canGoBack,
      run: () => moveOn(step(-1)),
    },
    next: {
      label: "Next",
      icon: "next",
      keys: ["ArrowRight", "PageDown"],
      enabled: canGoOn,
      run: () => moveOn(step(1)),
    },
    first: {
      label: "First",
      icon: "first",
      keys: ["Home"],
      enabled: canGoBack,
      run: () => run(end(false)),
    },
    last: {
      label: "Last",
      icon: "last",
      keys: ["End"],
      enabled: () => canGoOn() && !place().noLast,
      run: () => run(end(true)),
    },
    play: {
      label: "Play or pause",
      keys: [" "],
      enabled: () => canGoOn() && !place().noPlay,
      run: () =>
        state.playing ? pause() : play(step, rate, () => Boolean(place().atEnd || place().noPlay)),
    },
    faster: {
      label: "Faster",
      keys: ["+", "="],
      run: () => setRate(rates[rates.indexOf(rate()) + 1]),
    },
    slower: { label: "Slower", keys: ["-"], run: () => setRate(rates[rates.indexOf(rate()) - 1]) },
  };
}

/** @param {Stepper} stepper @param {unknown} [instead] Stands in the slider's place where there is none. */
export function timeline({ noun, place, scrub }, instead = "") {
  const { position = 0, length, text = "", marks = [] } = place();
  const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    scrub && run(scrub(target.valueAsNumber));
  // Wide enough for the longest text that it will hold, so that the slider keeps its length.
  const characters = text.length + (length ? grouped(length).length - grouped(position).length : 0);
  const slider =
    () => html`<svg class="marks" viewBox="0 0 ${length} 1" preserveAspectRatio="none" aria-hidden="true">
      <path d=${marks.map((mark) => `M${mark} 0v1`).join("")} /></svg>
    <input type="range" data-part="slider" aria-label="${noun} slider" aria-valuetext=${text} max=${length}
      .value=${state.moves > 0 && !state.playing ? noChange : live(`${position}`)} @input=${onInput}>`;
  return html`<div class="timeline"><div class="track">${length ? slider() : instead}</div>
    <span data-part="position" .style=${`min-width: ${0.92 * characters}ch`}>${text}</span></div>`;
}

/** @param {Stepper} stepper @param {Commands} commands */
export function transport({ rates = RATES }, commands) {
  const play = {
    ...commands.play,
    label: state.playing ? "Pause" : "Play",
    icon: state.playing ? "pause" : "play",
  };
  return html`<div class="transport">
    ${button(commands, "first")}${button(commands, "previous")}
    ${button({ play }, "play", { kind: "primary" })}
    ${button(commands, "next")}${button(commands, "last")}
    ${list("speed", "Speed", rates.map(rateName), rates.indexOf(rate()), (i) => setRate(rates[i]))}
  </div>`;
}
