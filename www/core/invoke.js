// What a command is, and how one is run.

/** @import { Action } from "./runner.js" */
import { queueMove, withOptions } from "./runner.js";
import { redraw, setOptions, state } from "./state.js";

/**
 * @typedef {object} Command
 * @property {string} label Its name in tooltips and the help.
 * @property {string} [text] Shown on its button in place of the label.
 * @property {string} [icon] The same, as a picture.
 * @property {string[]} [keys] As `ui/keys.js` names them.
 * @property {() => unknown} [run] The page is drawn once what this returns has settled.
 * @property {() => unknown} [enabled] Whether it can be used now.
 * @property {string[]} [values] Makes it an option, kept in the link under the command's id. The
 *   first is the default.
 * @property {string[]} [names] Of the values, for a list; without them the option is a checkbox.
 * @property {Action} [refresh] For an option that the engine has to know: the move that fetches the
 *   picture under `task.options`. The option changes only if that succeeds.
 */
/** @typedef {Record<string, Command>} Commands By id. */

/** @param {Command} command */
export const isDisabled = ({ enabled }) => Boolean(enabled && !enabled());

/**
 * @param {string} id
 * @param {string[]} values
 * @param {Action | undefined} refresh
 * @param {string} [value] Without it, an option with two values takes its other one.
 */
function changeOption(id, values, refresh, value) {
  const otherValue = () => (state.options[id] === values[0] ? values[1] : values[0]);
  const changes = () => ({ [id]: value ?? otherValue() });
  if (!refresh) return setOptions(changes());
  // The other value is worked out in its turn, so that two quick presses cancel out.
  return queueMove((task) => withOptions(changes(), refresh)(task));
}

/**
 * Runs a command, or changes an option.
 * @param {string} id
 * @param {Command} command
 * @param {string} [value]
 */
export async function invoke(id, command, value) {
  if (isDisabled(command)) return;
  if (command.values) changeOption(id, command.values, command.refresh, value);
  await command.run?.();
  // The runner draws the page when the moves have ended.
  if (!state.moving) redraw();
}
