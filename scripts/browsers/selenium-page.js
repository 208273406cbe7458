// A Selenium session with the methods that Playwright's and Puppeteer's pages share, so that one
// test runs in all three.

import { EventEmitter } from "node:events";
import { By, Key } from "selenium-webdriver";

/** @import { WebDriver } from "selenium-webdriver" */

export const TIMEOUT_MS = 30_000;

const WINDOW_SIZE = { width: 1024, height: 768 };

/** Selenium's keys, by its names for them, such as `ARROW_LEFT`. */
const NAMED_KEYS = new Map(Object.entries(Key));

/** Selenium's `ENTER` is the keypad's. */
const RENAMED_KEYS = new Map([
  ["Backspace", "BACK_SPACE"],
  ["Enter", "RETURN"],
]);

/** @param {string} key A character, or a name such as `ArrowLeft`. */
function seleniumKey(key) {
  if ([...key].length === 1) return key;
  const name = RENAMED_KEYS.get(key) ?? key.replace(/\B[A-Z]/g, "_$&").toUpperCase();
  const code = NAMED_KEYS.get(name);
  if (typeof code !== "string") throw new Error(`Selenium has no key named "${key}".`);
  return code;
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

/** WebKit's driver has no events, so `pageerror` is emitted during the next `evaluate`. */
export class SeleniumPage extends EventEmitter {
  #driver;

  /** @param {WebDriver} driver */
  constructor(driver) {
    super();
    this.#driver = driver;
  }

  keyboard = {
    /** @param {string} key */
    down: (key) => this.#driver.actions().keyDown(seleniumKey(key)).perform(),
    /** @param {string} key */
    up: (key) => this.#driver.actions().keyUp(seleniumKey(key)).perform(),
    /** @param {string} key */
    press: (key) => this.keyboard.type(seleniumKey(key)),
    /** @param {string} text */
    type: (text) => this.#driver.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
  };

  /**
   * Errors are caught from the first script on over HTTP, but in a file only once it has loaded.
   * @param {string} url
   */
  async goto(url) {
    if (url.startsWith("http")) await this.#openWatchedWindow(url);
    else await this.#driver.get(url);
    await this.evaluate(watchErrors);
    await this.#driver.manage().window().setRect(WINDOW_SIZE);
  }

  /**
   * WebDriver cannot run a script ahead of a page's own, but an opener from the same origin can:
   * the listeners that it adds to a new window are kept when the page loads there.
   * @param {string} url
   */
  async #openWatchedWindow(url) {
    const driver = this.#driver;
    await driver.get(new URL("/no-such-page", url).href);
    const oldWindows = await driver.getAllWindowHandles();
    await this.evaluate(watchErrors, url);

    async function findNewWindow() {
      const windows = await driver.getAllWindowHandles();
      return windows.find((handle) => !oldWindows.includes(handle)) ?? "";
    }
    const newWindow = await driver.wait(findNewWindow, TIMEOUT_MS, "No window opened.");
    await driver.switchTo().window(newWindow);

    const hasLoaded = () => location.href !== "about:blank" && document.readyState === "complete";
    // A script fails if the blank page is replaced while it runs.
    const askIfLoaded = () => this.evaluate(hasLoaded).catch(() => false);
    await driver.wait(askIfLoaded, TIMEOUT_MS, `${url} did not load.`);
  }

  /**
   * Runs a function in the page. Its argument and result travel as JSON.
   * @param {Function} work
   * @param {unknown} [argument]
   */
  async evaluate(work, argument) {
    // Inside an object, an undefined value is left out, where WebDriver would make it null.
    const script = `
      const { argument } = JSON.parse(arguments[0]);
      const reply = (value) => JSON.stringify({ value, errors: window.pageErrors?.splice(0) });
      return Promise.resolve((${work})(argument)).then(reply);`;
    const reply = await this.#driver.executeScript(script, JSON.stringify({ argument }));
    const { value, errors = [] } = JSON.parse(reply);
    for (const message of errors) this.emit("pageerror", new Error(message));
    return value;
  }

  /** @param {string} selector */
  async click(selector) {
    await this.#driver.findElement(By.css(selector)).click();
  }

  /** @param {string} selector */
  async focus(selector) {
    const element = await this.#driver.findElement(By.css(selector));
    await this.#driver.executeScript("arguments[0].focus()", element);
  }

  /**
   * @param {string} selector
   * @param {string} text
   */
  async type(selector, text) {
    await this.focus(selector);
    await this.keyboard.type(text);
  }
}
