// Screen readers, colour schemes and translation.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { part, useChromium } from "./page.js";

const open = useChromium();

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any view or dialog, ${colorScheme}`, async (t) => {
    const scenes = [
      ["#view=solutions&n=8&k=14"],
      ["#view=solutions&n=3"],
      ["#view=solutions&n=10", (user) => user.press("q")],
      ["#view=solutions&n=0", (user) => user.press("?")],
      ["#view=search&n=4&step=44&code=arrays", (user) => user.page.click("summary")],
      ["#view=search&n=8&step=5001&code=bitmasks&predict=1"],
      ["#view=search&n=8&step=5001", (user) => user.press("f")],
      ["#view=search&n=4&step=12&bug=no-undo&numbers=diagonal&lesson=5"],
      ["#view=try&n=6&queens=0-0,1-1"],
      ["#view=check", (user) => user.page.fill(part("answer"), "0 1 2 3\n1 3 0 2\n1 3 0 2")],
      ["#view=solutions&n=16&distinct=1"],
      ["#view=count&n=12"],
    ];
    for (const [hash, act] of scenes) {
      const user = await open(t, hash, { colorScheme });
      await user.settles();
      await act?.(user);
      await user.settles();
      await user.page.evaluate(axe.source);
      const { violations } = await user.page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        [],
        hash,
      );
    }
  });
}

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
  await user.sees("position", "Step 6 of 78");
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
