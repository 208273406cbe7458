// Buttons, checkboxes and lists drawn from a table of commands; menus, folds and number boxes.

/** @import { Command, Commands } from "../core/invoke.js" */
import { nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { focusView } from "../core/focus.js";
import { invoke, isDisabled } from "../core/invoke.js";
import { isOn, state, update } from "../core/state.js";
import { capitalised } from "../text/words.js";
import { html, icon } from "./html.js";

/** @type {Record<string, string>} */
const KEY_NAMES = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  "-": "−",
};

/**
 * "Shift+B".
 * @param {string} key
 */
export function keyName(key) {
  return KEY_NAMES[key] ?? key.replace(/\b[a-z]$/, capitalised).replace("Control", "Ctrl");
}

/** @param {Command} command */
const tooltip = ({ label, keys }) => (keys ? `${label} (${keyName(keys[0])})` : label);

/**
 * What a button that copies has to show: that it has, or else the text, to be copied by hand.
 * @param {string} id
 */
function copyResult(id) {
  if (state.copied?.id !== id) return { note: "", box: "" };
  const { failed, text } = state.copied;
  if (!failed) return { note: html`<span class="copied" role="status">Copied</span>`, box: "" };
  const box = html`<textarea class="copy-box" readonly aria-label="Text to copy"
    .value=${text}></textarea>`;
  return { note: "", box };
}

/**
 * Unlike `disabled`, `aria-disabled` lets a button keep the focus.
 * @param {Commands} commands
 * @param {string} id
 * @param {object} [look]
 * @param {unknown} [look.content] In place of the command's own text or icon.
 * @param {string} [look.kind] A class.
 * @param {string} [look.copies] Its `data-copy` mark.
 * @param {boolean} [look.isPressed] For a button that switches something on and off.
 */
export function button(commands, id, { content, kind = "", copies, isPressed } = {}) {
  const command = commands[id];
  const { label, text } = command;
  const { note, box } = copyResult(id);
  const face = content ?? (command.icon ? icon(command.icon) : (text ?? label));
  const isWordless = command.icon || text?.length === 1;
  return html`<button type="button" class=${kind} data-part=${id} data-copy=${copies ?? nothing}
    title=${tooltip(command)} aria-label=${isWordless ? label : nothing}
    aria-pressed=${isPressed ?? nothing} aria-disabled=${isDisabled(command)} @click=${() => invoke(id, command)}
    >${face}${note}</button>${box}`;
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string[]} names
 * @param {number} chosen
 * @param {((index: number) => void) | undefined} choose Without it the list is disabled.
 */
export function dropdown(id, label, names, chosen, choose) {
  /** @param {{target: HTMLSelectElement}} event */
  const onChange = ({ target }) => choose?.(target.selectedIndex);
  const items = names.map(
    (name, i) => html`<option .selected=${live(i === chosen)}>${name}</option>`,
  );
  return html`<select data-part=${id} aria-label=${label} title=${label} ?disabled=${!choose}
    @change=${onChange}>${items}</select>`;
}

/**
 * The checkbox or list of an option.
 * @param {Commands} commands
 * @param {string} id
 */
export function option(commands, id) {
  const command = commands[id];
  const { label, values = [], names } = command;
  if (names) {
    /** @param {number} index */
    const choose = (index) => invoke(id, command, values[index]);
    const chosen = values.indexOf(state.options[id]);
    const list = dropdown(id, label, names, chosen, isDisabled(command) ? undefined : choose);
    return html`<label class="field">${label} ${list}</label>`;
  }
  return html`<label class="check" title=${tooltip(command)}><input type="checkbox" data-part=${id}
    .checked=${live(isOn(id))} ?disabled=${isDisabled(command)}
    @change=${() => invoke(id, command)}>${command.text ?? label}</label>`;
}

/**
 * A handler for a `summary`. The state says what is open, not the browser.
 * @param {() => void} toggle
 */
function onSummary(toggle) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    toggle();
  };
}

/**
 * Rare controls, over the page: on a phone, a sheet. Its backdrop takes the tap that closes it.
 * @param {string} id
 * @param {string} label
 * @param {(isOpen: boolean) => unknown} content
 * @param {string} [iconName] Shown on its button in place of the label.
 */
export function menu(id, label, content, iconName) {
  const isOpen = state.popup === id;
  /** @param {Event & {currentTarget: Element}} event */
  function close({ currentTarget }) {
    currentTarget.closest("details")?.querySelector("summary")?.focus({ preventScroll: true });
    update({ popup: "" });
  }
  const toggle = () => update({ popup: isOpen ? "" : id });
  return html`<details class="menu" ?open=${isOpen}>
    <summary class="button" data-part=${id} aria-label=${label} title=${label}
      @click=${onSummary(toggle)}>${iconName ? icon(iconName) : html`${label}${icon("open")}`}</summary>
    <div class="backdrop" @click=${close}></div>
    <div class="sheet">
      <div class="title"><h2>${label}</h2>
        <button type="button" data-part="${id}-close" @click=${close}>Close</button></div>
      ${content(isOpen)}
    </div></details>`;
}

/**
 * A section that opens in place.
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} content
 * @param {() => void} [onOpen]
 */
export function fold(id, label, content, onOpen) {
  const isOpen = Boolean(state.unfolded[id]);
  function toggle() {
    update({ unfolded: { ...state.unfolded, [id]: !isOpen } });
    if (!isOpen) onOpen?.();
  }
  return html`<details class="fold" ?open=${isOpen}>
    <summary data-part=${id} @click=${onSummary(toggle)}>${label}</summary>
    ${isOpen ? html`<div>${content()}</div>` : ""}</details>`;
}

/**
 * A box for a number to go to. It is empty until someone types in it, and again afterwards. It is
 * no form, since a sandboxed frame submits none.
 * @param {string} id
 * @param {string} label
 * @param {(text: string) => void} go
 * @param {string} [current] Shown while it is empty.
 */
export function numberBox(id, label, go, current = "") {
  /** @param {HTMLInputElement} box */
  function submit(box) {
    const text = box.value;
    box.value = "";
    go(text);
    focusView();
    update({ popup: "" });
  }
  /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
  function onKey({ key, target }) {
    if (key === "Enter") submit(target);
    if (key === "Escape") target.value = "";
  }
  // An iPhone's number pad has no Enter: its Done leaves the box.
  /** @param {{target: HTMLInputElement}} event */
  function onBlur({ target }) {
    if (target.value && document.hasFocus()) submit(target);
  }
  return html`<input class="number" data-part=${id} aria-label=${label} title=${label}
    placeholder=${current} inputmode="numeric" enterkeyhint="go" autocomplete="off"
    @keydown=${onKey} @blur=${onBlur}>`;
}

/**
 * For a group of buttons that is one stop for the Tab key: ↑ and ↓ move within it.
 * @param {KeyboardEvent & {currentTarget: Element, target: HTMLButtonElement}} event
 */
export function moveFocus(event) {
  const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!offset) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const shown = buttons.filter((button) => !button.closest("[hidden]"));
  shown[shown.indexOf(event.target) + offset]?.focus();
}
