/** @import { Conflict, SearchStep, Square } from "../../library.js" */
import * as engine from "../../engine.js";
import { inSlices, keptForLastN } from "./slices.js";

/**
 * All that the page draws of one moment of the search.
 * @typedef {object} Scene
 * @property {number} number The step's number.
 * @property {SearchStep} step
 * @property {boolean} isLast
 * @property {Conflict | null} blame Why a square was refused.
 * @property {{columns: number, diagonals: number, antiDiagonals: number}} attacks On the first empty row.
 * @property {number[]} open For each row, a mask of the unattacked squares.
 * @property {Branch[][]} branches For each row reached, its free squares.
 */
/** @typedef {{col: number, finished: {nodes: number, solutions: number} | null}} Branch */

/**
 * @typedef {{to: "step", step: number}
 *   | {to: "node", board: number[]}
 *   | {to: "solution" | "backtrack" | "subtree" | "placement", forward: boolean}
 *   | {to: "on", forward: boolean, count: number, coarse: boolean, stopAtSolution: boolean}} Move
 */

/** @typedef {{board: number[], placedAt: number, removedAt: number}} TreeNode */

/** At the fastest speed, how long the search runs for each frame. */
const FASTEST_MS = 3;

const searchFor = keptForLastN((n) => new engine.Search(n));

/** @param {engine.Search} search @param {Move} move */
function jobFor(search, move) {
  switch (move.to) {
    case "step":
      return search.toStep(move.step);
    case "node":
      return search.toNode(Uint8Array.from(move.board));
    case "solution":
      return search.toSolution(move.forward);
    case "backtrack":
      return search.toBacktrack(move.forward);
    case "placement":
      return search.toPlacement(move.forward);
    case "subtree":
      return search.skipSubtree(move.forward);
    case "on":
      return search.advance(move.forward, move.count, move.coarse, move.stopAtSolution, FASTEST_MS);
  }
}

/**
 * The scene that a move from step `from` leads to. Progress: the step reached.
 * @param {number} n @param {number} from @param {Move} move
 * @returns {Generator<number, Scene>}
 */
export function* move(n, from, move) {
  const search = searchFor(n);
  search.standAt(from);
  return yield* inSlices(jobFor(search, move));
}

/**
 * The next placement, and the queen who attacked the square that was guessed.
 * @param {number} n @param {number} from @param {Square | null} guess
 * @returns {Generator<number, {scene: Scene, attack: Conflict | null}>}
 */
export function* reveal(n, from, guess) {
  const search = searchFor(n);
  search.standAt(from);
  const attack = guess && search.blame(guess);
  return { scene: yield* inSlices(search.toPlacement(true)), attack };
}

/**
 * The steps up to `end` in equal stretches: the last step of each that holds a solution.
 * @param {number} n @param {number} end @param {number} stretches
 */
export function* solutionMarks(n, end, stretches) {
  const marks = [];
  let found = 0;
  for (let i = 1; i <= stretches; i++) {
    /** @type {Scene} */
    const scene = yield* inSlices(searchFor(n).toStep(Math.floor((end * i) / stretches)));
    if (scene.step.found > found) marks.push(scene.number);
    found = scene.step.found;
    if (i % 2 === 0) yield i / stretches;
  }
  return marks;
}

/** Every node of a small search tree, parents first. @param {number} n */
export function wholeTree(n) {
  /** @type {TreeNode[]} */
  const nodes = [{ board: [], placedAt: 0, removedAt: Number.POSITIVE_INFINITY }];
  const path = [nodes[0]];
  for (let number = 1; ; number++) {
    /** @type {Scene} */
    const { step, isLast } = engine.finish(searchFor(n).toStep(number));
    if (step.kind === "place") {
      path.push({ board: step.board, placedAt: number, removedAt: number });
      nodes.push(path[path.length - 1]);
    } else if (step.kind === "remove") {
      path.splice(-1)[0].removedAt = number;
    }
    if (isLast) return nodes;
  }
}
