// Keeps counts for the life of the tab, so that a reload loses none.

import * as v from "valibot";
import { record } from "../../core/storage.js";

/**
 * A share's `start` advances only when its batch is added, so a batch that is lost is simply run
 * again, and none is counted twice.
 * @typedef {object} Run
 * @property {{start: number, end: number}[]} shares The jobs that are left.
 * @property {number} jobs How many there were at first.
 * @property {number} solutions
 * @property {number} distinct
 * @property {number} ms The time of its busiest worker, so waits and pauses are no part of it.
 * @property {number} estimatedMs About how long it takes one worker; 0 if it began before that was known.
 * @property {boolean} isDone Whether it has ended, on the published totals.
 */

const DAMAGED = "The saved count was damaged, so it was dropped.";
const OTHER_BUILD = "The saved count was from another version of this page, so it was dropped.";

/**
 * FNV-1a. The browser's own digests are asynchronous, and absent over plain HTTP.
 * @param {string} text
 */
function checksum(text) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return `${hash >>> 0}`;
}

let engineChecksum = "";

/** Another engine may number its jobs otherwise. */
function thisBuild() {
  engineChecksum ||= checksum(engineInPage.wasmText);
  return engineChecksum;
}

/** A run is kept as text, under a checksum of n and that text: a wrong digit would spoil the count. */
const SAVED = v.object({ build: v.string(), sum: v.string(), run: v.string() });

/** @param {number} n */
const recordFor = (n) => record(`count ${n}`, SAVED);

/**
 * Says whether it will outlast a reload.
 * @param {number} n
 * @param {Run | undefined} run
 */
export function saveRun(n, run) {
  if (!run) return recordFor(n).write(undefined);
  const text = JSON.stringify(run);
  return recordFor(n).write({ build: thisBuild(), sum: checksum(n + text), run: text });
}

/**
 * The run that was saved, if any, or else why it was dropped.
 * @param {number} n
 * @returns {{run?: Run, dropped?: string}}
 */
export function restoreRun(n) {
  let dropped = "";
  const saved = recordFor(n).read(() => {
    dropped = DAMAGED;
  });
  if (!saved) return { dropped };
  const isWhole = saved.sum === checksum(n + saved.run);
  if (isWhole && saved.build === thisBuild()) return { run: JSON.parse(saved.run) };
  saveRun(n, undefined);
  return { dropped: isWhole ? OTHER_BUILD : DAMAGED };
}
