// What the page needs from a view. `main.js` lists the five, so nothing here imports one.

/** @import { Commands } from "./invoke.js" */
/** @import { Source } from "./history.js" */
/** @import { Task } from "./runner.js" */
/** @import { Fields, Options } from "./state.js" */
import { state } from "./state.js";

/**
 * A picture that can be saved or printed.
 * @typedef {object} Figure
 * @property {number} width
 * @property {number} height
 * @property {() => unknown} draw The contents of an SVG of that size.
 * @property {string} [note] A sentence to print with it.
 */

/** @typedef {() => unknown} Slide Draws the contents of one landscape page. */

/**
 * How a view came to be opened.
 * @typedef {object} Arrival
 * @property {string} from The view that was open before; empty when the page has just loaded.
 * @property {Source | "fallback"} source
 */

/**
 * @typedef {object} View
 * @property {string} title
 * @property {Commands} commands Its buttons, keys and options.
 * @property {Options} [firstVisit] The options that its tab opens with.
 * @property {number} [firstN] The n that its tab opens with, if the visitor has chosen none.
 * @property {(n: number, params: URLSearchParams) => boolean} [borrowsSize] Whether a link's n is
 *   for this view alone, and no choice of the visitor's.
 * @property {() => number | undefined} [sizeOnLeaving] An n for the other tabs, found in this view.
 * @property {(task: Task, params: URLSearchParams, arrival: Arrival) => Promise<Options | void>} open
 *   Goes to a link's place, or throws. The link's options are in `task.options`; it returns any
 *   that it had to change.
 * @property {() => void} close Forgets what belongs to this n.
 * @property {() => Fields} place Where it is, for the link.
 * @property {() => void} [cancelled] A wait was cancelled.
 * @property {() => string | undefined} [labels] Labels that it needs in place of the option.
 * @property {(text: string) => string} [reword] Puts a sentence of the lesson in its present terms.
 * @property {() => unknown} draw The parts of the stage.
 * @property {() => unknown} controls The bar along the foot; "" for none.
 * @property {() => unknown} [options] Its rare controls, for a menu.
 * @property {() => string} [layout] Class names that say which panels it shows.
 * @property {() => Record<string, Figure | false | undefined>} figures By name, the main one first.
 * @property {(task: Task) => Promise<Slide[]>} [slides] A run of steps from this one.
 */

/** By name, in the order of their tabs. @type {Record<string, View>} */
export const VIEWS = {};

export const openView = () => VIEWS[state.view];
