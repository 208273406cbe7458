// Keeps counts for the life of the tab, so that a reload loses none.

import { recall, remember } from "../../core/storage.js";

/**
 * A share's `start` advances only when its batch is added, so a batch that is lost is simply run
 * again, and none is counted twice.
 * @typedef {object} Run
 * @property {{start: number, end: number}[]} shares The jobs that are left.
 * @property {number} jobs How many there were at first.
 * @property {number} solutions
 * @property {number} distinct
 * @property {number} ms The time of its busiest worker, so waits and pauses are no part of it.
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

/** @param {number} n */
const keyFor = (n) => `count ${n}`;

/**
 * Writes three lines: a checksum of n and the rest, the build, and the run.
 * @param {number} n
 * @param {Run | undefined} run
 */
export function saveRun(n, run) {
  const body = `${thisBuild()}\n${JSON.stringify(run)}`;
  remember(keyFor(n), run ? `${checksum(n + body)}\n${body}` : "");
}

/**
 * The run that was saved, if any, or else why it was dropped.
 * @param {number} n
 * @returns {{run?: Run, dropped?: string}}
 */
export function restoreRun(n) {
  const text = recall(keyFor(n));
  if (!text) return {};
  const [sum, ...lines] = text.split("\n");
  const isWhole = lines.length === 2 && sum === checksum(n + lines.join("\n"));
  const [build, json] = lines;
  if (isWhole && build === thisBuild()) return { run: JSON.parse(json) };
  saveRun(n, undefined);
  return { dropped: isWhole ? OTHER_BUILD : DAMAGED };
}
