// Back, Forward and reloads. The address is written late, so each history entry has an id, and
// under that id the tab keeps the link that the entry was left at.

import * as v from "valibot";
import { currentEntry, replaceAddress, setEntry, shownEntry } from "./address.js";
import { hasNewSource, IS_FRAMED } from "./frame.js";
import { record } from "./storage.js";

/**
 * How a link came to be followed: by a control of the page, by Back or Forward, by a reload, or from
 * outside.
 * @typedef {"page" | "history" | "reload" | "outside"} Source
 */

/**
 * A frame adds no entries, since Back belongs to the page round it. Its one id is fixed, since it is
 * reloaded with that page from its `src`, with no history.
 */
const FRAME_ENTRY = "frame";

/** By id. Where storage is blocked, these alone are known. @type {Map<string, string>} */
const links = new Map();
const listener = { follow: /** @type {(hash: string, source: Source) => void} */ (() => {}) };

const newId = () => (IS_FRAMED ? FRAME_ENTRY : `${Math.random()}`);
/** @param {string} entry */
const recordOf = (entry) => record(`entry ${entry}`, v.string());

/**
 * Keeps the link to what is on show: in the tab at once, and in the address soon.
 * @param {string} hash
 * @param {boolean} isPlaying
 */
export function keepLink(hash, isPlaying) {
  const { entry } = currentEntry();
  if (links.get(entry) !== hash) recordOf(entry).write(hash);
  links.set(entry, hash);
  replaceAddress(hash, isPlaying);
}

/**
 * Goes to a link, as a new entry.
 * @param {string} hash
 */
export function navigate(hash) {
  if (hash !== currentEntry().hash) setEntry(newId(), hash, !IS_FRAMED);
  listener.follow(hash, "page");
}

/**
 * Goes to a link, in place of the current entry.
 * @param {string} hash
 */
export function navigateInPlace(hash) {
  listener.follow(hash, "page");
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
 * Opens an entry as it was left or, if the page has not been on it, at its address.
 * @param {string | undefined} entry
 * @param {"history" | "reload"} source
 */
function arrive(entry, source) {
  const left = entry && (links.get(entry) ?? recordOf(entry).read());
  const hash = left ?? location.hash;
  setEntry(entry ?? newId(), hash, false);
  listener.follow(hash, left ? source : "outside");
}

/**
 * Follows the address now, and whenever it changes.
 * @param {typeof listener.follow} follow
 */
export function watchAddress(follow) {
  listener.follow = follow;
  // Two entries may have one address, and then no `hashchange` tells of the move between them.
  addEventListener("popstate", () => {
    // Its records are named after its source, and were read as it loaded.
    if (hasNewSource()) location.reload();
    else arrive(IS_FRAMED ? undefined : shownEntry(), "history");
  });
  addEventListener("click", followClickedLink);
  arrive(IS_FRAMED ? FRAME_ENTRY : shownEntry(), "reload");
}
