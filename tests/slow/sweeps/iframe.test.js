// The README's iframe, pasted into a course page on another site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchChromium } from "../../../scripts/browsers/launch.js";
import { addFonts, facesOf } from "../../browser/fonts.js";
import { readText, serveFiles } from "../../node/files.js";

const [SNIPPET] = /<iframe.*<\/iframe>/s.exec(readText("README.md"));

/** Two ports are two origins, so the iframe has only the permissions that it is given. */
async function embed(t, browser, snippet) {
  const app = await serveFiles(t, () => readText("dist/index.html"));
  const course = await serveFiles(t, () => snippet.replace('src="', `src="${app}`));
  const page = await browser.newPage();
  await page.addInitScript(addFonts, facesOf());
  await page.goto(course);
  const [, frame] = page.frames();
  await frame.getByRole("gridcell").first().waitFor();
  return { page, frame };
}

/** Runs in the page. A browser that refuses to print says nothing, but sends no `beforeprint`. */
function startsPrinting() {
  let hasStarted = false;
  addEventListener("beforeprint", () => {
    hasStarted = true;
  });
  print();
  return hasStarted;
}

/** Runs in the page. */
function saveFile() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["text"]));
  link.download = "saved.txt";
  link.click();
}

const mayGoFullScreen = () => document.fullscreenEnabled;

test("the README's iframe", async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const { page, frame } = await embed(t, browser, SNIPPET);

  /** Runs a function in an iframe that is the README's, less some of its text. */
  async function resultWithout(pattern, work) {
    const { frame } = await embed(t, browser, SNIPPET.replace(pattern, ""));
    return frame.evaluate(work);
  }

  await t.test("has a title and a name", async () => {
    assert.notEqual(await frame.evaluate(() => window.name), "");
    assert.match(await page.getAttribute("iframe", "title"), /N-Queens/);
  });

  await t.test("may save", async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), frame.evaluate(saveFile)]);
    assert.equal(download.suggestedFilename(), "saved.txt");
  });

  await t.test("may print, thanks to allow-modals", async () => {
    assert.equal(await frame.evaluate(startsPrinting), true);
    assert.equal(await resultWithout("allow-modals", startsPrinting), false);
  });

  await t.test("may go full screen, even where `allow` is ignored or stripped", async () => {
    assert.equal(await frame.evaluate(mayGoFullScreen), true);
    assert.equal(await resultWithout(/allow=".*?"/, mayGoFullScreen), true);
    assert.equal(await resultWithout(/allow=".*?"|allowfullscreen/g, mayGoFullScreen), false);
  });
});
