// Runs actions, and owns their order, progress, cancelling and errors.
//
// An action changes the state only after its calls have returned, and a call never returns once
// its action is cancelled. So an error or a cancel leaves the last good state, with nothing to undo.

/** @import { Progress } from "#glue" */
/** @import { Call, Thread } from "./engine/thread.js" */
import { pageThread, sharedThread } from "./engine/thread.js";
import { redrawProgress, state, update } from "./state.js";

/**
 * @typedef {object} Task
 * @property {Call} call Calls the engine in the views' worker.
 * @property {(thread: Thread, onProgress?: (progress: Progress) => void) => Call} on The same in any worker.
 */
/** @typedef {(task: Task) => unknown} Action */

/** A move that ends sooner than this shows no wait, so that the page does not flicker. */
const WAIT_MS = 80;
/** Up to this n every call is brief, so the first board does not wait for a worker. */
const MAX_IN_PAGE = 8;
/** A hidden tab gets no frames; on coming back, play must not rush to catch up. */
const LONGEST_FRAME_MS = 100;

let moves = new AbortController();
let lastMove = Promise.resolve();
/** @type {Map<string, AbortController>} */
const backgrounds = new Map();
let plays = 0;

/** @param {unknown} error */
export const isCancelled = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {unknown} error */
export const showError = (error) =>
  update({ error: error instanceof Error ? error.message : `${error}` });

/** @param {Action} action @param {AbortSignal} signal @param {(progress: Progress) => void} [report] */
async function attempt(action, signal, report) {
  /** @type {Task["on"]} */
  const on = (thread, onProgress = report) => thread.caller(signal, onProgress);
  try {
    if (!signal.aborted)
      await action({
        call: on(!state.hasPainted && state.n <= MAX_IN_PAGE ? pageThread : sharedThread),
        on,
      });
  } catch (error) {
    if (isCancelled(error)) return;
    pause();
    showError(error);
  }
}

/** @param {Progress} progress */
export function reportProgress(progress) {
  if (!state.wait) return;
  state.wait.progress = progress;
  redrawProgress();
}

/** Makes a move after those that are under way, so that no key press is lost. @param {Action} action */
export function queue(action, label = "Searching…") {
  const { signal } = moves;
  state.moves++;
  lastMove = lastMove.then(async () => {
    const waiting = setTimeout(() => signal.aborted || update({ wait: { label } }), WAIT_MS);
    await attempt(action, signal, reportProgress);
    clearTimeout(waiting);
    if (--state.moves === 0) update({ wait: undefined });
    else redrawProgress();
  });
  return lastMove;
}

/** Makes a move instead of those that are under way. @param {Action} action @param {string} [label] */
export function run(action, label) {
  cancelMoves();
  return queue(action, label);
}

export function cancelMoves() {
  // With no reason given, the browser would make an error and collect its stack.
  moves.abort("cancelled");
  moves = new AbortController();
  update({ wait: undefined, playing: false, opening: false });
}

/** Starts work that no one waits for, in place of any with this name. @param {string} name @param {Action} action */
export async function background(name, action) {
  stopBackground(name);
  const controller = new AbortController();
  backgrounds.set(name, controller);
  state.working[name] = true;
  await attempt(action, controller.signal);
  if (!controller.signal.aborted) stopBackground(name);
}

/** @param {string} name */
export function stopBackground(name) {
  backgrounds.get(name)?.abort();
  if (state.working[name]) update({ working: { ...state.working, [name]: false } });
}

export function stopAllBackground() {
  for (const name of backgrounds.keys()) stopBackground(name);
}

export const pause = () => state.playing && update({ playing: false });

/**
 * Steps once a frame, by as many steps as have fallen due.
 * @param {(steps: number) => Action} step @param {() => number} rate Steps a second. @param {() => boolean} isOver
 */
export async function play(step, rate, isOver) {
  const mine = ++plays;
  update({ playing: true });
  let due = 1;
  for (let last = performance.now(); state.playing && mine === plays; ) {
    // Asked for before the step, so that a step that runs late does not cost a further frame.
    const frame = new Promise(requestAnimationFrame);
    if (due >= 1) await queue(step(Math.min(Math.floor(due), 2 ** 30)));
    if (isOver()) return pause();
    await frame;
    const now = performance.now();
    due = (due % 1 || 0) + (rate() * Math.min(Math.max(now - last, 1), LONGEST_FRAME_MS)) / 1000;
    last = now;
  }
}
