/** Short enough that a step asked for during long work is still drawn within a frame. */
export const SLICE_MS = 6;

/**
 * Runs one of the engine's jobs slice by slice.
 * @param {import("../../engine.js").Job} job
 * @returns {Generator<number, any>}
 */
export function* inSlices(job) {
  try {
    for (;;) {
      const result = job.run(SLICE_MS);
      if (result !== undefined) return result;
      yield job.progress;
    }
  } finally {
    job.free();
  }
}

/**
 * Keeps one engine object, for the n last asked about.
 * @template {{free(): void}} T
 * @param {(n: number) => T} make
 * @returns {(n: number) => T}
 */
export function keptForLastN(make) {
  /** @type {{n: number, object: T} | undefined} */
  let kept;
  return (n) => {
    if (kept?.n !== n) {
      const object = make(n);
      kept?.object.free();
      kept = { n, object };
    }
    return kept.object;
  };
}
