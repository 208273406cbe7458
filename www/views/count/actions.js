// Count: how many are there, and why does it get so hard? Its state, and all that a person can do with it.

/** @import { Batch, GrowthRow, Levels } from "#glue" */
/** @import { Task } from "../../runner.js" */
/** @import { Commands } from "../../ui/controls.js" */
import { MAX_COUNTED } from "#limits";
import { sharedThread, Thread } from "../../engine/thread.js";
import { startBackground, stopBackground } from "../../runner.js";
import { redrawProgress, state } from "../../state.js";

/**
 * A share's `start` advances only when its batch is added, so a batch that is lost is
 * simply run again, and none is counted twice.
 * @typedef {{shares: {start: number, end: number}[], jobs: number} & Omit<Batch, "next">} Run
 */

/** Up to this n a count starts by itself. */
const MAX_AUTOMATIC = 17;
/** Below this n a count is over before another worker has started. */
const MIN_SHARED = 14;
/** Leaving the page asks first if it would lose a count that takes longer than this. */
const WORTH_KEEPING_MS = 60_000;
export const CORES = navigator.hardwareConcurrency || 2;

export const count = {
  /** By n. Leaving the view pauses a count, and coming back finds it. @type {(Run | undefined)[]} */
  runs: [],
  workers: CORES,
  /** By n: about how long the count takes one worker, and how long the textbook search takes. @type {number[]} */
  countMs: [],
  /** @type {number[]} */
  searchMs: [],
  /** Of solutions, and of distinct solutions. @type {(bigint | undefined)[] | undefined} */
  published: undefined,
  /** @type {GrowthRow[]} */
  growth: [],
  /** @type {Levels | undefined} */
  levels: undefined,
};

/** Kept between counts, warmed up. @type {Thread[]} */
const threads = [];

/** From 0 to 1. @param {Run} run */
export const progressOf = ({ shares, jobs }) =>
  1 - shares.reduce((left, { start, end }) => left + end - start, 0) / jobs;

export function status() {
  const run = count.runs[state.n];
  if (state.working.count) return "running";
  return !run ? "ready" : progressOf(run) < 1 ? "paused" : "done";
}

/**
 * About how long the whole count takes. Early progress says little, so the estimate gives way to it gradually.
 * @param {number} n
 */
export function expectedMs(n) {
  const run = count.runs[n];
  const estimate = count.countMs[n] / count.workers;
  const progress = run ? progressOf(run) : 0;
  if (!run || progress === 0) return estimate;
  const trust = Number.isNaN(estimate) ? 1 : Math.min(1, 5 * progress);
  return (trust * run.ms) / progress + (1 - trust) * (estimate || 0);
}

/** The time of a count is that of its busiest worker, so waits and pauses are no part of it. @param {Task} task */
async function countOn(task) {
  const { n } = state;
  const shares = count.runs[n]?.shares ?? (await task.call("countShares", n));
  count.runs[n] ??= {
    shares,
    jobs: Math.max(...shares.map(({ end }) => end)),
    solutions: 0,
    distinct: 0,
    ms: 0,
  };
  const run = count.runs[n];
  const [waiting, msBefore] = [[...shares], run.ms];
  /** @param {Thread} thread */
  async function work(thread) {
    let ms = msBefore;
    for (let share = waiting.shift(); share; share = waiting.shift()) {
      while (share.start < share.end) {
        const batch = await task.on(thread)("countBatch", n, share.start, share.end);
        ms += batch.ms;
        share.start = batch.next;
        Object.assign(run, {
          solutions: run.solutions + batch.solutions,
          distinct: run.distinct + batch.distinct,
          ms: Math.max(run.ms, ms),
        });
        redrawProgress();
      }
    }
  }
  for (const thread of threads.splice(count.workers)) thread.stop();
  while (threads.length < count.workers) threads.push(new Thread());
  await Promise.all((n < MIN_SHARED ? [sharedThread] : threads).map(work));
}

function start() {
  stopBackground("estimate");
  if (status() === "done") count.runs[state.n] = undefined;
  startBackground("count", countOn);
}

/** @param {number} workers */
export function setWorkers(workers) {
  count.workers = workers;
  if (status() === "running") start();
}

export const loadLevels = () =>
  startBackground("levels", async (task) => {
    count.levels ??= await task.call("levels", state.n);
  });

const pause = () => stopBackground("count");

/** @type {Commands} */
export const commands = {
  start: {
    label: "Start or pause",
    keys: [" "],
    enabled: () => state.n <= MAX_COUNTED,
    run: () => (status() === "running" ? pause() : start()),
  },
  stop: { label: "Pause", enabled: () => status() === "running", run: pause },
  discard: {
    label: "Cancel",
    enabled: () => status() === "running" || status() === "paused",
    run() {
      pause();
      count.runs[state.n] = undefined;
    },
  },
};

/** @param {Task} task */
export async function open(task) {
  const { n } = state;
  count.published = await task.call("publishedTotals", n);
  if (count.growth.length === 0) count.growth = await task.call("growth");
  count.searchMs[n] ??= await task.call("estimateSearch", n);
  if (state.unfolded.levels) loadLevels();
  if (n <= MAX_AUTOMATIC && (status() === "ready" || status() === "paused")) start();
  else if (n <= MAX_COUNTED && status() === "ready") {
    startBackground("estimate", async (task) => {
      count.countMs[n] ??= await task.call("estimateCount", n);
    });
  }
}

export function close() {
  Object.assign(count, { published: undefined, levels: undefined });
}

addEventListener("beforeunload", (event) => {
  if (!count.runs.some((run, n) => run && progressOf(run) < 1 && expectedMs(n) > WORTH_KEEPING_MS))
    return;
  event.preventDefault();
  // Chrome before version 119 asks only if this is set.
  event.returnValue = true;
});
