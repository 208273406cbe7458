// Finding the solution that a control or a link asks for.
//
// Up to n = 16 the worker numbers every solution. Above that, a number is known
// only by counting steps from one end, or from a solution that was jumped to.

/** @import { Board, Square } from "../../library.js" */
/** @import { Ask } from "../../workers/lane.js" */
import { MAX_INDEXED } from "../../limits.js";
import { grouped } from "../../numbers.js";
import { published } from "../../published.js";

/** @typedef {import("../../workers/tasks/solutions.js").Solution & {number: bigint | null}} Stop */

/** Nearer than this, walking from the current solution beats jumping from an end. */
const WALKING_DISTANCE = 200_000n;

export class Route {
  /** Computed, once the worker has numbered the solutions. @type {{all: number, distinct: number} | undefined} */
  totals;
  #report;

  /** @param {number} n @param {(text: string, fraction?: number) => void} report */
  constructor(n, report) {
    this.n = n;
    this.indexed = n <= MAX_INDEXED;
    this.#report = report;
  }

  /** The number of solutions: computed if it has been, else published, else unknown. */
  get total() {
    return this.totals ? BigInt(this.totals.all) : published(this.n).solutions;
  }

  /** @param {Ask} ask */
  async count(ask) {
    this.totals ??= await ask("totals", [this.n], (done) => this.#report("Numbering the solutions…", done));
    return this.totals;
  }

  /** @param {Ask} ask @param {Board} board @param {bigint | null} [number] @returns {Promise<Stop>} */
  async at(ask, board, number = null) {
    const solution = await ask("describe", [board]);
    return { ...solution, number: solution.index === null ? number : BigInt(solution.index + 1) };
  }

  /** Null if there is no solution. @param {Ask} ask @param {boolean} last @param {boolean} distinct */
  async end(ask, last, distinct) {
    if (last && distinct) return this.distinct(ask, Number.POSITIVE_INFINITY);
    const [board] = await ask("walk", [this.n, { forward: !last }]);
    return board ? this.at(ask, board, last ? (this.total ?? null) : 1n) : null;
  }

  /**
   * Stays at `from` if there is nothing beyond it.
   * @param {Ask} ask @param {Stop} from @param {number} steps @param {boolean} distinct
   */
  async step(ask, from, steps, distinct) {
    if (distinct && this.indexed) {
      await this.count(ask);
      const classIndex = from.classIndex ?? (await this.at(ask, from.board)).classIndex;
      return this.distinct(ask, Number(classIndex) + steps);
    }
    const start = distinct ? from.fundamental : from.board;
    const boards = await ask("walk", [this.n, { from: start, forward: steps > 0, take: Math.abs(steps), distinct }]);
    if (boards.length === 0) return from;
    const moved = BigInt(Math.sign(steps) * boards.length);
    return this.at(ask, boards[boards.length - 1], from.number && !distinct ? from.number + moved : null);
  }

  /** The distinct solution with this index, or the nearest there is. @param {Ask} ask @param {number} index */
  async distinct(ask, index) {
    const nearest = Math.max(0, Math.min(index, (await this.count(ask)).distinct - 1));
    const [board] = await ask("numbered", [this.n, nearest, nearest + 1, true]);
    return this.at(ask, board);
  }

  /** Solution k, counted from 1. @param {Ask} ask @param {bigint} k @param {Stop | null} from */
  async numbered(ask, k, from) {
    if (k === 1n) return this.end(ask, false, false);
    if (this.indexed) {
      await this.count(ask);
      const [board] = await ask("numbered", [this.n, Number(k) - 1, Number(k), false]);
      return this.at(ask, board);
    }
    /** @param {bigint} distance */
    const progress = (distance) => (/** @type {number} */ passed) =>
      this.#report(`Passed ${grouped(passed)} of ${grouped(distance)}`, passed / Number(distance));
    const away = from?.number ? (k > from.number ? k - from.number : from.number - k) : WALKING_DISTANCE;
    if (from?.number && away < WALKING_DISTANCE) {
      if (away === 0n) return from;
      const route = { from: from.board, forward: k > from.number, skip: Number(away) - 1 };
      return this.at(ask, (await ask("walk", [this.n, route], progress(away)))[0], k);
    }
    const fromLast = this.total !== undefined && 2n * k > this.total;
    const distance = fromLast ? (this.total ?? k) - k : k - 1n;
    const index = Math.min(Number(distance), Number.MAX_SAFE_INTEGER);
    return this.at(ask, await ask("jump", [this.n, index, fromLast], progress(distance)), k);
  }

  /** @param {Ask} ask @param {boolean} distinct @returns {Promise<Stop | null>} */
  async random(ask, distinct) {
    const below = (/** @type {number} */ limit) => Math.floor(Math.random() * limit);
    if (this.indexed) {
      const totals = await this.count(ask);
      return distinct
        ? this.distinct(ask, below(totals.distinct))
        : this.numbered(ask, BigInt(below(totals.all) + 1), null);
    }
    // A random number could be years of search away. Completing a few random queens is instant.
    /** @type {Square[]} */
    const queens = [0, 1, 2, 3].map(() => [below(this.n), below(this.n)]);
    const found = await ask("findCompletion", [this.n, queens]);
    if (!found) return this.random(ask, distinct);
    const stop = await this.at(ask, found[0]);
    return distinct ? this.at(ask, stop.fundamental) : stop;
  }
}
