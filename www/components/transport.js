// First, previous, play, next, last, speed, and the slider above them.

import { enable, html, icon, onClicks, part, setText } from "../dom.js";
import { grouped } from "../numbers.js";
import { Player } from "../player.js";

/**
 * What a view does when the controls are used.
 * @typedef {object} Moves
 * @property {string} noun What is stepped through.
 * @property {{rates: number[], rate: number}} speed In steps a second. The chosen rate is written back.
 * @property {(forward: boolean, count: number) => Promise<unknown>} step
 * @property {(last: boolean) => void} end
 * @property {(position: number) => void} [scrub]
 * @property {() => void} [cancelled] A long move was cancelled.
 */

/**
 * Where the view is.
 * @typedef {object} Place
 * @property {boolean} atStart
 * @property {boolean} atEnd
 * @property {boolean} [noLast] The last cannot be jumped to.
 * @property {boolean} [noPlay]
 * @property {number} [position] From 0 to `length`.
 * @property {number} [length] Without it the slider is disabled.
 * @property {string} [text] The position in words.
 */

/** @param {number} rate */
function rateLabel(rate) {
  if (rate === Number.POSITIVE_INFINITY) return "Fastest";
  return rate < 1 ? `1 per ${1 / rate} s` : `${grouped(rate)} per s`;
}

export class Transport {
  #root;
  #moves;
  #stepsInFlight = 0;
  /** @type {Place} */
  #place = { atStart: false, atEnd: false };

  /** @param {HTMLElement} root @param {Moves} moves @param {() => void} onPlayChange */
  constructor(root, moves, onPlayChange) {
    this.#root = root;
    this.#moves = moves;
    this.player = new Player(
      (count) => moves.step(true, count),
      () => {
        this.#drawPlayButton();
        onPlayChange();
      },
    );
    this.#drawPlayButton();

    const speed = part(root, "speed", "select");
    const { rates } = moves.speed;
    speed.append(...rates.map((rate) => html("option", {}, rateLabel(rate))));
    const setSpeed = (/** @type {number} */ index) => {
      speed.selectedIndex = Math.max(0, Math.min(rates.length - 1, index));
      this.player.rate = moves.speed.rate = rates[speed.selectedIndex];
    };
    setSpeed(rates.indexOf(moves.speed.rate));
    speed.addEventListener("change", () => setSpeed(speed.selectedIndex));

    const slider = part(root, "slider", "input");
    slider.setAttribute("aria-label", `${moves.noun} slider`);
    slider.addEventListener("input", () => {
      this.pause();
      moves.scrub?.(slider.valueAsNumber);
    });

    const buttons = {
      first: () => this.#end(false),
      previous: () => this.step(false),
      play: () => this.#toggle(),
      next: () => this.step(true),
      last: () => this.#place.noLast || this.#end(true),
    };
    onClicks(root, buttons);
    // A key that is held down must not pile up steps faster than they are drawn.
    const stepKey = (/** @type {boolean} */ forward) => (/** @type {KeyboardEvent} */ event) =>
      (event.repeat && this.#stepsInFlight > 0) || this.step(forward);
    this.keys = {
      ArrowLeft: stepKey(false),
      ArrowRight: stepKey(true),
      PageUp: stepKey(false),
      PageDown: stepKey(true),
      Home: buttons.first,
      End: buttons.last,
      " ": buttons.play,
      "+": () => setSpeed(speed.selectedIndex + 1),
      "=": () => setSpeed(speed.selectedIndex + 1),
      "-": () => setSpeed(speed.selectedIndex - 1),
    };
  }

  pause() {
    this.player.pause();
  }

  /** @param {boolean} forward */
  async step(forward) {
    this.pause();
    this.#stepsInFlight++;
    await this.#moves.step(forward, 1);
    this.#stepsInFlight--;
  }

  /** @param {Place} place */
  update(place) {
    this.#place = place;
    const { atStart, atEnd, noLast, noPlay, position: at = 0, length, text = "" } = place;
    if (atEnd || noPlay) this.pause();
    const enabled = {
      first: !atStart,
      previous: !atStart,
      play: !atEnd && !noPlay,
      next: !atEnd,
      last: !atEnd && !noLast,
    };
    for (const [name, is] of Object.entries(enabled)) enable(part(this.#root, name), is);
    const slider = part(this.#root, "slider", "input");
    slider.disabled = !length;
    slider.max = `${length ?? 0}`;
    slider.value = `${at}`;
    slider.setAttribute("aria-valuetext", text || "unknown");
    const position = part(this.#root, "position");
    setText(position, text);
    const growth = grouped(length ?? 0).length - grouped(at).length;
    position.style.setProperty("--characters", `${text.length + growth}`);
  }

  /** Marks these positions on the slider. @param {number[]} positions @param {number} length */
  mark(positions, length) {
    const marks = positions.map((position) => `M${(position / length).toFixed(4)} 0v1`);
    this.#root.querySelector(".marks path")?.setAttribute("d", marks.join(""));
  }

  /** @param {boolean} last */
  #end(last) {
    this.pause();
    this.#moves.end(last);
  }

  #toggle() {
    if (this.player.playing) this.pause();
    else if (!this.#place.atEnd && !this.#place.noPlay) this.player.play();
  }

  #drawPlayButton() {
    const button = part(this.#root, "play");
    button.setAttribute("aria-label", this.player.playing ? "Pause" : "Play");
    button.replaceChildren(icon(this.player.playing ? "pause" : "play"));
  }
}
