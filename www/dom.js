// Small helpers for building and finding elements. Text is always set as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** One of the icons in `index.html`. @param {string} name */
export const icon = (name) => svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#${name}` }));

/**
 * The element inside `root` with this `data-part`.
 * @template {keyof HTMLElementTagNameMap} [Tag="div"]
 * @param {ParentNode} root
 * @param {string} name
 * @param {Tag} [tag] What kind of element it is.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function part(root, name, tag) {
  const element = root.querySelector(`${tag ?? ""}[data-part="${name}"]`);
  if (!element) throw new Error(`The page has no part called ${name}.`);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/**
 * Calls each handler when the part with its name is clicked.
 * @param {ParentNode} root
 * @param {Record<string, () => unknown>} handlers
 */
export function onClicks(root, handlers) {
  for (const [name, handler] of Object.entries(handlers)) {
    const button = part(root, name);
    button.addEventListener("click", () => button.getAttribute("aria-disabled") === "true" || handler());
  }
}

/** Unlike `disabled`, this lets a button keep the focus. @param {Element} button @param {boolean} enabled */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", `${!enabled}`);
}

/** Writes only a change, so that an unchanged text costs no layout. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent === text) return;
  const { firstChild, lastChild } = node;
  // Keeping the text node spares the browser from rebuilding its box.
  if (text && firstChild instanceof Text && firstChild === lastChild) firstChild.data = text;
  else node.textContent = text;
}

/**
 * Gives `parent` one child for each item, reusing those it has, so that focus survives.
 * @template T
 * @template {Element} E
 * @param {Element} parent
 * @param {readonly T[]} items
 * @param {() => E} create
 * @param {(child: E, item: T, index: number) => void} update
 */
export function mirror(parent, items, create, update) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  items.forEach((item, i) => {
    update(/** @type {E} */ (parent.children[i] ?? parent.appendChild(create())), item, i);
  });
}

/** 0, 1, …, n − 1. @param {number} n */
export const range = (n) => Array.from({ length: n }, (_, i) => i);

/** Rests the focus on the view as a whole, where every key is a shortcut. */
export const focusView = () => document.querySelector("main")?.focus({ preventScroll: true });

export const isPresenting = () => document.body.classList.contains("presenting");
