// Opening the built page, and reading it as a person would.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../scripts/browsers.js";

export const FILE_URL = new URL("../../dist/index.html", import.meta.url).href;

export const part = (name) => `[data-part="${name}"]`;

/** Waits until `read()` gives what is expected: a value, or a match for a pattern. */
export async function eventually(read, expected) {
  const deadline = Date.now() + 45_000;
  for (;;) {
    try {
      const actual = await read();
      return expected instanceof RegExp ? assert.match(actual, expected) : assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

/** What the tests do with a page, in the terms that Playwright and Puppeteer share. */
export function userOf(page) {
  const text = (selector) => page.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
  const queens = () =>
    page.evaluate(() => {
      const cells = [...document.querySelectorAll("[role=grid] [role=gridcell]")];
      const n = Math.sqrt(cells.length);
      return cells.flatMap((cell, i) => (cell.hasAttribute("data-queen") ? [[Math.floor(i / n), i % n]] : []));
    });
  const board = async () => (await queens()).map(([, col]) => col);
  return {
    page,
    text,
    queens,
    board,
    sees: (name, expected) => eventually(() => text(part(name)), expected),
    seesBoard: (expected) => eventually(board, expected),
    seesLink: (expected) => eventually(() => page.evaluate(() => location.hash), expected),
    follow: (hash) => page.evaluate((hash) => location.assign(hash), hash),
    click: (name) => page.click(part(name)),
    choose: (row, col) => page.click(`[role=row]:nth-child(${row + 1}) > :nth-child(${col + 1})`),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async enter(name, value) {
      await page.evaluate((selector) => document.querySelector(selector).select(), part(name));
      await page.focus(part(name));
      await page.keyboard.press("Backspace");
      await page.keyboard.type(value);
      await page.keyboard.press("Enter");
    },
  };
}

/** Starts Chromium for a test file. The function it returns opens a page, which must log no error. */
export function useChromium(args) {
  let browser;
  before(async () => {
    browser = await launchChromium(args);
  });
  after(() => browser.close());
  return async (t, hash, { url = FILE_URL, setUp, ...options } = {}) => {
    const context = await browser.newContext({ viewport: { width: 1024, height: 768 }, ...options });
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    if (setUp) await page.addInitScript(setUp);
    await page.goto(url + hash);
    return {
      ...userOf(page),
      async download(name) {
        const [download] = await Promise.all([page.waitForEvent("download"), page.click(part(name))]);
        return readFile(await download.path());
      },
    };
  };
}
