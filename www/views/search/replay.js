// "How was this found?": plays the steps that lead to a solution, and stops on it.

/** @import { Board } from "#glue" */
/** @import { Task } from "../../core/runner.js" */
import { play } from "../../core/play.js";
import { fetchFrame, move } from "./moves.js";
import { search } from "./state.js";

const SECONDS = 10;
/** All 982 steps to the first solution of n = 8. More would be a blur. */
const MOST_STEPS = 1000;

const shownStep = () => search.frame?.step ?? 0;

/** Plays on to the solution, if the step on show is on the way there. Says whether it is. */
export function resumeReplay() {
  const { start = 0, end = 0 } = search.replay ?? {};
  if (shownStep() < start || shownStep() >= end) return false;
  /** @param {number} steps */
  const onBy = (steps) => (/** @type {Task} */ task) =>
    move({ step: Math.min(shownStep() + steps, end) })(task);
  function isOver() {
    if (shownStep() >= end) search.replay = undefined;
    return !search.replay;
  }
  play(onBy, isOver, Math.max(Math.round((end - start) / SECONDS), 1));
  return true;
}

/**
 * It starts after the solution before, if that is near.
 * @param {Task} task
 * @param {Board} board
 */
export async function replay(task, board) {
  const { step: end } = await fetchFrame(task, 0, { board });
  const back = { steps: -MOST_STEPS, coarse: false, pause: true };
  const earlier = await fetchFrame(task, end, { by: back });
  const start = earlier.kind === "solution" ? earlier.step + 1 : earlier.step;
  await move({ step: start })(task);
  search.replay = { start, end };
  resumeReplay();
}
