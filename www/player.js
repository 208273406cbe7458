// The one clock behind Play.

/** A hidden tab gets no frames; on coming back it must not rush to catch up. */
const LONGEST_FRAME_MS = 100;

export class Player {
  playing = false;
  /** Steps a second. Infinity means as many as the engine can take. */
  rate = 1;
  #frame = 0;
  #stepping = false;
  #step;
  #onChange;

  /**
   * @param {(count: number) => Promise<unknown>} step Takes this many steps.
   * @param {() => void} onChange
   */
  constructor(step, onChange) {
    this.#step = step;
    this.#onChange = onChange;
  }

  play() {
    if (this.playing) return;
    this.playing = true;
    this.#onChange();
    let owed = 1;
    let last = performance.now();
    let wasHeldUp = false;
    const pay = async () => {
      wasHeldUp = this.#stepping;
      if (wasHeldUp || owed < 1) return;
      const count = Math.min(Math.floor(owed), Number.MAX_SAFE_INTEGER);
      owed = owed % 1 || 0;
      this.#stepping = true;
      await this.#step(count);
      this.#stepping = false;
      // A frame that found the last steps unfinished gets its own now, not a frame late.
      if (wasHeldUp && this.playing) pay();
    };
    const tick = () => {
      this.#frame = requestAnimationFrame(tick);
      const now = performance.now();
      const elapsed = Math.min(Math.max(now - last, 1), LONGEST_FRAME_MS);
      owed = Math.min(owed + (this.rate * elapsed) / 1000, 1 + (this.rate * LONGEST_FRAME_MS) / 1000);
      last = now;
      pay();
    };
    tick();
  }

  pause() {
    if (!this.playing) return;
    this.playing = false;
    cancelAnimationFrame(this.#frame);
    this.#onChange();
  }
}
