// What the build supplies.

/** The compiled engine, gzipped and as base64. */
declare const WASM_TEXT: string;
/** What `engine/worker.js` leaves when it runs in the page: its own text, the wasm, and a port that it answers. */
declare var engineInPage: {
  source: string;
  bytes: Promise<BufferSource>;
  started: Promise<unknown>;
  port: MessagePort;
};
/** The steps of `docs/lesson.md`. */
declare const LESSON: {
  title: string;
  /** What is said of any board of the step. */
  text: string;
  moments: { link: string; text: string; point?: string; play?: number }[];
}[];
/** The programs that Backtracking shows. `packed` is the JSON of a `Packed`. */
declare const LISTINGS: {
  languages: import("./views/search/listings/index.js").Language[];
  packed: string;
};
