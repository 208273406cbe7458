// The programs, and all that sets one apart from another. Other code asks for a trait, never a name.

/** @import { Keeps } from "#glue" */

/**
 * @typedef {object} Program
 * @property {string} name
 * @property {string} idea In one line.
 * @property {Keeps} keeps What it tests a square by, which decides the values that the engine gives.
 * @property {boolean} [stopsAtFirst] It returns true at the first solution, and else false.
 * @property {boolean} [takesWholeRow] It finds a row's free squares at once, and refuses none singly.
 * @property {boolean} [numbersByIndex] It knows a diagonal by its index in an array.
 * @property {string} [note] How to read its values.
 */

/**
 * By the name of their files, which is their `code` in a link, in the order in which they are offered.
 * @type {Record<string, Program>}
 */
export const PROGRAMS = {
  board: { name: "Board", idea: "Walk up the column and both diagonals.", keeps: "matrix" },
  first: {
    name: "First solution",
    idea: "Return true, and stop, at one solution.",
    keeps: "matrix",
    stopsAtFirst: true,
  },
  scan: { name: "Scan", idea: "Compare with each earlier queen.", keeps: "list" },
  sets: { name: "Sets", idea: "Keep the attacked lines in three sets.", keeps: "sets" },
  arrays: {
    name: "Arrays",
    idea: "Keep a flag for each line, in three arrays.",
    keeps: "arrays",
    numbersByIndex: true,
    note: "A filled index is true.",
  },
  bitmasks: {
    name: "Bitmasks",
    idea: "Test a whole row at once, with bits.",
    keeps: "bitmasks",
    takesWholeRow: true,
    note: "Bit 0 is leftmost.",
  },
};

/** The one that a link opens if it names none, and the one that bugs are changes to. */
export const DEFAULT_PROGRAM = "sets";

/**
 * Whether its steps can be told from the others' with no listing on show.
 * @param {string} id
 */
export const hasOwnSteps = (id) => Boolean(PROGRAMS[id].stopsAtFirst || PROGRAMS[id].takesWholeRow);
