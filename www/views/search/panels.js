// Which of the code and the tree are on show, and the moves that show and hide them.

/** @import { Task } from "../../core/runner.js" */
/** @import { Options } from "../../core/state.js" */
import * as v from "valibot";
import { queueMove, withOptions } from "../../core/runner.js";
import { state } from "../../core/state.js";
import { record } from "../../core/storage.js";
import { languagesOf } from "./listings/index.js";
import { changeProgram } from "./moves.js";
import { DEFAULT_PROGRAM, hasOwnSteps, PROGRAMS } from "./programs.js";
import { isPredicting, programIdIn, shownListing, showsCode } from "./state.js";

export const lastLanguage = record("language", v.string());
/** The program that Code brings back, if the link names none. */
const hiddenProgram = record("program", v.picklist(Object.keys(PROGRAMS)));

/** Where there is room for only one of the two, the listing comes first. */
export function showsTree(options = state.options) {
  return options.tree !== "off" && (!showsCode(options) || state.isVeryWide);
}

/** A guess is made on the board. */
export const showsBoard = () => state.options.tree !== "only" || isPredicting();

/**
 * The options that give a program the language that was last chosen in this tab, if none is set.
 * @param {Options} options
 * @returns {Options}
 */
export function inLastLanguage(options) {
  const last = languagesOf(programIdIn(options)).find(({ id }) => id === lastLanguage.read());
  return last && !options.lang ? { lang: last.id } : {};
}

/** @param {Task} task */
const refreshListing = (task) => withOptions(inLastLanguage(task.options), changeProgram)(task);

/** @param {Task} task */
export async function changeLanguage(task) {
  await changeProgram(task);
  lastLanguage.write(task.options.lang);
}

/**
 * Another program keeps the language that is on show, if it is written in it.
 * @param {Task} task
 */
export function changeListing(task) {
  const lang = shownListing()?.language.id ?? "";
  const isKept = lang === shownListing({ ...task.options, lang })?.language.id;
  return isKept ? withOptions({ lang }, changeProgram)(task) : refreshListing(task);
}

/**
 * A hidden program stays in the link if the steps would change without it.
 * @param {Options} options
 * @returns {Options}
 */
function codeHidden({ code }) {
  return code === "off" ? {} : { code: "off", program: hasOwnSteps(code) ? code : "" };
}

/**
 * @param {Options} options
 * @returns {Options}
 */
function codeShown({ code, program, tree }) {
  const shown = code === "off" ? program || (hiddenProgram.read() ?? DEFAULT_PROGRAM) : code;
  return { code: shown, program: "", tree: tree === "only" ? "on" : tree };
}

/**
 * @param {Options} options
 * @returns {Options}
 */
const treeShown = (options) => ({
  tree: "on",
  ...(!state.isVeryWide && codeHidden(options)),
});

/** @param {(options: Options) => Options} changesTo Asked in its turn, so that quick presses add up. */
function changePanels(changesTo) {
  return queueMove(async (task) => {
    const { code } = task.options;
    await withOptions(changesTo(task.options), refreshListing)(task);
    if (code !== "off" && !hasOwnSteps(code)) hiddenProgram.write(code);
    // On a phone the first screen is laid out for the panels, and their button may lie below it.
    window.scrollTo(0, 0);
  });
}

export const toggleCode = () =>
  changePanels((options) => (showsCode(options) ? codeHidden(options) : codeShown(options)));

export const toggleTree = () =>
  changePanels((options) => (showsTree(options) ? { tree: "off" } : treeShown(options)));

export const toggleTreeAlone = () =>
  changePanels((options) => (options.tree === "only" ? treeShown(options) : { tree: "only" }));
