// What the build supplies.

/** The compiled engine, as text: see `wasm-bytes.js`. */
declare const WASM_TEXT: string;
/** `workers/worker.js`, bundled. */
declare const WORKER_SOURCE: string;

declare module "*.html" {
  const text: string;
  export default text;
}
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.cpp" {
  const text: string;
  export default text;
}
declare module "*.rs" {
  const text: string;
  export default text;
}
