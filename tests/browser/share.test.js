// Sharing, saving and printing.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { solutionAt } from "../../dist/nqueens.js";
import { eventually, FILE_URL, part, useChromium } from "./page.js";

const open = useChromium();

test("the QR code opens this moment on the ordinary page, and is left out where no one else could open it", async (t) => {
  const user = await open(t, "");
  await user.click("share");
  await user.sees("private", /others cannot open/);
  assert.equal(await user.page.locator(".qr").count(), 0);
  // The browser is handed the page, and asks no network for it.
  await user.page.route("http://course.test/", (route) =>
    route.fulfill({ path: fileURLToPath(FILE_URL) }),
  );
  await user.page.goto("http://course.test/");
  await user.press("ArrowRight", "ArrowRight", "l", "f");
  await user.sees("caption", /^Solution 3 /);
  await user.seesLink(/present=1$/);
  await user.press("q");
  const link = "http://course.test/#view=solutions&n=8&k=3&labels=chess";
  assert.equal(await user.page.inputValue(part("address")), link);
  const pixels = await user.page.evaluate(async () => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(document.querySelector(".qr")))}`;
    await image.decode();
    const canvas = new OffscreenCanvas(300, 300).getContext("2d");
    canvas.drawImage(image, 0, 0, 300, 300);
    return [...canvas.getImageData(0, 0, 300, 300).data];
  });
  assert.equal(jsQR(Uint8ClampedArray.from(pixels), 300, 300).data, link);
});

test("Share pauses play, so that its link and its picture are of one moment", async (t) => {
  const user = await open(t, "#n=10");
  await user.press("+", "+", " ");
  await user.sees("caption", /^Solution \d\d /);
  await user.press("q");
  await user.settles();
  const [, k] = /k=(\d+)/.exec(await user.page.inputValue(part("address")));
  const queens = `${await user.download("save-svg")}`.matchAll(/translate\((\d+) \d+\)/g);
  assert.deepEqual(
    [...queens].map(([, x]) => x / 100),
    solutionAt(10, k - 1),
  );
});

test("the app saves itself as one file that works offline", async (t) => {
  const user = await open(t, "#view=search&n=5&step=9");
  await user.click("share");
  const folder = mkdtempSync(join(tmpdir(), "nqueens-offline-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "saved.html"), await user.download("save-app"));
  const saved = await open(t, "", {
    url: pathToFileURL(join(folder, "saved.html")).href,
    offline: true,
  });
  await saved.press("ArrowRight");
  await saved.sees("caption", /^Solution 2 of 92/);
});

test("a figure is saved as SVG and PNG, and prints on one page", async (t) => {
  const user = await open(t, "#view=solutions&n=6");
  await user.settles();
  await user.press("q");
  assert.match(`${await user.download("save-svg")}`, /translate\(400 500\)/);
  assert.equal(`${(await user.download("save-png")).subarray(1, 4)}`, "PNG");
  await user.click("close");
  assert.equal(`${await user.page.pdf({ format: "A4" })}`.match(/\/Type \/Page\b/g).length, 1);
});

test("Print prints the figure that Share names", async (t) => {
  const notes = {
    // Paper cannot be pointed at, so the caption's invitation is left out.
    "#n=8": "Solution 1 of 92.",
    "#view=try&n=8&queens=4-1": "1 of 8 placed. 8 solutions still contain this queen.",
  };
  for (const [hash, note] of Object.entries(notes)) {
    const user = await open(t, hash, { setUp: () => Object.assign(window, { print() {} }) });
    await user.settles();
    await user.press("q");
    assert.equal(await user.page.inputValue(part("figure")), "Board");
    await user.click("print");
    await user.page.emulateMedia({ media: "print" });
    await user.sees("printed-note", note);
  }
});

test("Share gives the link that is still opening, less its present mode", async (t) => {
  const hash = "#view=solutions&n=20&k=10000000000";
  const user = await open(t, hash.replace("#", "#present=1&"));
  await user.page.waitForSelector(part("busy"));
  await user.press("q");
  assert.equal(await user.page.inputValue(part("address")), FILE_URL + hash);
  await user.click("close");
  await user.click("cancel");
  await user.sees("caption", /^Solution 1 of/);
});

test("a tap outside a dialog closes it, and one inside does not", async (t) => {
  const user = await open(t, "", { hasTouch: true, viewport: { width: 390, height: 844 } });
  await user.click("share");
  const { x, y } = await user.page.locator("dialog").boundingBox();
  await user.page.touchscreen.tap(x + 6, y + 20);
  await user.settles();
  assert.ok(await user.page.isVisible("dialog"));
  await user.page.touchscreen.tap(x + 6, y - 20);
  await eventually(() => user.page.locator("dialog").count(), 0);
});
