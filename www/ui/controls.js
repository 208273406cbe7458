// Buttons, checkboxes and lists drawn from a table of commands; menus, folds and number boxes.

import { nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { capitalised } from "../notation.js";
import { isOn, redraw, state, update } from "../state.js";
import { html, icon } from "./html.js";

/**
 * @typedef {object} Command
 * @property {string} label Its name in tooltips and the help.
 * @property {string} [text] Shown on its button in place of the label.
 * @property {string} [icon] The same, as a picture.
 * @property {string[]} [keys] As `keys.js` names them.
 * @property {() => unknown} [run]
 * @property {() => unknown} [enabled] Whether it can be used now.
 * @property {string[]} [values] Makes it an option, kept in the link under the command's id. The first is the default.
 * @property {string[]} [names] Of the values, for a list; without them the option is a checkbox.
 */
/** @typedef {Record<string, Command>} Commands By id. */

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc", "-": "−" };

/** "Shift+B". @param {string} key */
export const keyName = (key) =>
  KEY_NAMES[key] ?? key.replace(/\b[a-z]$/, capitalised).replace("Control", "Ctrl");

/** Rests the focus on the view as a whole, where every key is a shortcut. */
export const focusView = () => document.querySelector("main")?.focus({ preventScroll: true });

/** @param {Command} command */
const isDisabled = ({ enabled }) => Boolean(enabled && !enabled());

/**
 * Runs a command. An option first takes `value`, or else its other value.
 * @param {string} id @param {Command} command @param {string} [value]
 */
export function invoke(id, command, value) {
  const { values, run } = command;
  if (isDisabled(command)) return;
  const moves = state.moves;
  if (values) state.options[id] = value ?? values[Number(state.options[id] === values[0])];
  run?.();
  // A move draws the page when it ends.
  if (values || state.moves === moves) redraw();
}

/** @param {Command} command */
const tooltip = ({ label, keys }) => (keys ? `${label} (${keyName(keys[0])})` : label);

/**
 * Unlike `disabled`, `aria-disabled` lets a button keep the focus.
 * @param {Commands} commands @param {string} id @param {{content?: unknown, kind?: string}} [look]
 */
export function button(commands, id, { content, kind = "" } = {}) {
  const command = commands[id];
  const { label, text } = command;
  const copied = state.copied?.id === id ? state.copied : undefined;
  const box = html`<textarea class="copy-box" readonly aria-label="Text to copy" .value=${copied?.text}></textarea>`;
  const note =
    copied && !copied.failed ? html`<span class="copied" role="status">Copied</span>` : "";
  const face = content ?? (command.icon ? icon(command.icon) : (text ?? label));
  return html`<button type="button" class=${kind} data-part=${id} title=${tooltip(command)}
    aria-label=${command.icon || text?.length === 1 ? label : nothing} aria-disabled=${isDisabled(command)}
    @click=${() => invoke(id, command)}>${face}${note}</button>${copied?.failed ? box : ""}`;
}

/** @type {(id: string, label: string, names: string[], chosen: number, choose: (i: number) => void) => unknown} */
export const list = (id, label, names, chosen, choose) =>
  html`<select data-part=${id} aria-label=${label} title=${label}
      @change=${(/** @type {{target: HTMLSelectElement}} */ { target }) => choose(target.selectedIndex)}>
    ${names.map((name, i) => html`<option .selected=${live(i === chosen)}>${name}</option>`)}
  </select>`;

/** The checkbox or list of an option. @param {Commands} commands @param {string} id */
export function option(commands, id) {
  const command = commands[id];
  const { label, values = [], names } = command;
  if (names) {
    const choose = (/** @type {number} */ i) => invoke(id, command, values[i]);
    const chosen = values.indexOf(state.options[id]);
    return html`<label class="field">${label} ${list(id, label, names, chosen, choose)}</label>`;
  }
  return html`<label class="check" title=${tooltip(command)}><input type="checkbox" data-part=${id}
    .checked=${live(isOn(id))} ?disabled=${isDisabled(command)} @change=${() => invoke(id, command)}>${label}</label>`;
}

/** @param {string} kind @param {string} id @param {string} label @param {false | (() => unknown)} content */
const disclosure = (kind, id, label, content, toggle = () => {}) => {
  const onClick = (/** @type {Event} */ event) => {
    event.preventDefault();
    toggle();
  };
  return html`<details class=${kind} ?open=${content}><summary data-part=${id} @click=${onClick}>${label}</summary>
    ${content ? html`<div>${content()}</div>` : ""}</details>`;
};

/** Rare controls, over the page. @param {string} id @param {string} label @param {() => unknown} content */
export const menu = (id, label, content) =>
  disclosure("menu", id, label, state.popup === id && content, () =>
    update({ popup: state.popup === id ? "" : id }),
  );

/** A section that opens in place. @param {string} id @param {string} label @param {() => unknown} content */
export const fold = (id, label, content, onOpen = () => {}) =>
  disclosure("fold", id, label, Boolean(state.unfolded[id]) && content, () => {
    update({ unfolded: { ...state.unfolded, [id]: !state.unfolded[id] } });
    if (state.unfolded[id]) onOpen();
  });

/**
 * A box with a Go button. It is no form, since a sandboxed frame submits none.
 * @param {string} id @param {string} label @param {(text: string) => void} go
 */
export function numberBox(id, label, go) {
  const submit = (
    /** @type {KeyboardEvent & {currentTarget: Element}} */ { key = "Enter", currentTarget },
  ) => {
    if (key !== "Enter") return;
    go(currentTarget.closest(".row")?.querySelector("input")?.value ?? "");
    focusView();
    update({ popup: "" });
  };
  return html`<div class="row"><label class="field">${label}
    <input class="number" data-part=${id} inputmode="numeric" autocomplete="off" @keydown=${submit}></label>
    <button type="button" data-part="go" @click=${submit}>Go</button></div>`;
}

/** For a group of buttons that is one stop for the Tab key: ↑ and ↓ move within it. @param {KeyboardEvent} event */
export function moveFocus(event) {
  const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!move) return;
  event.preventDefault();
  const buttons = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + move]?.focus();
}
