// What the benchmarks put into a page. These functions are sent as text, so each stands alone.

/**
 * The instruments, as `globalThis` has them inside a page.
 * @typedef {object} Instruments
 * @property {typeof import("../../www/library/index.js")} queens
 * @property {WebAssembly.Memory} wasmMemory
 * @property {number[]} longTasks How long each main-thread task of over 50 ms took.
 * @property {Record<"board" | "paint" | "controls", Promise<number>>} loadedAt In milliseconds from
 *   the start of loading: the first board laid out, the first paint, and a board with its controls.
 * @property {(name: string) => HTMLInputElement} part
 * @property {(name: string) => string} textOf A part's text.
 * @property {(key: string) => void} press
 * @property {(act: () => void, isDone: () => unknown) => Promise<number>} time
 *   From `act` until the page has changed as `isDone` wants, and been laid out.
 */

/** Runs in pages and workers, before their own code. */
export function noteWasmMemory() {
  /** @param {WebAssembly.Instance} instance */
  const note = (instance) => Object.assign(globalThis, { wasmMemory: instance.exports.memory });

  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(target, args) {
      const instance = Reflect.construct(target, args);
      note(instance);
      return instance;
    },
  });
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(target, self, args) {
      const result = await Reflect.apply(target, self, args);
      note(result.instance ?? result);
      return result;
    },
  });
}

/**
 * Runs in the app's page, before its own code, which makes each worker from a blob.
 * @param {string} prelude A script for each worker to run first.
 */
export function addToWorkers(prelude) {
  globalThis.Blob = class extends Blob {
    /**
     * @param {BlobPart[]} [parts]
     * @param {BlobPropertyBag} [options]
     */
    constructor(parts = [], options) {
      const isScript = options?.type === "text/javascript";
      super(isScript ? [prelude, ...parts] : parts, options);
    }
  };
}

/** Runs in the app's page, before its own code. */
export function addInstruments() {
  /** @type {number[]} */
  const longTasks = [];
  const taskObserver = new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longTasks.push(task.duration);
  });
  taskObserver.observe({ type: "longtask" });

  /** @param {string} name */
  const part = (name) => document.querySelector(`[data-part="${name}"]`);

  /** @param {string} name */
  const textOf = (name) => part(name)?.textContent?.replace(/\s+/g, " ").trim() ?? "";

  /** @param {string} key */
  function press(key) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }

  /**
   * The time at which the page has changed as wanted, and been laid out.
   * @param {() => unknown} isDone
   * @returns {Promise<number>}
   */
  function momentWhen(isDone) {
    return new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        // Asking for a size forces the layout.
        document.body.getBoundingClientRect();
        resolve(performance.now());
      });
      const changes = { subtree: true, childList: true, attributes: true, characterData: true };
      observer.observe(document, changes);
    });
  }

  /** @type {Instruments["time"]} */
  async function time(act, isDone) {
    const end = momentWhen(isDone);
    const start = performance.now();
    act();
    return (await end) - start;
  }

  const hasBoard = () => document.querySelector("[data-queen]");
  const loadedAt = {
    board: momentWhen(hasBoard),
    controls: momentWhen(() => hasBoard() && part("next")),
    paint: new Promise((resolve) => {
      const paintObserver = new PerformanceObserver((list) => {
        const [entry] = list.getEntriesByName("first-contentful-paint");
        if (entry) resolve(entry.startTime);
      });
      paintObserver.observe({ type: "paint" });
    }),
  };
  Object.assign(globalThis, { longTasks, loadedAt, part, textOf, press, time });
}
