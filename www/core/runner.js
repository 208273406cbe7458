// Runs actions, and owns their order, progress, cancelling and errors.
//
// An action changes the state only after its calls have returned, and a call never returns once
// its action is cancelled. So an error or a cancel leaves the last good state, with nothing to undo.
//
// An action is run in one of three ways. A move is what the person waits for; moves are made one at
// a time. Background work adds to the open view. Saving writes a file, whatever else is going on.

/** @import { Progress } from "#glue" */
/** @import { Call, Thread } from "../engine/thread.js" */
/** @import { Options } from "./state.js" */
import { pageThread, sharedThread } from "../engine/thread.js";
import { redrawProgress, state, update } from "./state.js";

/** @typedef {(progress: Progress) => void} ProgressListener */
/**
 * @typedef {object} Task
 * @property {Call} call Calls the engine in the views' worker.
 * @property {(thread: Thread, onProgress?: ProgressListener) => Call} on The same in any worker.
 * @property {Options} options The state's, with any change that this action is to bring about.
 * @property {ProgressListener} report Shows progress that the action works out for itself.
 */
/** @typedef {(task: Task) => unknown} Action */
/** @typedef {{action: Action, label: string, signal: AbortSignal, onEnd: () => void}} Move */

/** A move that ends sooner than this shows no wait, so that the page does not flicker. */
const WAIT_MS = 80;
/** Up to this n every call is brief, so the first board does not wait for a worker. */
const MAX_IN_PAGE = 8;

/** @type {Move[]} */
const queuedMoves = [];
let moves = new AbortController();
let saving = new AbortController();
/** @type {Map<string, AbortController>} */
const backgrounds = new Map();

/** @param {unknown} error */
export function isCancelled(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {unknown} error */
export function showError(error) {
  update({ error: error instanceof Error ? error.message : `${error}` });
}

export function pause() {
  if (state.playing) update({ playing: false });
}

/**
 * Runs an action to its end, and shows its error if it has one.
 * @param {Action} action
 * @param {AbortSignal} signal
 * @param {ProgressListener} [report]
 */
async function perform(action, signal, report = () => {}) {
  /** @type {Task["on"]} */
  const on = (thread, onProgress = report) => thread.caller(signal, onProgress);
  const isFirstBoard = !state.hasPainted && state.n <= MAX_IN_PAGE;
  const call = on(isFirstBoard ? pageThread : sharedThread);
  try {
    await action({ call, on, options: state.options, report });
  } catch (error) {
    if (isCancelled(error)) return;
    pause();
    showError(error);
  }
}

/**
 * @param {"wait" | "saving"} name
 * @returns {ProgressListener}
 */
function showProgressIn(name) {
  return (progress) => {
    const wait = state[name];
    if (!wait) return;
    wait.progress = progress;
    redrawProgress();
  };
}

/**
 * An action that changes options. It finds them in its `task.options`, and the state takes them
 * only if it succeeds.
 * @param {Options} changes
 * @param {Action} action
 * @returns {(task: Task) => Promise<void>}
 */
export function withOptions(changes, action) {
  return async (task) => {
    await action({ ...task, options: { ...task.options, ...changes } });
    state.options = { ...state.options, ...changes };
  };
}

async function makeQueuedMoves() {
  state.moving = true;
  for (let move = queuedMoves.shift(); move; move = queuedMoves.shift()) {
    const { action, label, signal, onEnd } = move;
    const timer = setTimeout(() => update({ wait: { label } }), WAIT_MS);
    if (!state.isHovering) state.pointed = undefined;
    if (!signal.aborted) await perform(action, signal, showProgressIn("wait"));
    clearTimeout(timer);
    if (queuedMoves.length > 0) redrawProgress();
    else update({ moving: false, wait: undefined });
    onEnd();
  }
}

/**
 * Makes a move after those that are under way, so that no key press is lost.
 * @param {Action} action
 * @param {string} [label] Shown if it takes long.
 * @returns {Promise<void>} Settled once it has ended, in whatever way.
 */
export function queueMove(action, label = "Searching…") {
  return new Promise((onEnd) => {
    queuedMoves.push({ action, label, signal: moves.signal, onEnd });
    if (!state.moving) makeQueuedMoves();
  });
}

/**
 * Makes a move instead of those that are under way.
 * @param {Action} action
 * @param {string} [label]
 */
export function startMove(action, label) {
  cancelMoves();
  return queueMove(action, label);
}

/**
 * Stops play, and makes a move in its turn.
 * @param {Action} action
 */
export function pauseAndMove(action) {
  pause();
  return queueMove(action);
}

export function cancelMoves() {
  pause();
  if (!state.moving) return;
  // With no reason given, the browser would make an error and collect its stack.
  moves.abort("cancelled");
  moves = new AbortController();
  state.wait = undefined;
  state.opening = "";
}

export const hasQueuedMoves = () => queuedMoves.length > 0;

/**
 * Starts work that no one waits for, in place of any with this name.
 * @param {string} name
 * @param {Action} action
 */
export async function startBackground(name, action) {
  backgrounds.get(name)?.abort();
  const controller = new AbortController();
  backgrounds.set(name, controller);
  state.working[name] = true;
  await perform(action, controller.signal);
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

/**
 * Starts to write a file. Only its own Cancel stops it: no move does, and no link.
 * @param {Action} action
 * @param {string} label
 */
export async function startSaving(action, label) {
  const { signal } = saving;
  update({ saving: { label } });
  await perform(action, signal, showProgressIn("saving"));
  if (!signal.aborted) update({ saving: undefined });
}

export function cancelSaving() {
  saving.abort();
  saving = new AbortController();
  update({ saving: undefined });
}
