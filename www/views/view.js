// What the page gives a view, and what a view gives back. Types only.

/**
 * A view is opened afresh for each n, and never outlives its `signal`.
 * @typedef {object} Context
 * @property {number} n
 * @property {import("../notation.js").Notation} notation
 * @property {HTMLElement} root Holds the view's markup.
 * @property {AbortSignal} signal Aborted when the view is left.
 * @property {(fields: import("../link.js").Fields) => void} publish Puts the view's state in the link.
 * @property {(view: string, fields: import("../link.js").Fields) => string} linkTo A link to another view of this n.
 * @property {(message: string) => void} complain Shows an error.
 */

/**
 * @typedef {object} View
 * @property {(params: URLSearchParams) => void} follow Goes where a link says.
 * @property {Record<string, (event: KeyboardEvent) => unknown>} [keys] By `KeyboardEvent.key`.
 * @property {import("../components/board.js").Board} [board]
 * @property {() => void} [redraw] Called when the notation or present mode changes.
 */

export {};
