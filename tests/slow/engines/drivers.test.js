// The three browsers are driven by different means, which must behave alike.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAUNCHERS } from "../../../scripts/browsers/launch.js";
import { skipWithout } from "../../../scripts/test/skipped.js";
import { eventually } from "../../browser/page.js";
import { serveFiles } from "../../node/files.js";

const FILES = {
  "/": `<!doctype html>
    <textarea></textarea>
    <button onclick="Promise.reject(new Error('after a click'))">Fail</button>
    <script>
      const pressed = [];
      onkeydown = (event) => pressed.push(event.key);
      throw new Error("while loading");
    </script>`,
};

const NAMED_KEYS = ["ArrowLeft", "PageDown", "Home", "End", "Escape", "Delete", "Backspace"];
const CHARACTERS = ["s", "S", "?", "["];

for (const [name, launch] of Object.entries(LAUNCHERS)) {
  test(`${name}'s driver`, skipWithout(name), async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(await serveFiles(t, (path) => FILES[path]));

    await t.test("reports errors, even those of the first script", async () => {
      await page.click("button");
      async function readErrors() {
        // WebKit's driver hands errors over only when it runs a script.
        await page.evaluate(() => {});
        return errors.join();
      }
      await eventually(readErrors, /while loading.*after a click/s);
    });

    await t.test("presses named keys", async () => {
      const keys = [...NAMED_KEYS, ...CHARACTERS];
      for (const key of keys) await page.keyboard.press(key);
      assert.deepEqual(await page.evaluate(() => pressed.filter((key) => key !== "Shift")), keys);
    });

    await t.test("types text", async () => {
      const text = '[".Q..", "...Q"]\n(1, 2) + 3';
      await page.type("textarea", text);
      assert.equal(await page.evaluate(() => document.querySelector("textarea").value), text);
    });

    await t.test("returns what a function returns or throws", async () => {
      assert.deepEqual(await page.evaluate(async ({ n }) => [n, null], { n: 8 }), [8, null]);
      assert.equal(await page.evaluate(() => undefined), undefined);
      await assert.rejects(
        page.evaluate(() => JSON.parse("{")),
        /JSON/,
      );
    });
  });
}
