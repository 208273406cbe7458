// The page while its file is still arriving, and until its engine has answered.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { solutionAt } from "../../../dist/nqueens.js";
import { eventually, FILE_URL, part, useChromium } from "../../browser/page.js";

const open = useChromium();

const PAGE = readFileSync(new URL(FILE_URL), "utf8");
const BEFORE_ENGINE = PAGE.slice(0, PAGE.indexOf("<script data-wasm"));
const FIRST_CAPTION = /^Solution 1 of 92\. No queen attacks another/;

/** Opens the page from a server that sends only its start, until `finishLoading` is called. */
async function openSlowly(t, hash, { start = BEFORE_ENGINE, ...options } = {}) {
  let sendRest;
  const server = createServer((_, response) => {
    response.writeHead(200, { "Content-Type": "text/html" });
    response.write(start);
    sendRest = () => response.end(PAGE.slice(start.length));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const user = await open(t, hash, { url, waitUntil: "commit", ...options });
  await user.page.waitForSelector("symbol", { state: "attached" });
  return { ...user, finishLoading: () => sendRest() };
}

test("the first 15 KB show the first solution, and no control that would do nothing", async (t) => {
  assert.ok(gzipSync(BEFORE_ENGINE).length < 15_000);
  for (const hash of ["", "#view=solutions&n=8&k=1"]) {
    const user = await openSlowly(t, hash);
    await user.seesBoard(solutionAt(8, 0));
    await user.sees("caption", FIRST_CAPTION);
    assert.equal(await user.page.locator("a, button, input, select").count(), 0);
  }
});

test("nothing of the preview moves when the app takes its place", async (t) => {
  const screens = [
    [1024, 768],
    [1920, 1080],
    [820, 1180],
    [390, 844],
    [320, 568],
    [844, 390],
    [667, 375],
  ];
  const places = () =>
    [...document.querySelectorAll(".top, .subject :is(.queen, text), .caption, .columns")].map(
      (element) => Object.values(element.getBoundingClientRect().toJSON()).map(Math.round),
    );
  for (const [width, height] of screens) {
    const user = await openSlowly(t, "", { viewport: { width, height } });
    const before = await user.page.evaluate(places);
    user.finishLoading();
    await user.page.waitForSelector(part("next"));
    assert.deepEqual(await user.page.evaluate(places), before, `${width}×${height}`);
    assert.equal(await user.page.locator("[role=grid]").count(), 1);
  }
});

test("a link to any other board never shows the preview", async (t) => {
  for (const hash of ["#view=solutions&n=8&k=2", "#n=6", "#present=1", "#view=try"]) {
    const user = await openSlowly(t, hash);
    assert.equal(await user.text("#page"), "", hash);
  }
});

test("keys that are pressed while the page loads are answered, once each", async (t) => {
  const user = await openSlowly(t, "");
  await user.press("ArrowRight", "ArrowRight");
  user.finishLoading();
  await user.sees("caption", /^Solution 3 of 92/);
  await user.press("ArrowRight");
  await user.settles();
  await user.sees("caption", /^Solution 4 of 92/);
});

test("a download that stalls anywhere in the scripts is not called a failure", async (t) => {
  const start = PAGE.slice(0, PAGE.lastIndexOf("</script>"));
  const user = await openSlowly(t, "", { start });
  await user.page.waitForSelector("script[type=module]", { state: "attached" });
  assert.equal(await user.page.getByText("could not start").count(), 0);
});

/** Runs in the page: the wasm is compiled only once `window.compile()` is called. */
function holdEngine() {
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) =>
    new Promise((resolve) => Object.assign(window, { compile: () => resolve(compile(bytes)) }));
}

test("a slow engine leaves the preview on show, and a link with none shows its wait", async (t) => {
  const waits = { "": 0, "#view=solutions&n=8&k=2": 1 };
  for (const [hash, count] of Object.entries(waits)) {
    const user = await openSlowly(t, hash, { setUp: holdEngine });
    await user.page.clock.install();
    user.finishLoading();
    await user.page.waitForLoadState();
    await user.page.clock.runFor(1000);
    assert.equal(await user.page.locator(part("busy")).count(), count);
    assert.deepEqual(await user.board(), hash ? [] : solutionAt(8, 0));
    await eventually(() => user.page.evaluate(() => "compile" in window), true);
    await user.page.evaluate(() => window.compile());
    await user.page.waitForSelector(".gallery");
  }
});

test("the page that is saved for offline use holds no board of its own", async (t) => {
  const user = await open(t, "");
  await user.click("share");
  assert.match(`${await user.download("save-app")}`, /<div id="page"><\/div>/);
});

test("the page that is saved for offline use keeps the licence notices", async (t) => {
  const [notices] = /<!--\nThis file includes.*?-->/s.exec(PAGE);
  const user = await open(t, "");
  await user.click("share");
  assert.ok(`${await user.download("save-app")}`.includes(notices));
});
