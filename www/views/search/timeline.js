// How long the search is, and where its solutions fall.

/** @import { Transport } from "../../components/transport.js" */
/** @import { Ask } from "../../workers/lane.js" */
/** @import { Scene } from "../../workers/tasks/search.js" */
/** @import { Context } from "../view.js" */
import { grouped } from "../../numbers.js";
import { Lane } from "../../workers/lane.js";

/** Above this n the whole tree takes too long to size, and the timeline covers what has been reached. */
const MAX_SIZED = 14;
/** About one for each pixel of the slider. */
const STRETCHES = 300;
const REST_MS = 300;

/** Past any step that can be reached. */
export const END = /** @type {const} */ ({ to: "step", step: Number.MAX_SAFE_INTEGER });

export class Timeline {
  /** The search's last step, once it is known. @type {number | undefined} */
  lastStep;
  #reached = 0;
  #markedUpTo = 0;
  #resting = 0;
  /** @type {number[]} */
  #marks = [];
  #n;
  #lane;
  #transport;

  /** @param {Context} context @param {Transport} transport @param {() => void} onSized */
  constructor(context, transport, onSized) {
    this.#n = context.n;
    this.#transport = transport;
    this.#lane = new Lane(context);
    this.#lane.queue(async (ask) => (await this.size(ask)) && onSized());
  }

  /** The last step, if it is known or quick to find. @param {Ask} ask */
  async size(ask) {
    if (this.#n <= MAX_SIZED) this.lastStep ??= (await ask("move", [this.#n, 0, END])).number;
    return this.lastStep;
  }

  /** @param {Scene} scene @param {boolean} noPlay */
  draw({ number, isLast }, noPlay) {
    if (isLast) this.lastStep = number;
    const length = Math.max(this.#reached, number, this.lastStep ?? 0);
    const text = `Step ${grouped(number)}${this.lastStep ? ` of ${grouped(this.lastStep)}` : ""}`;
    this.#transport.update({ atStart: number === 0, atEnd: isLast, noPlay, position: number, length, text });
    if (length !== this.#reached) this.#transport.mark(this.#marks, length);
    this.#reached = length;
    // Marking takes the worker a while, so a growing timeline waits until it rests or has doubled.
    clearTimeout(this.#resting);
    if (length === this.#markedUpTo || (this.#n <= MAX_SIZED && !this.lastStep)) return;
    if (length > 2 * this.#markedUpTo) this.#markSolutions();
    else this.#resting = window.setTimeout(() => this.#markSolutions(), REST_MS);
  }

  #markSolutions() {
    this.#markedUpTo = this.#reached;
    this.#lane.replace(async (ask) => {
      this.#marks = await ask("solutionMarks", [this.#n, this.#markedUpTo, STRETCHES]);
      this.#transport.mark(this.#marks, this.#reached);
    });
  }
}
