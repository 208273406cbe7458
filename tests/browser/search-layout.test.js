// Where Backtracking's panels stand: on a phone, and on slides.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, inEachFontSet, part, useChromium } from "./page.js";

const open = useChromium();
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

inEachFontSet((open) => {
  test("a phone shows the board and its stack with the listing, or with the tree", async (t) => {
    const user = await open(t, "#view=search&n=8&step=982&code=first", PHONE);
    await user.settles();
    const always = ["[role=grid]", part("stack"), part("caption"), part("play")];
    for (const selector of [...always, part("listing")])
      assert.ok(await user.isInView(selector), selector);
    await user.page.tap(part("tree-fold"));
    await user.page.waitForSelector(part("tree"));
    for (const selector of [...always, part("tree")])
      assert.ok(await user.isInView(selector), selector);
    await user.sees("position", "Step 982 of 982");
    await user.page.tap(part("code-fold"));
    await user.page.waitForSelector(part("listing"));
    await user.page.tap(part("options"));
    for (const name of ["program", "language", "copy-program", "predict", "step"]) {
      await eventually(() => user.isInView(part(name)), true);
    }
  });
});

test("slides run from this step to the next solution, a page each, with the panels that are on", async (t) => {
  const setUp = () =>
    Object.assign(window, { print: () => dispatchEvent(new Event("beforeprint")) });
  const user = await open(t, "#view=search&n=4&step=26&tree=off", { setUp });
  const count = (selector) => user.page.locator(`.slide ${selector}`).count();
  const print = async () => {
    await user.settles();
    await user.press("q");
    await user.click("print-slides");
  };
  await print();
  await eventually(() => count(part("listing")), 6);
  assert.deepEqual([await count(part("stack")), await count(".tree")], [6, 0]);
  const notes = await user.page.locator(`.slide ${part("printed-note")}`).allTextContents();
  assert.match(notes[0], /solve\(1\) calls solve\(2\)/);
  assert.match(notes[5], /this is solution 1/);
  const pdf = await user.page.pdf({ preferCSSPageSize: true });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 6);

  await user.follow("#view=search&n=8&step=0&code=off");
  await print();
  await eventually(() => count(".tree"), 100);
  assert.equal(await count(part("listing")), 0);
});

test("where the pointer rests leaves no mark on slides", async (t) => {
  const setUp = () =>
    Object.assign(window, { print: () => Object.assign(window, { asked: true }) });
  const user = await open(t, "#view=search&n=4&step=28", { setUp });
  await user.settles();
  await user.press("q");
  await user.click("print-slides");
  await user.page.waitForFunction(() => window.asked);
  await user.page.hover("[data-queen]");
  await user.page.waitForSelector("main .pointed", { state: "attached" });
  await user.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await user.page.locator(".slide").count(), 4);
  assert.equal(await user.page.locator(".slide .pointed").count(), 0);
});

test("the listing is a figure", async (t) => {
  const user = await open(t, "#view=search&n=4&step=4&code=scan");
  await user.settles();
  await user.press("q");
  await user.page.selectOption(part("figure"), "Listing");
  const text = `${await user.download("save-svg")}`.replace(/<[^>]*>/g, "").replace(/\s/g, " ");
  assert.match(text, /14 +solve\(row \+ 1\) +# explore/);
});
