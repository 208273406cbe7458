// Records that outlast a reload of this tab. Each is written whole when it changes, and checked
// here when it is read. A browser may forbid storage, and it holds about 5 MB.

/** @import { GenericSchema } from "valibot" */
import { parse } from "valibot";
import { frameName, IS_FRAMED } from "./frame.js";
import { showError } from "./runner.js";

/** Frames of one origin share their tab's storage, whichever page holds them. */
const PREFIX = IS_FRAMED ? `n-queens ${frameName()} ` : "n-queens ";

/**
 * What to do about a record that cannot be read.
 * @param {string} what It held.
 */
export const sayDropped = (what) => () =>
  showError(`This tab had kept ${what}, but could not read that back, so it was dropped.`);

/**
 * @template T
 * @param {string} name
 * @param {GenericSchema<T>} shape
 */
export function record(name, shape) {
  const key = PREFIX + name;
  /** @type {string | undefined} */
  let written;

  function storedText() {
    try {
      return sessionStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /**
   * Says whether it was kept.
   * @param {T | undefined} value
   */
  function write(value) {
    const text = JSON.stringify(value);
    if (text !== undefined && text === written) return true;
    written = undefined;
    try {
      // If the new text does not fit, the old one must not stand for it.
      sessionStorage.removeItem(key);
      if (text !== undefined) sessionStorage.setItem(key, text);
    } catch {
      return false;
    }
    written = text;
    return true;
  }

  /** @param {() => void} [onDropped] */
  function read(onDropped) {
    const text = storedText();
    if (text === null) return undefined;
    try {
      return parse(shape, JSON.parse(text));
    } catch {
      write(undefined);
      onDropped?.();
      return undefined;
    }
  }

  return { read, write };
}
