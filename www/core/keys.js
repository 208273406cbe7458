// Sends key presses to the commands, unless the focused control needs them.

import { remoteCommands } from "../lesson/moments.js";
import { focusView, invoke } from "../ui/controls.js";
import { commitSize, isSizeReady } from "../ui/size.js";
import { VIEWS } from "../views/index.js";
import { COMMANDS } from "./commands.js";
import { state, update } from "./state.js";

/** Whether a pointer last moved the focus. If so, Space is not meant for the control that has it. */
let isFocusByPointer = false;

/**
 * "b", "Shift+b", "Control+z", "ArrowLeft".
 * @param {KeyboardEvent} event
 */
function nameOf({ key = "", shiftKey, ctrlKey, metaKey, altKey }) {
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
  if (target.closest("dialog")) return true;
  if (key === "Escape") return false;
  if (target.matches("textarea")) return true;
  // A presenter's remote must step even just after a number has been typed.
  if (key === "PageUp" || key === "PageDown") return false;
  if (target.matches("#n")) return /^(\d|Delete|Control\+.*)$/.test(key) || !isSizeReady(key);
  if (target.matches(".number")) return true;
  const takesSpace = target.matches("button, summary, select, input:not([type=range])");
  return key === " " && takesSpace && !isFocusByPointer;
}

/** @param {string} key */
function commandFor(key) {
  const tables = [remoteCommands(), COMMANDS, VIEWS[state.view].commands];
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
  // A held key must not pile up moves faster than they are drawn.
  const isTooSoon = event.repeat && state.moving;
  if (target.matches("#n") && !isEscape) commitSize();
  if (isEscape && state.popup) target.closest("details")?.querySelector("summary")?.focus();
  else if (isTyping || key === " ") focusView();

  const onlyLeavesBox = isEscape && isTyping && !state.popup && !state.wait;
  const [id, command] = found;
  if (!onlyLeavesBox && !isTooSoon) invoke(id, command);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  isFocusByPointer = true;
  if (state.popup && !targetOf(event).closest("dialog, .menu")) update({ popup: "" });
}

function clearError() {
  if (state.error) update({ error: "" });
}

export function listenForInput() {
  addEventListener("keydown", onKeyDown);
  addEventListener("pointerdown", onPointerDown);
  // An error stays until the person does something else.
  for (const type of ["pointerdown", "keydown", "input", "hashchange"]) {
    addEventListener(type, clearError, true);
  }
}
