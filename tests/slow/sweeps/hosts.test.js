// The page inside a course site, under a host's policy, and with workers that fail.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually, FILE_URL, host, part, useChromium, userOf } from "../../browser/page.js";

const open = useChromium();

test("in a frame that may submit no form, all but saving works, and saving is flagged", async (t) => {
  const frame =
    '<iframe sandbox="allow-scripts allow-same-origin" src="/app" width="1000" height="740"></iframe>';
  const { page } = await open(t, "course", { url: await host(t, { "/course": frame }) });
  const user = userOf(page.frames()[1]);
  await user.page.fill(part("k"), "57");
  await page.keyboard.press("Enter");
  await user.sees("caption", /^Solution 57 /);
  await user.page.fill(part("n"), "6");
  await page.keyboard.press("Enter");
  await user.sees("caption", /^Solution 1 of 4/);
  for (const dialog of ["help", "share"]) {
    await user.click(dialog);
    if (dialog === "share") await user.sees("framed", /may block saving/);
    await user.click("close");
    await eventually(() => user.page.locator("dialog").count(), 0);
  }
  await user.page.click("nav a >> text=Check");
  await user.page.fill(part("answer"), "1 3 0 2\n2 0 3 1");
  await user.sees("verdict", /^Correct/);
});

test("a host that forbids scripts, wasm or workers is named as the cause, with the remedy", async (t) => {
  const policies = {
    "script-src 'none'":
      /could not start[\s\S]*site that shows it may also forbid[\s\S]*static host/,
    "script-src 'unsafe-inline'":
      /site that serves this page forbids WebAssembly[\s\S]*static host/,
    "worker-src 'none'":
      /could not start a background worker.*site may forbid workers: open the page in a tab of its own/,
  };
  for (const [policy, message] of Object.entries(policies)) {
    const url = await host(t, {}, { "Content-Security-Policy": policy });
    const { page } = await open(t, "", { url, logsErrors: true });
    await eventually(() => page.locator("[role=alert]:visible").innerText(), message);
  }
});

test("a browser that lacks something is told so", async (t) => {
  const lacks = [
    [() => delete window.Worker, /no support for Web Workers/],
    [() => delete window.WebAssembly, /no WebAssembly,/],
    [
      () =>
        Object.assign(WebAssembly, {
          compile: () => Promise.reject(new Error()),
          validate: () => false,
        }),
      /no WebAssembly with SIMD/,
    ],
    [() => Object.assign(window, { Worker: () => {} }), /could not start a background worker/],
  ];
  for (const [setUp, message] of lacks) {
    const user = await open(t, "", { setUp });
    await eventually(() => user.page.locator("[role=alert]:visible").innerText(), message);
  }
});

test("a browser with no DecompressionStream unpacks the engine all the same", async (t) => {
  const setUp = () => delete window.DecompressionStream;
  const user = await open(t, "", { setUp });
  await user.sees("caption", /^Solution 1 of 92/);
  await user.press("]");
  await user.sees("caption", /^Solution 1 of 352/);
});

test("a views' worker that fails to start, reports its death or dies in silence is replaced", async (t) => {
  const setUp = () => {
    let failures = 2;
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        if (failures-- > 0)
          queueMicrotask(() => this.terminate() ?? this.dispatchEvent(new ErrorEvent("error")));
      }
    };
  };
  const user = await open(t, "#view=search&n=12&step=5000000", { setUp });
  await user.sees("position", /^Step 5,000,000/);
  await user.page.evaluate(() => window.workers.at(-1).dispatchEvent(new ErrorEvent("error")));
  await user.press("ArrowRight");
  await user.sees("position", /^Step 5,000,001/);
  await user.page.evaluate(() => window.workers.at(-1).terminate());
  await user.press("1");
  await user.sees("caption", /^Solution 1 of 14,200/);
  assert.equal(await user.text(part("alert")), "");
});

test("the page's policy allows no network", async () => {
  const [, policy] = /Content-Security-Policy" content="([^"]+)"/.exec(
    readFileSync(new URL(FILE_URL), "utf8"),
  );
  assert.match(policy, /^default-src 'none';/);
  assert.doesNotMatch(policy, /connect-src|http|\*|'self'|'unsafe-(inline|eval)'/);
});
