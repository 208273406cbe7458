// The help: every key, from the tables of commands.

/** @import { Commands } from "./controls.js" */
import { COMMANDS } from "../core/commands.js";
import { state } from "../core/state.js";
import { remoteCommands } from "../lesson/moments.js";
import { VIEWS } from "../views/index.js";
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
  const view = VIEWS[state.view];
  const remote = remoteCommands();
  const remoteKeys = Object.values(remote).flatMap(({ keys = [] }) => keys);
  return html`${option(COMMANDS, "labels")}
    <div class="key-lists">
      ${keyList("Everywhere", { ...COMMANDS, ...remote })}
      ${keyList(view.title, view.commands, remoteKeys)}
    </div>
    <p class="quiet">Tab reaches the board, the tree and each group of small boards. Arrows then
      move within it, and Enter chooses.</p>`;
}
