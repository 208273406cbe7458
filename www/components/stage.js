// The board with its caption, timeline and transport: the same in every view that steps.

/** @import { Notation } from "../notation.js" */
/** @import { Lane } from "../workers/lane.js" */
/** @import { Picture, Tone } from "./board.js" */
import { html, icon, part } from "../dom.js";
import { Board } from "./board.js";
import { Busy } from "./busy.js";
import markup from "./stage.html";
import { Transport } from "./transport.js";

/**
 * @typedef {object} Caption
 * @property {string} text
 * @property {string} [lead] In bold, before the text.
 * @property {Tone} [tone]
 * @property {string} [spoken] For screen readers, in place of a text that keeps changing.
 */

/** Screen readers hear a caption only once it has stood for this long. */
const ANNOUNCE_MS = 300;
/** Queens glide only if the last picture stood for this long. */
const GLIDE_MS = 180;
const SWIPE_PX = 40;

export class Stage {
  #root;
  #lastDrawn = 0;
  #announcing = 0;
  #spoken = "";

  /**
   * @param {{root: HTMLElement, notation: Notation, signal: AbortSignal}} view
   * @param {Lane} lane The moves, whose progress is shown over the board.
   * @param {import("./transport.js").Moves} moves
   */
  constructor({ root: viewRoot, notation, signal }, lane, moves) {
    const root = part(viewRoot, "stage");
    root.insertAdjacentHTML("afterbegin", markup);
    this.#root = root;
    this.board = new Board(part(root, "board"), notation);
    this.transport = new Transport(root, moves, () => this.#announceSoon());
    this.busy = new Busy(root, lane, () => {
      this.transport.pause();
      moves.cancelled?.();
    });
    signal.addEventListener("abort", () => this.transport.pause());
    this.#listenForSwipes();
  }

  /** The keys that every stepping view has. */
  get keys() {
    return { ...this.transport.keys, Escape: () => this.busy.cancel() };
  }

  /** @param {Picture} picture */
  draw(picture) {
    const now = performance.now();
    this.board.draw({ ...picture, glide: picture.glide && now - this.#lastDrawn > GLIDE_MS });
    this.#lastDrawn = now;
  }

  /** For a control that may lie a screen below the board, as on a phone. */
  bringIntoView() {
    if (this.board.root.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }

  /** @param {Caption} caption */
  say({ text, lead, tone, spoken }) {
    const words = html("span", {}, ...(lead ? [html("strong", {}, lead), " "] : []), text);
    const caption = part(this.#root, "caption", "p");
    caption.className = `caption ${tone ?? ""}`;
    caption.replaceChildren(...(tone ? [icon(tone)] : []), words);
    const toSpeak = spoken ?? words.textContent;
    if (toSpeak === this.#spoken) return;
    this.#spoken = toSpeak;
    this.#announceSoon();
  }

  /** During play only the slowest speed is read out; otherwise the caption at which play stops. */
  #announceSoon() {
    clearTimeout(this.#announcing);
    if (this.transport.player.playing && this.transport.player.rate > 0.5) return;
    this.#announcing = window.setTimeout(() => {
      part(this.#root, "announcement").textContent = this.#spoken;
    }, ANNOUNCE_MS);
  }

  #listenForSwipes() {
    /** @type {PointerEvent | undefined} */
    let down;
    this.board.grid.addEventListener("pointerdown", (event) => {
      down = event;
    });
    this.board.grid.addEventListener("pointerup", (up) => {
      if (!down || up.pointerType === "mouse") return;
      const [across, along] = [up.clientX - down.clientX, up.clientY - down.clientY];
      if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(along))) this.transport.step(across < 0);
    });
  }
}
