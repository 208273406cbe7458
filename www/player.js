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
    const tick = () => {
      this.#frame = requestAnimationFrame(tick);
      const now = performance.now();
      const mostOwed = 1 + (this.rate * LONGEST_FRAME_MS) / 1000;
      owed = Math.min(owed + (this.rate * Math.min(now - last + 1e-3, LONGEST_FRAME_MS)) / 1000, mostOwed);
      last = now;
      if (this.#stepping || owed < 1) return;
      const count = Math.min(Math.floor(owed), Number.MAX_SAFE_INTEGER);
      owed = owed % 1 || 0;
      this.#stepping = true;
      this.#step(count).finally(() => {
        this.#stepping = false;
      });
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
