// Opening the built page, and reading it as a person would.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../scripts/browsers.js";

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
    /** Waits until nothing is under way: no worker has been asked anything for a while. Chromium's pages only. */
    settles: () =>
      eventually(
        () =>
          page.evaluate(
            () =>
              window.lastMessageAt > 0 &&
              performance.now() - window.lastMessageAt > 120 &&
              window.unanswered.size,
          ),
        0,
      ),
    seesBoard: (expected) => eventually(board, expected),
    seesLink: (expected) => eventually(() => page.evaluate(() => location.hash), expected),
    follow: (hash) => page.evaluate((hash) => location.assign(hash), hash),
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

/** Runs in the page, before its own code: keeps its workers, and notes which of their messages await an answer. */
function watchWorkers() {
  Object.assign(window, { workers: [], unanswered: new Set(), lastMessageAt: 0 });
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      window.workers.push(this);
      this.addEventListener("message", ({ data }) => this.note(data.id, false));
    }

    postMessage(message, ...rest) {
      if (message.id) this.note(message.id, true);
      super.postMessage(message, ...rest);
    }

    note(id, isAsked) {
      window.unanswered[isAsked ? "add" : "delete"](`${window.workers.indexOf(this)} ${id}`);
      window.lastMessageAt = performance.now();
    }
  };
}

/** Starts Chromium for a test file. The function it returns opens a page, which must log no error. */
export function useChromium(args) {
  let browser;
  before(async () => {
    browser = await launchChromium(args);
  });
  after(() => browser.close());
  return async (t, hash, { url = FILE_URL, setUp, logsErrors, ...options } = {}) => {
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
    await page.addInitScript(watchWorkers);
    if (setUp) await page.addInitScript(setUp);
    await page.goto(url + hash);
    return {
      ...userOf(page),
      /** Only once the page has settled can it be known that no error is on its way. */
      async seesNoError() {
        await this.settles();
        assert.equal(await this.text(part("alert")), "");
      },
      isInView: (selector) =>
        page.evaluate((selector) => {
          const element = document.querySelector(selector);
          const { top, bottom, left, right, height } = element.getBoundingClientRect();
          const clip = element.closest(".code-panel, .side")?.getBoundingClientRect();
          const floor = Math.min(innerHeight, clip?.height ? clip.bottom : innerHeight);
          return (
            height > 0 && top >= -1 && left >= -1 && bottom <= floor + 1 && right <= innerWidth + 1
          );
        }, selector),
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
