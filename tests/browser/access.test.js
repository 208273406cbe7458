// Screen readers, colour schemes and translation.

import assert from "node:assert/strict";
import { test } from "node:test";
import { part, useChromium } from "./page.js";

const open = useChromium();

/** Runs in the page: the luminance of each kind of square, as WCAG's contrast takes it. */
function luminances() {
  const context = document.createElement("canvas").getContext("2d");
  const fillOf = (name) => getComputedStyle(document.querySelector(`.drawing .${name}`)).fill;
  return ["light-squares", "dark-squares", "attacked"].map((name) => {
    for (const layer of ["light-squares", name]) {
      context.fillStyle = fillOf(layer);
      context.fillRect(0, 0, 1, 1);
    }
    const [r, g, b] = [...context.getImageData(0, 0, 1, 1).data].map(
      (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  });
}

test("a shaded square differs from either free one more than those do, in any colours", async (t) => {
  const user = await open(t, "#view=try&n=4&queens=0-0");
  await user.seesBoard([0]);
  const contrast = (a, b) => Math.max(a / b, b / a);
  for (const colorScheme of ["light", "dark"]) {
    for (const forcedColors of ["none", "active"]) {
      await user.page.emulateMedia({ colorScheme, forcedColors });
      const [light, dark, shade] = await user.page.evaluate(luminances);
      const least = Math.min(contrast(shade, light), contrast(shade, dark));
      assert.ok(least >= Math.max(1.6, contrast(light, dark)), `${colorScheme} ${forcedColors}`);
    }
  }
});

test("on a page that is turned right to left, a queen stands where the click was", async (t) => {
  const user = await open(t, "#view=try&n=8&counts=off");
  await user.settles();
  await user.page.evaluate(() => void Object.assign(document.documentElement, { dir: "rtl" }));
  const { x, y } = await user.box("[role=grid]");
  await user.page.mouse.click(x + 10, y + 10);
  await user.seesBoard([0]);
  assert.ok((await user.box(".drawing .queen")).x < x + 60);
});

test("the page keeps up after a translation has replaced its text", async (t) => {
  const user = await open(t, "#view=search&n=4&step=5");
  await user.sees("tested", "5");
  await user.page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (texts.nextNode()) nodes.push(texts.currentNode);
    for (const node of nodes.filter((node) => node.data.trim() && node.parentElement.translate)) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: "traduit" }));
    }
  });
  assert.doesNotMatch(await user.text(part("listing")), /traduit/);
  assert.doesNotMatch(await user.text(".board"), /traduit/);
  await user.press("ArrowRight");
  await user.sees("caption", /^Row 2, column 1 is attacked/);
  await user.sees("tested", "6");
  await user.sees("position", /\D6 of 78$/);
});

test("captions are announced when stepping, and not during play", async (t) => {
  const user = await open(t, "#view=search&n=10");
  await user.press("ArrowRight");
  await user.sees("announcement", /^Row 0, column 0 is safe/);
  await user.press(..."++", " ");
  await user.sees("tested", /\d\d/);
  const { length } = await user.text(part("tested"));
  await user.sees("tested", new RegExp(`^.{${length + 1}}`));
  assert.match(await user.text(part("announcement")), /^Row 0, column 0/);
  await user.press(" ");
  await user.settles();
  await user.sees("announcement", await user.text(part("caption")));
});

test("a move is announced even while its count keeps rising", async (t) => {
  const user = await open(t, "#view=try&n=26&queens=0-0");
  await user.sees("announcement", "1 of 26 placed. The board can be finished.");
});
