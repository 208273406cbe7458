// Writes the address bar and the browser's history, no faster than Safari allows.

import { GIVEN_LINK, IS_FRAMED } from "./frame.js";

// Safari 16 throws after 100 history writes in 30 seconds. These allow 97: a burst of 36, and then
// one every half second.
const BURST = 36;
const REFILL_MS = 500;
/** Steps leave this much of the burst for new entries. */
const KEPT_FOR_ENTRIES = 8;
/**
 * Changes closer together than this are a run, as when the slider is dragged. Only its end is
 * written, since a write costs about as much as a step.
 */
const RUN_MS = 100;

const address = {
  /** The hash that the page stands for, and the id of its history entry. */
  hash: "",
  entry: "",
  /** Whether that entry has still to be added. */
  isNewEntry: false,
  /** When the whole burst is available again. */
  refilledAt: 0,
  changedAt: Number.NEGATIVE_INFINITY,
  runEndsAt: 0,
  timer: 0,
  /** The hash that the address bar was last known to show. */
  shown: location.hash,
};

/**
 * The id of the entry that the browser is on, if the page has been there.
 * @returns {string | undefined}
 */
export const shownEntry = () => history.state?.entry;

/** @param {number} allowance How much of the burst this write may use up. */
function msUntilWrite(allowance) {
  return address.refilledAt - performance.now() - (allowance - 1) * REFILL_MS;
}

const isStale = () => address.hash !== address.shown || address.entry !== shownEntry();

function write() {
  const { hash, entry, isNewEntry } = address;
  clearTimeout(address.timer);
  // If the address has just been changed from outside, that change wins.
  if (location.hash !== address.shown || !isStale()) return;
  address.refilledAt = Math.max(address.refilledAt, performance.now()) + REFILL_MS;
  const marks = { entry, given: IS_FRAMED ? GIVEN_LINK : undefined };
  try {
    history[isNewEntry ? "pushState" : "replaceState"](marks, "", hash);
    Object.assign(address, { isNewEntry: false, shown: location.hash });
  } catch {
    // The limit is shared with earlier loads of the tab and, in a frame, with the page round it.
    address.timer = window.setTimeout(write, 2 * REFILL_MS);
  }
}

/**
 * Rewrites the current entry, as soon as Safari's limit allows.
 * @param {string} hash
 * @param {boolean} isPlaying Play leaves the burst for its end.
 */
export function replaceAddress(hash, isPlaying) {
  const now = performance.now();
  if (hash !== address.hash) {
    const isInRun = !isPlaying && now - address.changedAt < RUN_MS;
    Object.assign(address, { hash, changedAt: now, runEndsAt: isInRun ? now + RUN_MS : now });
  }
  clearTimeout(address.timer);
  if (!isStale()) return;
  const forSteps = isPlaying ? 1 : BURST - KEPT_FOR_ENTRIES;
  const allowance = address.entry === shownEntry() ? forSteps : BURST;
  const delay = Math.max(msUntilWrite(allowance), address.runEndsAt - now, 0);
  // Never within the drawing of a step, which it would hold up.
  address.timer = window.setTimeout(write, delay);
}

/** Says that the next change starts a run, so that its write holds up none of the others. */
export function startRun() {
  address.changedAt = performance.now();
}

/**
 * Gives the page another history entry: one to be added, or the one that the browser has gone to.
 * @param {string} entry
 * @param {string} hash
 * @param {boolean} isNewEntry
 */
export function setEntry(entry, hash, isNewEntry) {
  clearTimeout(address.timer);
  Object.assign(address, { entry, hash, isNewEntry, shown: location.hash });
  if (entry !== shownEntry() && msUntilWrite(BURST) <= 0) write();
}

export const currentEntry = () => ({ entry: address.entry, hash: address.hash });
