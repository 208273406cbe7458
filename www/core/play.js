// Play: steps that follow one another at a chosen speed.

/** @import { Action } from "./runner.js" */
import { pause, queueMove } from "./runner.js";
import { state, update } from "./state.js";

/** A hidden tab gets no frames; on coming back, play must not rush to catch up. */
const LONGEST_FRAME_MS = 100;
/** The engine takes a number of steps as a 32-bit integer. */
const MOST_STEPS = 2 ** 30;

let latestPlay = 0;

const speedKey = () => (state.lesson ? "lesson" : state.view);

/** Steps a second in the open view. */
export const speed = () => (state.playing && state.playSpeed) || (state.speeds[speedKey()] ?? 1);

/** @param {number} stepsPerSecond */
export function setSpeed(stepsPerSecond) {
  update({ speeds: { ...state.speeds, [speedKey()]: stepsPerSecond }, playSpeed: 0 });
}

/**
 * Steps once a frame, by as many steps as have fallen due.
 * @param {(steps: number) => Action} step
 * @param {() => boolean} isOver
 * @param {number} [playSpeed] For this play alone.
 */
export async function play(step, isOver, playSpeed = 0) {
  const thisPlay = ++latestPlay;
  update({ playing: true, playSpeed });
  let stepsDue = 1;
  let lastFrameAt = performance.now();
  while (state.playing && thisPlay === latestPlay) {
    // Asked for before the step, so that a step that runs late does not cost a further frame.
    const frame = new Promise(requestAnimationFrame);
    if (stepsDue >= 1) await queueMove(step(Math.min(Math.floor(stepsDue), MOST_STEPS)));
    if (isOver()) return pause();
    await frame;
    const now = performance.now();
    const elapsedMs = Math.min(Math.max(now - lastFrameAt, 1), LONGEST_FRAME_MS);
    const leftOver = Number.isFinite(stepsDue) ? stepsDue % 1 : 0;
    stepsDue = leftOver + (speed() * elapsedMs) / 1000;
    lastFrameAt = now;
  }
}
