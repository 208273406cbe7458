// Keeps the address bar and the browser's history in step with the page.

import { recall, remember } from "./storage.js";

/** Safari throws after 100 history updates in 10 seconds. These allow 80: a burst, then a trickle. */
const BURST = 40;
const REFILL_MS = 250;

/** The hash that the page stands for, and the one that the address bar shows. */
let wanted = location.hash;
let shown = location.hash;
let shownBefore = "";
/** When the whole burst is available again. */
let restedAt = 0;
let timer = 0;
/** @type {(hash: string) => void} */
let follow;

/** @param {"pushState" | "replaceState"} method */
function write(method) {
  restedAt = Math.max(restedAt, performance.now()) + REFILL_MS;
  try {
    history[method](null, "", wanted);
    [shownBefore, shown] = [shown, location.hash];
  } catch {
    // A sandboxed frame may not touch history. The page works on without it.
  }
}

function flush() {
  // If the address has just been changed from outside, that change wins.
  if (location.hash === shown && wanted !== shown) write("replaceState");
}

/**
 * Rewrites the current entry, at once if Safari's limit allows. Play leaves the burst for its end.
 * @param {string} hash @param {boolean} isPlaying
 */
export function replaceAddress(hash, isPlaying) {
  wanted = hash;
  clearTimeout(timer);
  if (wanted === shown) return;
  const delay = restedAt - performance.now() - (isPlaying ? 0 : BURST * REFILL_MS);
  // Never within the drawing of a step, which it would hold up.
  timer = window.setTimeout(flush, Math.max(delay, 0));
}

/** Goes to a link, as a new entry. @param {string} hash */
export function navigate(hash) {
  flush();
  wanted = hash;
  if (hash !== shown) write("pushState");
  follow(hash);
}

/** Follows the address now, and whenever it changes. @param {(hash: string) => void} followLink */
export function watchAddress(followLink) {
  follow = followLink;
  addEventListener("hashchange", () => {
    wanted = shown = location.hash;
    follow(wanted);
  });
  addEventListener("click", (event) => {
    const href = /** @type {Element} */ (event.target).closest?.("a")?.getAttribute("href");
    if (!href?.startsWith("#") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(href);
  });
  // A reload asks for the address as it then was, which a held key can have left behind.
  addEventListener("pagehide", () => remember("address", `${wanted} ${shown} ${shownBefore}`));
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const [latest, ...stale] = load?.type === "reload" ? recall("address").split(" ") : [];
  follow(stale.includes(shown) ? latest : shown);
}
