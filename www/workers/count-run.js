// One count, shared out among several workers.
//
// The jobs still to do are kept as ranges. A worker stays on one range, because
// neighbouring jobs share tables; with none left, it takes half of the longest.
// A range advances only when its tally is added, so a batch that is lost is
// simply run again, and none is counted twice.

import { sharedThread, Thread } from "./thread.js";

/** @typedef {{next: number, end: number, lentUpTo: number, taken: boolean}} Range */

/** A batch takes some 40 ms. A worker that is silent for this long has died. */
const PATIENCE_MS = 4000;
const MAX_FAILURES = 4;

/** @type {Thread[]} Kept between counts, warmed up. */
const threads = [];

export class CountRun {
  /** @type {"ready" | "running" | "paused" | "done" | "failed"} */
  state = "ready";
  solutions = 0;
  /** Time spent running. */
  ms = 0;
  /** Told after every batch, and when the state changes. */
  onChange = () => {};
  #fixed = 0;
  #jobs = 0;
  /** @type {Range[]} */
  #ranges = [];
  #controller = new AbortController();
  #lastTick = 0;

  /** @param {number} n */
  constructor(n) {
    this.n = n;
  }

  /** From 0 to 1. */
  get progress() {
    const left = this.#ranges.reduce((sum, range) => sum + range.end - range.next, 0);
    return this.#jobs && 1 - left / this.#jobs;
  }

  /** Burnside's lemma: see the engine's `Tally`. */
  get fundamental() {
    return this.#fixed / 8;
  }

  /** Starts or resumes, and settles when the run stops. @param {number} workers */
  async start(workers) {
    this.#controller.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#lastTick = performance.now();
    this.#become("running");
    for (const thread of threads.splice(workers)) thread.stop();
    while (threads.length < workers) threads.push(new Thread());
    try {
      if (this.#jobs === 0) {
        this.#jobs = await sharedThread.run("censusJobs", [this.n], { signal });
        this.#ranges = [{ next: 0, end: this.#jobs, lentUpTo: 0, taken: false }];
      }
      this.#ranges = this.#ranges.map((range) => ({ ...range, lentUpTo: range.next, taken: false }));
      // A small count is over before a second worker has started.
      const needed = this.n < 14 ? [sharedThread] : threads;
      await Promise.all(needed.map((thread) => this.#work(thread, signal)));
      this.#become("done");
    } catch {
      if (signal.aborted) return;
      this.#controller.abort();
      this.#become("failed");
    }
  }

  pause() {
    this.#controller.abort();
    if (this.state === "running") this.#become("paused");
  }

  /** @param {CountRun["state"]} state */
  #become(state) {
    this.state = state;
    this.onChange();
  }

  /** @param {Thread} thread @param {AbortSignal} signal */
  async #work(thread, signal) {
    let failures = 0;
    let batch = 4;
    for (let range = this.#take(); range; range = this.#take()) {
      while (range.next < range.end) {
        range.lentUpTo = Math.min(range.end, range.next + batch);
        const watchdog = setTimeout(() => thread.stop(), PATIENCE_MS * 2 ** failures);
        try {
          const tally = await thread.run("censusBatch", [this.n, range.next, range.lentUpTo], { signal });
          batch = 2 * (tally.next - range.next) + 2;
          failures = 0;
          range.next = tally.next;
          this.#add(tally);
        } catch (error) {
          if (signal.aborted || ++failures > MAX_FAILURES) throw error;
        } finally {
          clearTimeout(watchdog);
        }
      }
    }
  }

  /** @param {{solutions: number, fixed: number}} tally */
  #add({ solutions, fixed }) {
    this.solutions += solutions;
    this.#fixed += fixed;
    const now = performance.now();
    this.ms += now - this.#lastTick;
    this.#lastTick = now;
    this.onChange();
  }

  /** A range that no worker has, split off another's if need be. */
  #take() {
    this.#ranges = this.#ranges.filter((range) => range.next < range.end);
    let range = this.#ranges.find(({ taken }) => !taken);
    if (!range) {
      const spare = (/** @type {Range} */ { end, lentUpTo }) => end - lentUpTo;
      const [longest] = [...this.#ranges].sort((a, b) => spare(b) - spare(a));
      if (!longest || spare(longest) === 0) return undefined;
      const middle = longest.lentUpTo + Math.floor(spare(longest) / 2);
      range = { next: middle, end: longest.end, lentUpTo: middle, taken: false };
      longest.end = middle;
      this.#ranges.push(range);
    }
    range.taken = true;
    return range;
  }
}
