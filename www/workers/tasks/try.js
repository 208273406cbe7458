/** @import { Board, Conflict, Report, Square } from "../../library.js" */
import * as engine from "../../engine.js";
import { inSlices } from "./slices.js";

/**
 * The unattacked squares of each row as a mask, and the attacking pairs.
 * @param {number} n @param {Square[]} queens
 * @returns {{open: number[], conflicts: Conflict[]}}
 */
export function survey(n, queens) {
  return engine.survey(n, queens);
}

/**
 * One completion, and the queen of it to place next.
 * @param {number} n @param {Square[]} queens
 * @returns {Generator<number, [Board, Square | null] | null>}
 */
export function* findCompletion(n, queens) {
  return yield* inSlices(engine.findCompletion(n, queens));
}

/**
 * Progress: completions found so far.
 * @param {number} n @param {Square[]} queens
 * @returns {Generator<number, number>}
 */
export function* countCompletions(n, queens) {
  return yield* inSlices(engine.countCompletions(n, queens));
}

/** @param {number} n @param {Square[]} queens */
export function completionsThrough(n, queens) {
  return [...engine.completionsThrough(n, queens)];
}

/**
 * The queen to take back, and whether that alone makes the board solvable.
 * @param {number} n @param {Square[]} queens
 * @returns {[Square, boolean] | null}
 */
export function queenToTakeBack(n, queens) {
  return engine.queenToTakeBack(n, queens);
}

/** A file's text, whatever its encoding. @param {ArrayBuffer} bytes */
export function decode(bytes) {
  return engine.decode(new Uint8Array(bytes));
}

/**
 * @param {string} text @param {number | undefined} n
 * @returns {Omit<Report, "boards">}
 */
export function checkAnswer(text, n) {
  return engine.checkAnswer(text, n)[0];
}
