// Sends key presses to the commands, unless the focused control needs them.

import { COMMANDS, tabCommands } from "../core/commands.js";
import { focusView } from "../core/focus.js";
import { invoke } from "../core/invoke.js";
import { LESSON } from "../core/lesson.js";
import { BLANK_KEYS, endBlank, remoteCommands, remoteKeys } from "../core/present.js";
import { isOn, state, update } from "../core/state.js";
import { openView } from "../core/views.js";
import { dropStrayClick } from "./clicks.js";
import { startPress } from "./pointing.js";
import { commitSize, isSizeReady } from "./size.js";

/** By `code`. @type {Record<string, string>} */
const PUNCTUATION = { BracketLeft: "[", BracketRight: "]", Period: "." };
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/** Whether a pointer last moved the focus. If so, Space is not meant for the control that has it. */
let isFocusByPointer = false;

/**
 * What a key types. On a layout that is not Latin, what it would type on the US one.
 * @param {KeyboardEvent} event
 */
function latinKey({ key = "", code = "" }) {
  // Greek and Hebrew have punctuation where Q and W are.
  const isMovedPunctuation = ["KeyQ ;", "KeyQ /", "KeyW '"].includes(`${code} ${key}`);
  // Signs such as £ and § are of the common script, and Latin layouts have them.
  const isOtherScript = /^[^\p{Script=Common}\p{Script=Latin}]+$/u.test(key);
  if (!isOtherScript && !isMovedPunctuation) return key;
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? PUNCTUATION[code] ?? key;
}

/**
 * "b", "Shift+b", "Control+z", "ArrowLeft".
 * @param {KeyboardEvent} event
 */
function nameOf(event) {
  const { shiftKey, ctrlKey, metaKey, altKey } = event;
  const key = latinKey(event);
  // Alt with an arrow is the browser's Back; with a bracket it may be how that is typed.
  if (altKey) return key === "[" || key === "]" ? key : "";
  const control = ctrlKey || metaKey ? "Control+" : "";
  if (!/^[a-z]$/i.test(key)) return control + key;
  return control + (shiftKey ? "Shift+" : "") + key.toLowerCase();
}

/**
 * @param {Element} target
 * @param {string} key
 */
function belongsToControl(target, key) {
  const isVertical = key === "ArrowUp" || key === "ArrowDown";
  if (target.closest("dialog")) return !(isOn("present") && BLANK_KEYS.includes(key));
  if (key === "Escape") return false;
  if (target.matches("textarea")) return true;
  if (target.matches("select") && isVertical) return !isFocusByPointer;
  // A presenter's remote must step even just after a number has been typed.
  if (["PageUp", "PageDown", ...remoteKeys()].includes(key)) return false;
  if (target instanceof HTMLInputElement && target.id === "n") {
    return /^(\d|Delete|Control\+.*)$/.test(key) || !isSizeReady(target, key);
  }
  if (target.matches(".number")) return true;
  const takesSpace = target.matches("button, summary, select, input:not([type=range])");
  return key === " " && takesSpace && !isFocusByPointer;
}

/** @param {string} key */
function commandFor(key) {
  const tables = [remoteCommands(), COMMANDS, LESSON.commands, tabCommands(), openView().commands];
  return tables.flatMap(Object.entries).find(([, { keys }]) => keys?.includes(key));
}

/** @param {Event} event */
const targetOf = ({ target }) => (target instanceof Element ? target : document.body);

/** @param {KeyboardEvent} event */
export function onKeyDown(event) {
  const target = targetOf(event);
  const key = nameOf(event);
  if (key === "Tab") isFocusByPointer = false;
  if (event.defaultPrevented || belongsToControl(target, key)) return;
  const found = commandFor(key);
  if (!found) return;
  event.preventDefault();

  const isEscape = key === "Escape";
  const isTyping = target.matches("textarea, .number");
  const [id, command] = found;
  // A held key must not pile up moves faster than they are drawn, nor blank the screen once more.
  const isTooSoon = event.repeat && (state.moving || id === "blank");
  if (target.matches("#n") && !isEscape) commitSize();
  if (isEscape && state.popup) target.closest("details")?.querySelector("summary")?.focus();
  else if (isTyping || key === " ") focusView();

  const onlyLeavesBox = isEscape && isTyping && !state.popup && !state.wait;
  if (!onlyLeavesBox && !isTooSoon) invoke(id, command);
}

/**
 * While presenting, a remote's keys come before any control's.
 * @param {KeyboardEvent} event
 */
function takeRemoteKey(event) {
  if (!isOn("present")) return;
  const key = nameOf(event);
  // A remote's start button.
  if (key === "F5") event.preventDefault();
  if (state.blank) {
    if (event.repeat || MODIFIERS.includes(event.key)) return event.stopPropagation();
    // The key that brings the page back does nothing else, unless it is the browser's.
    if (!key.startsWith("Control+")) event.preventDefault();
    event.stopPropagation();
    endBlank();
  } else if (isFocusByPointer && /^Arrow(Up|Down)$/.test(key)) {
    event.stopPropagation();
    onKeyDown(event);
  }
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  isFocusByPointer = true;
  startPress(event);
  if (state.popup && !targetOf(event).closest("dialog, .menu")) update({ popup: "" });
}

function clearErrorAndSlides() {
  if (state.error || state.slides) update({ error: "", slides: undefined });
}

export function listenForInput() {
  addEventListener("keydown", takeRemoteKey, true);
  addEventListener("keydown", onKeyDown);
  addEventListener("pointerdown", onPointerDown);
  addEventListener("click", dropStrayClick, true);
  // An error stays until the person does something else. So do slides, since a print dialog may
  // lay the page out many times.
  for (const type of ["pointerdown", "keydown", "input", "popstate"]) {
    addEventListener(type, clearErrorAndSlides, true);
  }
}
