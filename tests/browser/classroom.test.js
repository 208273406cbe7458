// Presenting, sharing, saving, printing, and browsers that cannot run the page.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { eventually, FILE_URL, part, useChromium } from "./page.js";

const open = useChromium();

test("present mode shows the board and caption, and a panel only if it is chosen", async (t) => {
  const user = await open(t, "#view=search&n=4");
  const visible = (...selectors) => Promise.all(selectors.map((selector) => user.page.isVisible(selector)));
  await user.press("f", "PageDown");
  await user.seesBoard([0]);
  assert.deepEqual(await visible("nav", part("listing"), part("tree")), [false, false, false]);
  await user.press("t");
  assert.deepEqual(await visible(part("listing"), part("tree")), [false, true]);
  await user.press("Escape");
  await eventually(() => visible("nav", part("listing")), [true, true]);
  await user.press("?");
  assert.equal(await user.page.isVisible(part("help-dialog")), true);
});

test("the QR code holds the link to this moment, with a warning that a file is private", async (t) => {
  const user = await open(t, "");
  await user.press("ArrowRight", "ArrowRight", "l");
  await user.sees("caption", /^Solution 3 /);
  await user.click("share");
  const link = `${FILE_URL}#view=solutions&n=8&k=3&labels=chess`;
  assert.equal(await user.page.inputValue(part("address")), link);
  await user.sees("private", /others cannot open/);
  const pixels = await user.page.evaluate(async () => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(document.querySelector(".qr svg")))}`;
    await image.decode();
    const canvas = new OffscreenCanvas(300, 300).getContext("2d");
    canvas.drawImage(image, 0, 0, 300, 300);
    return [...canvas.getImageData(0, 0, 300, 300).data];
  });
  assert.equal(jsQR(Uint8ClampedArray.from(pixels), 300, 300).data, link);
});

test("steps add no history, and views do", async (t) => {
  const user = await open(t, "");
  const entries = () => user.page.evaluate(() => history.length);
  const before = await entries();
  await user.press(...Array(20).fill("ArrowRight"));
  await user.sees("caption", /^Solution 21 /);
  await user.press("2");
  await user.seesLink("#view=search&n=8&step=0");
  assert.equal(await entries(), before + 1);
  await user.page.goBack();
  await user.sees("caption", /^Solution 21 /);
  await user.page.goForward();
  await user.sees("caption", /^The board is empty/);
});

test("the app saves itself as one file that works offline", async (t) => {
  const user = await open(t, "#view=search&n=5&step=9");
  await user.click("share");
  const folder = mkdtempSync(join(tmpdir(), "nqueens-offline-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "saved.html"), await user.download("save-app"));
  const saved = await open(t, "", { url: pathToFileURL(join(folder, "saved.html")).href, offline: true });
  await saved.press("ArrowRight");
  await saved.sees("caption", /^Solution 2 of 92/);
});

test("the board is saved as SVG and PNG, in light colours even from dark mode", async (t) => {
  const user = await open(t, "#view=solutions&n=6", { colorScheme: "dark" });
  await user.sees("caption", /^Solution 1 /);
  await user.click("share");
  const svg = `${await user.download("save-svg")}`;
  assert.equal(svg.match(/<path[^>]*fill="rgb\(29, 33, 41\)"[^>]*transform="translate/g).length, 6);
  assert.doesNotMatch(svg, /var\(|calc\(|class=/);
  const png = await user.download("save-png");
  assert.deepEqual([`${png.subarray(1, 4)}`, png.readUInt32BE(16)], ["PNG", 2100]);
});

test("the gallery and the exercise each print on one page, with no controls", async (t) => {
  for (const [hash, shown] of [
    ["#view=solutions&n=8", ".gallery button"],
    ["#view=try&n=8&queens=4-1,3-3", part("exercise")],
  ]) {
    const user = await open(t, hash);
    await user.sees("caption", /\d/);
    await user.page.emulateMedia({ media: "print" });
    await user.page.waitForSelector(shown);
    assert.equal(await user.page.locator("nav:visible, input:visible, .transport:visible").count(), 0);
    assert.equal(`${await user.page.pdf({ format: "A4" })}`.match(/\/Type \/Page\b/g).length, 1);
  }
});

test("the page's policy allows no network", async () => {
  const [, policy] = /Content-Security-Policy" content="([^"]+)"/.exec(readFileSync(new URL(FILE_URL), "utf8"));
  assert.match(policy, /^default-src 'none';/);
  assert.doesNotMatch(policy, /connect-src|http|\*|'self'|'unsafe-(inline|eval)'/);
});

test("a browser that lacks something is told so", async (t) => {
  const lacks = [
    [() => delete window.Worker, /no support for Web Workers/],
    [() => delete window.WebAssembly, /no WebAssembly,/],
    [
      () => Object.assign(WebAssembly, { compile: () => Promise.reject(new Error("SIMD")) }),
      /no WebAssembly with SIMD/,
    ],
    [
      () =>
        Object.assign(window, {
          Worker: class {
            constructor() {
              throw new Error("denied");
            }
          },
        }),
      /worker/i,
    ],
  ];
  for (const [setUp, message] of lacks) {
    const user = await open(t, "", { setUp });
    await eventually(() => user.page.locator("[role=alert]:visible").innerText(), message);
  }
});

test("every link of the lesson plan opens the moment that it describes", async (t) => {
  const plan = readFileSync(new URL("../../docs/lesson.md", import.meta.url), "utf8");
  const steps = [...plan.matchAll(/\]\(\.\.\/dist\/index\.html(#[^)]+)\) +\| “([^”]+)”/g)];
  assert.equal(steps.length, plan.match(/^\| \d/gm).length);
  for (const [, hash, words] of steps) {
    const user = await open(t, hash);
    await eventually(async () => (await user.page.innerText("main")).includes(words) || hash, true);
    await user.sees("alert", "");
  }
});
