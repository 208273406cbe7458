import * as engine from "../../engine.js";
import { inSlices, keptForLastN } from "./slices.js";

const BATCH_MS = 40;
const ESTIMATE_WALKS = 100_000;

const censusFor = keptForLastN((n) => new engine.Census(n));

/** How many jobs a count is made of. @param {number} n */
export function censusJobs(n) {
  return censusFor(n).jobs();
}

/**
 * Runs some of the jobs from `start` up to `end`.
 * @param {number} n @param {number} start @param {number} end
 * @returns {{next: number, solutions: number, fixed: number}}
 */
export function censusBatch(n, start, end) {
  return censusFor(n).run(start, end, BATCH_MS);
}

/**
 * The nodes at each level of the search tree.
 * @param {number} n
 * @returns {Generator<number, number[]>}
 */
export function* countLevels(n) {
  return yield* inSlices(engine.countLevels(n));
}

/** @param {number} n */
export function estimateLevels(n) {
  return [...engine.estimateLevels(n, ESTIMATE_WALKS)];
}
