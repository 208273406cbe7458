// Sends key presses to the page or the view, unless the focused control needs them.

/** @typedef {Record<string, (event: KeyboardEvent) => unknown>} Keys */

/** @param {HTMLElement} target @param {string} key */
function belongsToControl(target, key) {
  if (target.matches("textarea")) return true;
  // A presenter's remote must step even just after a number has been typed.
  if (key === "PageUp" || key === "PageDown") return false;
  if (target.matches("input.number")) return true;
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
  addEventListener("submit", () => document.querySelector("main")?.focus({ preventScroll: true }));
}
