// The five views, in the order of their tabs, and what the page needs from each.

/** @import { TemplateResult } from "lit-html" */
/** @import { Task } from "../core/runner.js" */
/** @import { Fields, Options } from "../core/state.js" */
/** @import { Commands } from "../ui/controls.js" */
import { view as check } from "./check/picture.js";
import { view as count } from "./count/picture.js";
import { view as search } from "./search/picture.js";
import { view as solutions } from "./solutions/picture.js";
import { view as tryIt } from "./try/picture.js";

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
 * @typedef {object} View
 * @property {string} title
 * @property {Commands} commands Its buttons, keys and options.
 * @property {Fields} [firstVisit] The options that its tab opens with.
 * @property {number} [firstN] The n that its tab opens with, if the visitor has chosen none.
 * @property {() => number} [sizeOnLeaving] The n for the other tabs, if not the one on show.
 * @property {(task: Task, params: URLSearchParams) => Promise<Options | void>} open Goes to a link's
 *   place, or throws. The link's options are in `task.options`; it returns any that it had to change.
 * @property {() => void} close Forgets what belongs to this n.
 * @property {() => Fields} place Where it is, for the link.
 * @property {() => void} [cancelled] A wait was cancelled.
 * @property {() => TemplateResult} draw
 * @property {() => string} [layout] Class names that say which panels it shows.
 * @property {() => Record<string, Figure | false | undefined>} figures By name, the main one first.
 * @property {(task: Task) => Promise<Slide[]>} [slides] A run of steps from this one.
 */

/** @type {Record<string, View>} */
export const VIEWS = { solutions, search, try: tryIt, count, check };
