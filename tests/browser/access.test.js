// Screen readers, colour schemes and translation.

import assert from "node:assert/strict";
import { test } from "node:test";
import { part, useChromium } from "./page.js";

const open = useChromium();

test("an attacked square's dot stands out from either square by 3:1, in both themes", async (t) => {
  const luminance = (colour) => {
    const [r, g, b] = colour.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  for (const colorScheme of ["light", "dark"]) {
    const user = await open(t, "#view=try&n=4&queens=0-0", { colorScheme });
    await user.seesBoard([0]);
    const fill = async (name) =>
      luminance(await user.page.$eval(`.drawing .${name}`, (path) => getComputedStyle(path).fill));
    for (const square of ["light-squares", "dark-squares"]) {
      const ratio = (await fill("attacked")) / (await fill(square));
      assert.ok(Math.max(ratio, 1 / ratio) >= 3, `${colorScheme}, ${square}: ${ratio}`);
    }
  }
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
