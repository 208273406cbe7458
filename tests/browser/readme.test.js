// The README's iframe, pasted into a page beside the built file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launchChromium } from "../../scripts/browsers.js";
import { ROOT } from "../../scripts/run.js";
import { serveFiles } from "../node/files.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("the README's iframe has a title, shows the board, and may save and print", async (t) => {
  const [snippet] = /<iframe.*<\/iframe>/s.exec(read("README.md"));
  const files = { "/": snippet, "/index.html": read("dist/index.html") };
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(await serveFiles(t, (path) => files[path]));

  assert.match((await page.getAttribute("iframe", "title")) ?? "", /N-Queens/);
  const [, frame] = page.frames();
  await frame.getByRole("gridcell").first().waitFor();

  const save = () => {
    const href = URL.createObjectURL(new Blob(["text"]));
    Object.assign(document.createElement("a"), { href, download: "saved.txt" }).click();
  };
  const [download] = await Promise.all([page.waitForEvent("download"), frame.evaluate(save)]);
  assert.equal(download.suggestedFilename(), "saved.txt");
  assert.ok(
    await page.evaluate(() => document.querySelector("iframe").sandbox.contains("allow-modals")),
    "print",
  );
});
