// The help: the keys of this view and the common ones, from the tables of commands.

/** @import { Commands } from "../core/invoke.js" */
import { COMMANDS, tabCommands } from "../core/commands.js";
import { LESSON } from "../core/lesson.js";
import { remoteCommands, remoteKeys } from "../core/present.js";
import { openView } from "../core/views.js";
import { keyName, option } from "./controls.js";
import { html } from "./html.js";

/**
 * @param {string} title
 * @param {Commands} commands
 * @param {string[]} [taken] Keys that mean something else just now.
 */
function keyList(title, commands, taken = []) {
  const rows = Object.values(commands).map(({ label, keys = [] }) => {
    const names = keys.filter((key) => !taken.includes(key)).map(keyName);
    return names.length > 0
      ? html`<dt translate="no">${names.join(", ")}</dt><dd>${label}</dd>`
      : "";
  });
  return html`<section><h3>${title}</h3><dl>${rows}</dl></section>`;
}

export function help() {
  const view = openView();
  const everywhere = { ...remoteCommands(), ...tabCommands(), ...COMMANDS, ...LESSON.commands };
  return html`${option(COMMANDS, "labels")}
    <div class="key-lists">
      ${keyList(view.title, view.commands, remoteKeys())}
      ${keyList("Everywhere", everywhere)}
    </div>
    <p class="quiet">Tab reaches the board, the tree and each group of small boards. Arrows then
      move within it, and Enter chooses.</p>`;
}
