// First, previous, play, next, last, speed, and the slider: the same in every view that steps.

/** @import { Action } from "../core/runner.js" */
/** @import { Commands } from "../core/invoke.js" */
import { noChange } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { startRun } from "../core/address.js";
import { play, setSpeed, speed } from "../core/play.js";
import { pause, pauseAndMove, startMove } from "../core/runner.js";
import { state } from "../core/state.js";
import { grouped } from "../text/numbers.js";
import { button, dropdown } from "./controls.js";
import { html } from "./html.js";
import { measured } from "./measure.js";

/**
 * Where a view is.
 * @typedef {object} Place
 * @property {boolean} [atStart]
 * @property {boolean} [atEnd]
 * @property {boolean} [noLast] The last cannot be jumped to.
 * @property {boolean} [noPlay]
 * @property {number} [position] From 0 to `length`.
 * @property {number} [length] Without it there is no slider.
 * @property {string} [text] The position in words, after the noun.
 * @property {string} [longestText] Room is kept for it, so that the slider keeps its length.
 * @property {string} [noun] In place of the stepper's.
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
/** Closer marks on the slider read as a barcode. */
const LEAST_MARK_GAP_PX = 6;

/**
 * A play may have a speed of its own.
 * @param {number[]} rates
 */
const withPresentSpeed = (rates) => [...new Set([...rates, speed()])].sort((a, b) => a - b);

/** @param {number} rate */
function rateName(rate) {
  if (rate === Number.POSITIVE_INFINITY) return "Fastest";
  return rate < 1 ? `1 per ${1 / rate} s` : `${grouped(rate)} per s`;
}

/**
 * @param {Stepper} stepper
 * @returns {Commands}
 */
export function transportCommands({ rates = RATES, place, step, end }) {
  // During a move, the place on show is not the one that the next move will start from.
  const canGoBack = () => !place().atStart || state.moving;
  const canGoOn = () => !place().atEnd || state.moving;
  const isPlayOver = () => Boolean(place().atEnd || place().noPlay);
  /** @param {number} offset */
  function changeSpeed(offset) {
    const offered = withPresentSpeed(rates);
    const rate = offered[offered.indexOf(speed()) + offset];
    if (rate) setSpeed(rate);
  }
  return {
    previous: {
      label: "Previous",
      icon: "previous",
      keys: ["ArrowLeft", "PageUp"],
      enabled: canGoBack,
      run: () => pauseAndMove(step(-1)),
    },
    next: {
      label: "Next",
      icon: "next",
      keys: ["ArrowRight", "PageDown"],
      enabled: canGoOn,
      run: () => pauseAndMove(step(1)),
    },
    first: {
      label: "First",
      icon: "first",
      keys: ["Home"],
      enabled: canGoBack,
      run: () => startMove(end(false)),
    },
    last: {
      label: "Last",
      icon: "last",
      keys: ["End"],
      enabled: () => canGoOn() && !place().noLast,
      run: () => startMove(end(true)),
    },
    play: {
      label: "Play or pause",
      keys: [" "],
      enabled: () => canGoOn() && !place().noPlay,
      run: () => (state.playing ? pause() : play(step, isPlayOver)),
    },
    faster: { label: "Faster", keys: ["+", "="], run: () => changeSpeed(1) },
    slower: { label: "Slower", keys: ["-"], run: () => changeSpeed(-1) },
  };
}

/** @param {Stepper} stepper */
export function slider({ noun, place, scrub }) {
  const { position = 0, length, text = "", marks = [], noun: named = noun } = place();
  if (!length || !scrub) return "";
  /** @param {{target: HTMLInputElement}} event */
  const onInput = ({ target }) => {
    startRun();
    startMove(scrub(target.valueAsNumber));
  };
  const room = state.rooms.slider;
  function ticks() {
    const closest = Math.min(...marks.slice(1).map((mark, i) => mark - marks[i]));
    const areApart = room && length && (room.width * closest) / length >= LEAST_MARK_GAP_PX;
    return areApart ? marks.map((mark) => `M${mark} 0v1`).join("") : "";
  }
  // A thumb that is being dragged is ahead of the position, and must not be pulled back to it.
  const value = state.moving && !state.playing ? noChange : live(`${position}`);
  return html`<svg class="marks" viewBox="0 0 ${length} 1" preserveAspectRatio="none"
      aria-hidden="true"><path d=${guard([marks, room], ticks)} /></svg>
    <input type="range" data-part="slider" aria-label="${noun} slider" aria-valuetext="${named} ${text}"
      max=${length} .value=${value} @input=${onInput} ${measured("slider")}>`;
}

/**
 * The slider, with the position in words.
 * @param {Stepper} stepper
 */
export function timeline(stepper) {
  const { text = "", longestText = text, noun = stepper.noun } = stepper.place();
  return html`<div class="timeline">
    <div class="track">${slider(stepper)}</div>
    <span class="position" data-part="position" data-noun="${noun} " data-longest=${longestText}
      ><span><span class="wide-only">${text && `${noun} `}</span>${text}</span></span>
  </div>`;
}

/**
 * @param {Stepper} stepper
 * @param {Commands} commands
 */
export function transport({ rates = RATES }, commands) {
  const face = state.playing ? { label: "Pause", icon: "pause" } : { label: "Play", icon: "play" };
  const play = { ...commands.play, ...face };
  const offered = withPresentSpeed(rates);
  /** @param {number} index */
  const chooseSpeed = (index) => setSpeed(offered[index]);
  return html`<div class="transport">
    ${button(commands, "first")}${button(commands, "previous")}
    ${button({ play }, "play", { kind: state.lesson ? "" : "primary" })}
    ${button(commands, "next")}${button(commands, "last")}
    ${dropdown("speed", "Speed", offered.map(rateName), offered.indexOf(speed()), chooseSpeed)}
  </div>`;
}
