// A page driven over W3C WebDriver, with the methods that Playwright's and Puppeteer's pages share.

import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

export const TIMEOUT_MS = 30_000;

const WINDOW_SIZE = { width: 1024, height: 768 };

/** The property that holds an element's id, as the standard names it. */
const ELEMENT_ID = "element-6066-11e4-a52e-4f735466cecf";

/** The standard's code points for keys that are not characters. */
const KEY_CODES = new Map([
  ["Backspace", "\uE003"],
  ["Tab", "\uE004"],
  ["Enter", "\uE006"],
  ["Shift", "\uE008"],
  ["Control", "\uE009"],
  ["Alt", "\uE00A"],
  ["Escape", "\uE00C"],
  ["Space", "\uE00D"],
  ["PageUp", "\uE00E"],
  ["PageDown", "\uE00F"],
  ["End", "\uE010"],
  ["Home", "\uE011"],
  ["ArrowLeft", "\uE012"],
  ["ArrowUp", "\uE013"],
  ["ArrowRight", "\uE014"],
  ["ArrowDown", "\uE015"],
  ["Delete", "\uE017"],
  ["Meta", "\uE03D"],
]);

/** @param {"keyDown" | "keyUp"} type @param {string} key A character, or a name such as `Enter`. */
function keyAction(type, key) {
  const value = [...key].length === 1 ? key : KEY_CODES.get(key);
  if (!value) throw new Error(`The WebDriver page has no key named "${key}".`);
  return { type, value };
}

/** @param {string} key */
const keystroke = (key) => [keyAction("keyDown", key), keyAction("keyUp", key)];

/**
 * Sends one WebDriver command, and returns its value.
 * @param {"GET" | "POST" | "DELETE"} method
 * @param {string} url
 * @param {object} [parameters]
 */
export async function sendCommand(method, url, parameters) {
  const response = await fetch(url, { method, body: parameters && JSON.stringify(parameters) });
  const { value } = await response.json();
  if (!response.ok)
    throw new Error(
      `WebDriver: ${value.error}: ${value.message} (in ${JSON.stringify(parameters ?? url)})`,
    );
  return value;
}

/**
 * The first truthy value that `read` gives. Its errors count as "not yet".
 * @template T
 * @param {string} subject Names what is awaited, should it never come.
 * @param {() => Promise<T | undefined>} read
 */
export async function waitFor(subject, read) {
  const deadline = Date.now() + TIMEOUT_MS;
  while (Date.now() < deadline) {
    const value = await read().catch(() => undefined);
    if (value) return value;
    await sleep(20);
  }
  throw new Error(`WebDriver: gave up waiting for ${subject}.`);
}

/**
 * Runs in the page, and keeps a window's uncaught errors in its `pageErrors`.
 * @param {string} [url] Opens this in a new window; without it, this window is watched.
 */
function watchErrors(url) {
  const watched = url ? open(url) : window;
  if (!watched) throw new Error("The browser refused to open a window.");
  if ("pageErrors" in watched) return;
  /** @type {string[]} */
  const pageErrors = [];
  watched.addEventListener("error", (event) => pageErrors.push(event.message));
  watched.addEventListener("unhandledrejection", (event) => pageErrors.push(String(event.reason)));
  Object.assign(watched, { pageErrors });
}

/** WebDriver has no events, so `pageerror`, the only one here, is emitted during the next `evaluate`. */
export class WebDriverPage extends EventEmitter {
  #session;

  /** @param {string} session The session's URL. */
  constructor(session) {
    super();
    this.#session = session;
  }

  keyboard = {
    /** @param {string} key */
    down: (key) => this.#sendKeys([keyAction("keyDown", key)]),
    /** @param {string} key */
    up: (key) => this.#sendKeys([keyAction("keyUp", key)]),
    /** @param {string} key */
    press: (key) => this.#sendKeys(keystroke(key)),
    /** @param {string} text */
    type: (text) =>
      this.#sendKeys([...text].flatMap((key) => keystroke(key === "\n" ? "Enter" : key))),
  };

  /** Errors are caught from the first script on over HTTP, but in a file only once it has loaded. @param {string} url */
  async goto(url) {
    if (url.startsWith("http")) await this.#openWatchedWindow(url);
    else await this.#post("url", { url });
    await this.evaluate(watchErrors);
    await this.#post("window/rect", WINDOW_SIZE);
  }

  /**
   * WebDriver cannot run a script ahead of a page's own, but an opener from the same origin can:
   * the listeners that it adds to a new window are kept when the page loads there.
   * @param {string} url
   */
  async #openWatchedWindow(url) {
    await this.#post("url", { url: new URL("/no-such-page", url).href });
    /** @type {() => Promise<string[]>} */
    const handles = () => sendCommand("GET", `${this.#session}/window/handles`);
    const before = await handles();
    await this.evaluate(watchErrors, url);
    const handle = await waitFor("a new window", async () =>
      (await handles()).find((id) => !before.includes(id)),
    );
    await this.#post("window", { handle });
    const hasLoaded = () => location.href !== "about:blank" && document.readyState === "complete";
    await waitFor(url, () => this.evaluate(hasLoaded));
  }

  /** Runs a function in the page. Its argument and result travel as JSON. @param {Function} run @param {unknown} [argument] */
  async evaluate(run, argument) {
    // Inside an object, an undefined value is left out, where WebDriver would make it null.
    const script = `
      const { argument } = JSON.parse(arguments[0]);
      const reply = (value) => JSON.stringify({ value, errors: window.pageErrors?.splice(0) });
      return Promise.resolve((${run})(argument)).then(reply);`;
    const reply = await this.#post("execute/sync", {
      script,
      args: [JSON.stringify({ argument })],
    });
    const { value, errors = [] } = JSON.parse(reply);
    for (const message of errors) this.emit("pageerror", new Error(message));
    return value;
  }

  /** @param {string} selector */
  async click(selector) {
    const element = await this.#find(selector);
    await this.#post(`element/${element[ELEMENT_ID]}/click`, {});
  }

  /** @param {string} selector */
  async focus(selector) {
    await this.#post("execute/sync", {
      script: "arguments[0].focus()",
      args: [await this.#find(selector)],
    });
  }

  /** @param {string} selector @param {string} text */
  async type(selector, text) {
    await this.focus(selector);
    await this.keyboard.type(text);
  }

  /** @param {string} selector */
  #find(selector) {
    return this.#post("element", { using: "css selector", value: selector });
  }

  /** @param {object[]} actions */
  async #sendKeys(actions) {
    if (actions.length > 0)
      await this.#post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** @param {string} path @param {object} parameters */
  #post(path, parameters) {
    return sendCommand("POST", `${this.#session}/${path}`, parameters);
  }
}
