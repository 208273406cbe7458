// Keeps the address bar and the browser's history in step with the page.

import * as v from "valibot";
import { record } from "./storage.js";

/**
 * How a link came to be followed: by a control of the page, by Back or Forward, by a reload, or from
 * outside.
 * @typedef {"page" | "history" | "reload" | "outside"} Source
 */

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
/** Marks the entries that the page has been on, which tells Back from a link that is typed. */
const VISITED = "visited";

/** `latest` is what the page stood for, and `stale` what the address bar may have shown instead. */
const stored = record(
  "address",
  v.object({ first: v.string(), latest: v.string(), stale: v.array(v.string()) }),
);

/** The hash that the page was first opened with: in a frame, that of its `src`. */
let first = location.hash;
/** The hash that the page stands for. */
let wanted = location.hash;
/** Whether that is to be a new entry. */
let isNewEntry = false;
/** The hash that the address bar shows, and the one that it showed before. */
let shown = location.hash;
let shownBefore = "";
/** When the whole burst is available again. */
let refilledAt = 0;
let changedAt = Number.NEGATIVE_INFINITY;
let runEndsAt = 0;
let timer = 0;
/** @type {(hash: string, source: Source) => void} */
let follow;

const isAddressStale = () => wanted !== shown || history.state !== VISITED;

/** @param {number} allowance How much of the burst this write may use up. */
const msUntilWrite = (allowance) => refilledAt - performance.now() - (allowance - 1) * REFILL_MS;

function write() {
  clearTimeout(timer);
  // If the address has just been changed from outside, that change wins.
  if (location.hash !== shown || !isAddressStale()) return;
  refilledAt = Math.max(refilledAt, performance.now()) + REFILL_MS;
  try {
    history[isNewEntry ? "pushState" : "replaceState"](VISITED, "", wanted);
    isNewEntry = false;
    shownBefore = shown;
    shown = location.hash;
  } catch {
    // The limit is shared with earlier loads of the tab and, in a frame, with the page round it.
    timer = window.setTimeout(write, 2 * REFILL_MS);
  }
}

/**
 * Rewrites the current entry, as soon as Safari's limit allows.
 * @param {string} hash
 * @param {boolean} isPlaying Play leaves the burst for its end.
 */
export function replaceAddress(hash, isPlaying) {
  const now = performance.now();
  if (hash !== wanted) {
    const isInRun = !isPlaying && now - changedAt < RUN_MS;
    runEndsAt = isInRun ? now + RUN_MS : now;
    changedAt = now;
    wanted = hash;
  }
  stored.write({ first, latest: wanted, stale: [shown, shownBefore] });
  clearTimeout(timer);
  if (!isAddressStale()) return;
  const allowance = isPlaying ? 1 : BURST - KEPT_FOR_ENTRIES;
  const delay = Math.max(msUntilWrite(isNewEntry ? BURST : allowance), runEndsAt - now, 0);
  // Never within the drawing of a step, which it would hold up.
  timer = window.setTimeout(write, delay);
}

/** Says that the next change starts a run, so that its write holds up none of the others. */
export function startRun() {
  changedAt = performance.now();
}

/**
 * Goes to a link, as a new entry.
 * @param {string} hash
 */
export function navigate(hash) {
  // Back has to find the entry that is left as it last was.
  if (msUntilWrite(BURST - 1) <= 0) write();
  wanted = hash;
  isNewEntry = hash !== shown;
  if (msUntilWrite(BURST) <= 0) write();
  follow(hash, "page");
}

/**
 * Goes to a link, in place of the current entry.
 * @param {string} hash
 */
export function navigateInPlace(hash) {
  follow(hash, "page");
}

/** @param {MouseEvent} event */
function followClickedLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const href = link?.getAttribute("href");
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!href?.startsWith("#") || wantsNewTab) return;
  event.preventDefault();
  navigate(href);
}

/**
 * What was stored by the load that this one repeats, if any. A reload asks for the address as it
 * then was, which a held key can have left behind. A frame is reloaded with its parent from its
 * `src`, and is not told that this is a reload.
 */
function earlierLoad() {
  const [load] = performance.getEntriesByType("navigation");
  const isReload = load instanceof PerformanceNavigationTiming && load.type === "reload";
  const isFramed = window.parent !== window;
  const earlier = isReload || isFramed ? stored.read() : undefined;
  if (!earlier) return undefined;
  const isRepeated = isReload && [earlier.latest, ...earlier.stale].includes(shown);
  return isRepeated || (isFramed && shown === earlier.first) ? earlier : undefined;
}

/**
 * Follows the address now, and whenever it changes.
 * @param {typeof follow} followLink
 */
export function watchAddress(followLink) {
  follow = followLink;
  addEventListener("hashchange", () => {
    shown = location.hash;
    wanted = shown;
    isNewEntry = false;
    follow(wanted, history.state === VISITED ? "history" : "outside");
  });
  addEventListener("click", followClickedLink);
  const earlier = earlierLoad();
  first = earlier?.first ?? shown;
  if (earlier) follow(earlier.latest, "reload");
  else follow(shown, "outside");
}
