// Opening the built page, and reading it as a person would.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, before, describe } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../scripts/browsers/launch.js";
import { layoutFaults } from "./faults.js";
import { addFonts, FONT_SETS, facesOf } from "./fonts.js";

export const FILE_URL = new URL("../../dist/index.html", import.meta.url).href;

export const part = (name) => `[data-part="${name}"]`;

/** Waits until `read()` gives what is expected: a value, or a match for a pattern. */
export async function eventually(read, expected) {
  const deadline = Date.now() + Number(process.env.PATIENCE_MS ?? 45_000);
  for (;;) {
    try {
      const actual = await read();
      return expected instanceof RegExp
        ? assert.match(actual, expected)
        : assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

/** What the tests do with a page, in the terms that Playwright and Puppeteer share. */
export function userOf(page) {
  const text = (selector) =>
    page.evaluate(
      (selector) => document.querySelector(selector)?.textContent.replace(/\s+/g, " ").trim(),
      selector,
    );
  const queens = () =>
    page.evaluate(() => {
      const cells = [...document.querySelectorAll("[role=grid] [role=gridcell]")];
      const n = Math.sqrt(cells.length);
      return cells.flatMap((cell, i) =>
        cell.hasAttribute("data-queen") ? [[Math.floor(i / n), i % n]] : [],
      );
    });
  const board = async () => (await queens()).map(([, col]) => col);
  return {
    page,
    text,
    queens,
    board,
    sees: (name, expected) => eventually(() => text(part(name)), expected),
    /** Waits until nothing is under way. Only for pages that `useChromium` opened. */
    settles: () => eventually(() => page.evaluate(() => window.isIdle()), true),
    seesBoard: (expected) => eventually(board, expected),
    seesLink: (expected) => eventually(() => page.evaluate(() => location.hash), expected),
    /** Returns once the page has been told of the new address. */
    follow: (hash) =>
      page.evaluate(async (hash) => {
        const told = new Promise((resolve) =>
          addEventListener("hashchange", resolve, { once: true }),
        );
        const before = location.hash;
        location.assign(hash);
        if (location.hash !== before) await told;
      }, hash),
    click: (name) => page.click(part(name)),
    choose: (row, col) => page.click(`[role=row]:nth-child(${row + 1}) > :nth-child(${col + 1})`),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async enter(name, value) {
      await eventually(
        () => page.evaluate((selector) => document.querySelectorAll(selector).length, part(name)),
        1,
      );
      await page.evaluate((selector) => document.querySelector(selector).select(), part(name));
      await page.focus(part(name));
      await page.keyboard.press("Backspace");
      await page.keyboard.type(value);
      await page.keyboard.press("Enter");
    },
  };
}

/**
 * Runs in the page, before its own code. It keeps the page's workers, and notes which messages to
 * them await an answer. With `window.isHolding` set, messages wait until `window.release()`.
 */
function watchWorkers() {
  const held = [];
  window.workers = [];
  window.Worker = class extends Worker {
    unanswered = new Set();

    constructor(url) {
      super(url);
      window.workers.push(this);
      this.addEventListener("message", ({ data }) => this.unanswered.delete(data.id));
    }

    postMessage(message) {
      if (message instanceof WebAssembly.Module) return super.postMessage(message);
      this.unanswered.add(message.id);
      if (window.isHolding) held.push(() => super.postMessage(message));
      else super.postMessage(message);
    }

    terminate() {
      this.unanswered.clear();
      super.terminate();
    }
  };
  window.release = () => {
    window.isHolding = false;
    for (const send of held.splice(0)) send();
  };
  // An answer and the question that follows it are in one task, so work shows no gap. The page
  // starts a worker once it has painted, and a picture that is fitted to its room takes a frame.
  const isWorking = () => window.workers.some(({ unanswered }) => unanswered.size > 0);
  window.isIdle = async () => {
    for (let frame = 0; frame < 3; frame++) {
      if (window.workers.length === 0 || isWorking()) return false;
      await new Promise(requestAnimationFrame);
    }
    return !isWorking();
  };
}

/** Linux would round each letter's width to a pixel, or not, as the machine's settings say. */
const NO_HINTING = "--font-render-hinting=none";

/**
 * Starts Chromium for a test file. The function it returns opens a page, which must log no error.
 * `fonts` is a key of `FONT_SETS`; the page's frames, and windows that it opens, get them too.
 */
export function useChromium({ fonts } = {}) {
  const faces = facesOf(fonts);
  let browser;
  before(async () => {
    browser = await launchChromium([NO_HINTING]);
  });
  after(() => browser.close());
  return async (t, hash, { url = FILE_URL, setUp, logsErrors, waitUntil, ...options } = {}) => {
    const context = await browser.newContext({
      viewport: { width: 1024, height: 768 },
      ...options,
    });
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && !logsErrors && errors.push(message.text()),
    );
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    await context.addInitScript(addFonts, faces);
    await page.addInitScript(watchWorkers);
    if (setUp) await page.addInitScript(setUp);
    await page.goto(url + hash, { waitUntil });
    return {
      ...userOf(page),
      /** Follows a link, and waits until all of it is drawn. */
      async show(hash) {
        await this.follow(hash);
        await this.settles();
      },
      /** Only once the page has settled can it be known that no error is on its way. */
      async seesNoError() {
        await this.settles();
        assert.equal(await this.text(part("alert")), "");
      },
      /** Keeps the workers from hearing anything, so that work lasts for as long as a test needs. */
      holdWorkers: () => page.evaluate(() => void Object.assign(window, { isHolding: true })),
      releaseWorkers: () => page.evaluate(() => window.release()),
      /** What is wrong with the layout; see `layoutFaults`. */
      faults: (options = {}) => page.evaluate(layoutFaults, options),
      /** Whether all of it is on the screen, and not under the controls or past its panel's edge. */
      isInView: (selector) =>
        page.evaluate((selector) => {
          const element = document.querySelector(selector);
          const { top, bottom, left, right, height } = element.getBoundingClientRect();
          const clip = element.parentElement.closest(".side")?.getBoundingClientRect();
          const isUnderControls = element.closest(".stage") && !element.closest(".sheet");
          const controls = document.querySelector(".controls:not([hidden])");
          const floor = Math.min(
            innerHeight,
            clip?.height ? clip.bottom : innerHeight,
            isUnderControls && controls ? controls.getBoundingClientRect().top : innerHeight,
          );
          return (
            height > 0 &&
            top >= Math.max(clip?.height ? clip.top : 0, 0) - 1 &&
            left >= -1 &&
            bottom <= floor + 1 &&
            right <= innerWidth + 1
          );
        }, selector),
      box: (selector) => page.locator(selector).first().boundingBox(),
      async download(name) {
        const [download] = await Promise.all([
          page.waitForEvent("download"),
          page.click(part(name)),
        ]);
        return readFile(await download.path());
      },
    };
  };
}

/** Defines layout tests once for each set of fonts. `defineTests` is given the `open` for that set. */
export function inEachFontSet(defineTests) {
  for (const fonts of Object.keys(FONT_SETS)) {
    describe(`in ${fonts}`, () => defineTests(useChromium({ fonts })));
  }
}

/** Serves the page, and any other pages by path, on this machine. Gives the address. */
export async function host(t, pages = {}, headers = {}) {
  const server = createServer(async ({ url }, response) => {
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...headers });
    response.end(pages[url] ?? (await readFile(new URL(FILE_URL))));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}/`;
}
