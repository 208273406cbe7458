// Sends key presses to the page or the view, unless the focused control needs them.

import { focusView } from "../dom.js";

/** @typedef {Record<string, (event: KeyboardEvent) => unknown>} Keys */

/** @param {HTMLElement} target @param {string} key */
function belongsToControl(target, key) {
  if (target.matches("textarea")) return true;
  // A presenter's remote must step even just after a number has been typed.
  if (key === "PageUp" || key === "PageDown") return false;
  if (target instanceof HTMLInputElement && target.matches(".number")) {
    // So must ← and →, once the number in the box has taken effect.
    return !(/^Arrow(Left|Right)$/.test(key) && target.value && target.value === target.defaultValue);
  }
  return key === " " && target.matches("button, summary, select, input:not([type=range])");
}

/** Letters are looked up in lower case, and with Ctrl or ⌘ as "Control+z". @param {() => Keys} currentKeys */
export function listenForKeys(currentKeys) {
  addEventListener("keydown", (event) => {
    const { target, key = "" } = event;
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (target instanceof HTMLElement && belongsToControl(target, key)) return;
    // Alt with an arrow is the browser's Back; with a symbol it may be how that symbol is typed.
    if (event.altKey && !/^[[\]]$/.test(key)) return;
    const command = (event.ctrlKey || event.metaKey) && !event.altKey ? "Control+" : "";
    const handler = currentKeys()[command + (key.length === 1 ? key.toLowerCase() : key)];
    if (!handler) return;
    event.preventDefault();
    handler(event);
  });
  // Once a number is entered, ← and → should step again and not move the caret.
  addEventListener("submit", focusView);
  addEventListener("click", ({ target, detail }) => {
    const button = /** @type {Element} */ (target).closest("button, a");
    if (!(button instanceof HTMLElement) || button.closest("dialog")) return;
    // After a mouse click, Space should play and not press that button again.
    if (detail > 0 && document.activeElement === button) focusView();
    // A button that hides itself must not take the focus with it.
    else
      setTimeout(() => button.offsetParent || (document.activeElement?.matches("body, [hidden]") && focusView()), 100);
  });
}
