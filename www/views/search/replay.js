// "How was this found?": plays the steps that lead to a solution, and stops on it.

/** @import { Board } from "#glue" */
/** @import { Task } from "../../core/runner.js" */
import { play } from "../../core/play.js";
import { fetchFrame, move } from "./moves.js";
import { search } from "./state.js";

const SECONDS = 10;
/** All 982 steps to the first solution of n = 8. More would be a blur. */
const MOST_STEPS = 1000;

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

  const shownStep = () => search.frame?.step ?? end;
  /** @param {number} steps */
  const onBy = (steps) => (/** @type {Task} */ turn) =>
    move({ step: Math.min(shownStep() + steps, end) })(turn);
  play(onBy, () => shownStep() >= end, Math.max(Math.round((end - start) / SECONDS), 1));
}
