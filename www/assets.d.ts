// What the build supplies.

/** For the library: the compiled engine, gzipped and as base64. */
declare const WASM_TEXT: string;
/** What `engine/start.js` leaves when it runs in the page: its own text, the wasm, and a port that it answers. */
declare var engineInPage: {
  source: string;
  wasmText: string;
  bytes: Promise<BufferSource>;
  compiled: Promise<WebAssembly.Module>;
  started: Promise<unknown>;
  port: MessagePort;
};
/** The first board's markup, with no controls, and the link that the page then has. */
declare const PREVIEW: { link: string; html: string };
/** What `preview.js` leaves: the link that it shows, if any, and the keys pressed before the app started. */
declare var preview: { link: string | undefined; takeKeys(): KeyboardEvent[] };
/** The steps of `docs/lesson.md`. */
declare const LESSON_STEPS: {
  title: string;
  /** What is said of any board of the step. */
  text: string;
  moments: { link: string; subject: string; text: string; point?: string; play?: number }[];
}[];
/** The programs that Backtracking shows. `packed` is the JSON of a `Packed`. */
declare const LISTINGS: {
  languages: import("./views/search/listings/index.js").Language[];
  packed: string;
};
