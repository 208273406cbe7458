// Count: how many are there, and why does it get so hard? Its state, and all that a person can do.

/** @import { Costs, Levels } from "#glue" */
/** @import { Task } from "../../core/runner.js" */
/** @import { Commands } from "../../core/invoke.js" */
/** @import { Run } from "./saved.js" */
import { MAX_COUNTED } from "#limits";
import { isCancelled, startBackground, stopBackground } from "../../core/runner.js";
import { redrawProgress, state } from "../../core/state.js";
import { sharedThread, Thread } from "../../engine/thread.js";
import { range } from "../../ui/html.js";
import { restoreRun, saveRun } from "./saved.js";

/** Up to this n a count starts by itself. */
export const MAX_AUTOMATIC = 17;
/** Below this n a count is over before another worker has started. */
const MIN_SHARED = 15;
/** A hidden tab counts on, and may be discarded without notice, so a count is saved this often. */
const SAVE_EVERY_MS = 1000;
/** Closing the tab asks first if it would lose a count that takes longer than this. */
const WORTH_KEEPING_MS = 60_000;
export const CORES = navigator.hardwareConcurrency || 2;

export const count = {
  /** By n. Leaving the view stops a count, and coming back finds it. @type {(Run | undefined)[]} */
  runs: [],
  /** By n: whether the count waits to be resumed, however short it is. @type {boolean[]} */
  isPaused: [],
  /** By n: why a saved count was dropped. @type {string[]} */
  dropped: [],
  /** By n: what Cancel took away. @type {(Run | undefined)[]} */
  cancelled: [],
  /** Whether the count on show was saved when that was last tried. */
  survivesReload: true,
  workers: CORES,
  /** By n: about how long the count takes one worker. @type {number[]} */
  countMs: [],
  /** By n: about how long the textbook search takes. @type {number[]} */
  searchMs: [],
  /** From n = 1, as far as the largest n that has been shown. @type {Costs[]} */
  costs: [],
  /** @type {Levels | undefined} */
  levels: undefined,
};

/** Kept between counts, warmed up. @type {Thread[]} */
const threads = [];

/**
 * From 0 to 1.
 * @param {Run | undefined} run
 */
export function progressOf(run) {
  if (!run) return 0;
  const jobsLeft = run.shares.reduce((sum, { start, end }) => sum + end - start, 0);
  return 1 - jobsLeft / run.jobs;
}

export function status() {
  const run = count.runs[state.n];
  if (run?.isDone) return "done";
  if (state.working.count) return "running";
  return run ? "paused" : "ready";
}

/**
 * About how long the whole count takes; 0 if that is not known yet.
 * @param {number} n
 */
export function expectedMs(n) {
  const run = count.runs[n];
  const estimated = (count.countMs[n] ?? run?.estimatedMs ?? 0) / count.workers;
  const progress = progressOf(run);
  if (!run || progress === 0) return estimated;
  // Early progress says little, so the estimate gives way to it gradually.
  const trust = estimated ? Math.min(1, 5 * progress) : 1;
  return trust * (run.ms / progress) + (1 - trust) * estimated;
}

/**
 * @param {number} n
 * @param {Run | undefined} run
 */
function setRun(n, run) {
  count.runs[n] = run;
  save(n);
}

/** @param {number} n */
function save(n) {
  count.survivesReload = saveRun(n, count.runs[n]);
}

/**
 * @param {Task} task
 * @param {number} n
 * @returns {Promise<Run>}
 */
async function newRun(task, n) {
  const shares = await task.call("countShares", n);
  const jobs = Math.max(...shares.map(({ end }) => end));
  return {
    shares,
    jobs,
    solutions: 0,
    distinct: 0,
    ms: 0,
    estimatedMs: count.countMs[n] ?? 0,
    isDone: false,
  };
}

/** @param {number} n */
function threadsFor(n) {
  if (n < MIN_SHARED) return [sharedThread];
  for (const thread of threads.splice(count.workers)) thread.stop();
  while (threads.length < count.workers) threads.push(new Thread());
  return threads;
}

/**
 * Each worker takes the next share when it has finished its last.
 * @param {Task} task
 * @param {number} n
 * @param {Run} run
 */
function runShares(task, n, run) {
  const waiting = [...run.shares];
  const msBefore = run.ms;
  let savedAt = performance.now();

  /** @param {Thread} thread */
  async function work(thread) {
    let ms = msBefore;
    for (let share = waiting.shift(); share; share = waiting.shift()) {
      while (share.start < share.end) {
        const batch = await task.on(thread)("countBatch", n, share.start, share.end);
        ms += batch.ms;
        share.start = batch.next;
        run.solutions += batch.solutions;
        run.distinct += batch.distinct;
        run.ms = Math.max(run.ms, ms);
        redrawProgress();
        if (performance.now() - savedAt < SAVE_EVERY_MS) continue;
        save(n);
        savedAt = performance.now();
      }
    }
  }
  return Promise.all(threadsFor(n).map(work));
}

/** @param {Task} task */
async function countToEnd(task) {
  const { n } = state;
  const run = count.runs[n] ?? (await newRun(task, n));
  setRun(n, run);
  await runShares(task, n, run);
  try {
    await task.call("confirmCount", n, run.solutions, run.distinct);
  } catch (error) {
    // Nothing of a wrong count is shown, or kept.
    if (!isCancelled(error)) setRun(n, undefined);
    throw error;
  }
  setRun(n, { ...run, shares: [], isDone: true });
}

function start() {
  stopBackground("estimate");
  count.isPaused[state.n] = false;
  count.cancelled[state.n] = undefined;
  startBackground("count", countToEnd);
}

function pause() {
  stopBackground("count");
  count.isPaused[state.n] = true;
  save(state.n);
}

function estimate() {
  const { n } = state;
  startBackground("estimate", async (task) => {
    count.countMs[n] ??= await task.call("estimateCount", n);
  });
}

/** @param {number} workers */
export function setWorkers(workers) {
  count.workers = workers;
  if (status() === "running") start();
}

export function loadLevels() {
  return startBackground("levels", async (task) => {
    count.levels ??= await task.call("levels", state.n);
  });
}

export function timeSearch() {
  const { n } = state;
  return startBackground("search-time", async (task) => {
    count.searchMs[n] ??= await task.call("estimateSearch", n);
  });
}

/** @type {Commands} */
export const commands = {
  start: {
    label: "Start or pause",
    keys: [" "],
    enabled: () => state.n <= MAX_COUNTED && status() !== "done",
    run() {
      count.dropped[state.n] = "";
      if (status() === "running") pause();
      else start();
    },
  },
  again: {
    label: "Count again",
    enabled: () => status() === "done",
    run() {
      setRun(state.n, undefined);
      start();
    },
  },
  stop: { label: "Pause", enabled: () => status() === "running", run: pause },
  discard: {
    label: "Cancel",
    enabled: () => status() === "running" || status() === "paused",
    run() {
      pause();
      count.cancelled[state.n] = count.runs[state.n];
      setRun(state.n, undefined);
      if (state.n > MAX_AUTOMATIC) estimate();
    },
  },
  "undo-discard": {
    label: "Undo Cancel",
    enabled: () => status() === "ready" && count.cancelled[state.n],
    run: () => setRun(state.n, count.cancelled[state.n]),
  },
};

/** @param {number} n */
function restore(n) {
  const { run, dropped = "" } = restoreRun(n);
  count.dropped[n] = dropped;
  if (!run) return;
  count.runs[n] = run;
  count.isPaused[n] = true;
}

/** @param {Task} task */
export async function open(task) {
  const { n } = state;
  if (n > MAX_AUTOMATIC && n <= MAX_COUNTED) save(n);
  const missing = range(n).slice(count.costs.length);
  const costs = await Promise.all(missing.map((i) => task.call("costs", i + 1)));
  count.costs = [...count.costs, ...costs];

  if (state.unfolded.levels) loadLevels();
  if (state.unfolded.method) timeSearch();
  if (n > MAX_COUNTED || status() === "done" || status() === "running") return;
  if (n > MAX_AUTOMATIC) estimate();
  else if (!count.isPaused[n]) start();
}

export function close() {
  count.levels = undefined;
  count.dropped[state.n] = "";
  if (count.runs[state.n]) save(state.n);
}

// Closing the tab has to ask about a long count, whether or not this view has been opened since.
for (const i of range(MAX_COUNTED)) restore(i + 1);

addEventListener("pagehide", () => state.working.count && save(state.n));

// A reload loses nothing, but the page cannot tell one from the closing of its tab.
addEventListener("beforeunload", (event) => {
  const wouldLose = count.runs.some(
    (run, n) => run && !run.isDone && expectedMs(n) > WORTH_KEEPING_MS,
  );
  if (!wouldLose) return;
  event.preventDefault();
  // Chrome before version 119 asks only if this is set.
  event.returnValue = true;
});
