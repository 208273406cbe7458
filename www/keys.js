// Sends key presses to the commands, unless the focused control needs them.

import { COMMANDS } from "./commands.js";
import { state, update } from "./state.js";
import { focusView, invoke } from "./ui/controls.js";
import { commitSize, isSizeReady } from "./ui/header.js";
import { VIEWS } from "./views/index.js";

/** Whether the focus was last moved by a pointer. If so, Space is not meant for the control that has it. */
let byPointer = false;

/** "b", "Shift+b", "Control+z", "ArrowLeft". @param {KeyboardEvent} event */
function nameOf({ key = "", shiftKey, ctrlKey, metaKey, altKey }) {
  // Alt with an arrow is the browser's Back; with a bracket it may be how that is typed.
  if (altKey) return /^[[\]]$/.test(key) ? key : "";
  const isLetter = /^[a-z]$/i.test(key);
  return (
    (ctrlKey || metaKey ? "Control+" : "") +
    (isLetter ? (shiftKey ? "Shift+" : "") + key.toLowerCase() : key)
  );
}

/** @param {Element} target @param {string} key */
function belongsToControl(target, key) {
  if (key === "Escape") return false;
  if (target.matches("textarea")) return true;
  // A presenter's remote must step even just after a number has been typed.
  if (key === "PageUp" || key === "PageDown") return false;
  if (target.matches("#n")) return /^(\d|Delete|Control\+.*)$/.test(key) || !isSizeReady(key);
  if (target.matches(".number")) return true;
  return (
    key === " " && !byPointer && target.matches("button, summary, select, input:not([type=range])")
  );
}

/** @param {KeyboardEvent} event */
function press(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  const key = nameOf(event);
  if (key === "Tab") byPointer = false;
  if (event.defaultPrevented || target.closest("dialog") || belongsToControl(target, key)) return;
  const commands = Object.entries({ ...COMMANDS, ...VIEWS[state.view].commands });
  const [id, command] = commands.find(([, { keys }]) => keys?.includes(key)) ?? [];
  if (!id || !command) return;
  event.preventDefault();
  const isTyping = target.matches("textarea, .number");
  if (target.matches("#n") && key !== "Escape") commitSize();
  if (key === "Escape" && state.popup) target.closest("details")?.querySelector("summary")?.focus();
  else if (isTyping || key === " ") focusView();
  // Esc in a text box only leaves it. A held key must not pile up moves faster than they are drawn.
  if (
    (key === "Escape" && isTyping && !state.popup && !state.wait) ||
    (event.repeat && state.moves > 0)
  )
    return;
  invoke(id, command);
}

/**
 * On a phone the side's controls lie a screen away from the board, so one that starts a move brings the
 * board into view. Those inside `.stays` change what is beside them.
 * @param {Event} event
 */
function revealBoard(event) {
  const isRemote = /** @type {Element} */ (event.target)
    .closest?.(".stays, .side")
    ?.matches(".side");
  const before = state.moves;
  const reveal = () =>
    state.moves > before &&
    document.querySelector(".subject")?.scrollIntoView({ block: "nearest" });
  if (isRemote) addEventListener(event.type, reveal, { once: true });
}

export function listenForInput() {
  addEventListener("keydown", press);
  for (const type of ["click", "change", "keydown"]) addEventListener(type, revealBoard, true);
  addEventListener("pointerdown", ({ target }) => {
    byPointer = true;
    if (state.popup && !(/** @type {Element} */ (target).closest("dialog, .menu")))
      update({ popup: "" });
  });
  // An error stays until the person does something else.
  for (const type of ["pointerdown", "keydown", "input", "hashchange"]) {
    addEventListener(type, () => state.error && update({ error: "" }), true);
  }
}
