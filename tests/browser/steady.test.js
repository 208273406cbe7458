// A control stays where it is: people press twice, and without looking.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, part, useChromium } from "./page.js";
import { phone, viewportOf } from "./screens.js";

const open = useChromium();

/** Presses where a control now is, twice, and waits for each press to have its effect. */
async function pressTwice(user, name) {
  await user.settles();
  const { x, y, width, height } = await user.box(part(name));
  for (let press = 0; press < 2; press++) {
    await user.page.mouse.click(x + width / 2, y + height / 2);
    await user.settles();
    assert.deepEqual(await user.box(part(name)), { x, y, width, height }, name);
  }
}

test("in Try, Undo is still Undo after a conflict, and no other control moves", async (t) => {
  for (const screen of [{}, phone()]) {
    const user = await open(t, "#view=try&n=6", screen);
    await user.settles();
    const names = ["hint", "undo", "redo", "clear", "completions", "nauck", "try-options"];
    const boxes = () => Promise.all(names.map((name) => user.box(part(name))));
    const before = await boxes();
    await user.choose(0, 1);
    await user.choose(1, 2);
    await user.sees("caption", /^1 attack/);
    await user.settles();
    assert.deepEqual(await boxes(), before);
    await pressTwice(user, "undo");
    assert.deepEqual(await user.queens(), []);
  }
});

test("Distinct can be toggled in one place", async (t) => {
  const user = await open(t, "");
  for (const screen of ["1366x650", "1024x768", "390x664"]) {
    await user.page.setViewportSize(viewportOf(screen));
    for (const link of ["n=8", "n=8&present=1", "n=12"]) {
      await user.show(`#${link}`);
      await user.page.locator(part("distinct")).scrollIntoViewIfNeeded();
      await pressTwice(user, "distinct");
      assert.equal(await user.page.isChecked(part("distinct")), false);
    }
  }
});

test("Space leaves a finished count alone, and a second press of Cancel does not undo it", async (t) => {
  const user = await open(t, "#view=count&n=18");
  await user.click("start");
  await user.sees("status", /^Counted here/);
  await user.holdWorkers();
  await user.press(" ", "l");
  await user.seesLink(/labels=chess/);
  assert.match(await user.text(part("status")), /^Counted here/);
  await user.click("again");
  await user.sees("start", "Pause");
  await user.page.dblclick(part("discard"));
  await user.releaseWorkers();
  await user.sees("status", /^Counting them here will take/);
});

test("a double click on a finished node opens all of its subtree, at the same step", async (t) => {
  const user = await open(t, "#view=search&n=8&step=17868&code=off&tree=only");
  await user.page.dblclick('[data-node="3"]');
  await user.seesLink(/step=17868&subtree=3&/);
  await user.sees("subtree", "Under the queen in column 3");
});

test("Next solution and the tree's buttons are disabled in place", async (t) => {
  const user = await open(t, "#view=search&n=6&step=1000&code=off");
  await pressTwice(user, "next-solution");
  assert.ok(await user.page.isDisabled(part("next-solution")));
  await user.click("open-subtree");
  await user.seesLink(/subtree=/);
  await pressTwice(user, "whole-tree");
  await eventually(() => user.page.isDisabled(part("whole-tree")), true);
});

test("where a click lays the page out anew, the second click of two does nothing", async (t) => {
  const user = await open(t, "", { viewport: viewportOf("1366x650") });
  for (const [link, name, expected] of [
    ["code=off&tree=off", "show-code", "tree=off"],
    ["code=off&tree=off&present=1", "stop-presenting", "code=off&tree=off"],
  ]) {
    await user.show(`#view=search&n=4&${link}`);
    await user.click(name);
    await user.settles();
    await user.page.mouse.down({ clickCount: 2 });
    await user.page.mouse.up({ clickCount: 2 });
    await user.settles();
    await user.sees("position", "Step 0 of 78");
    assert.equal(await user.page.isVisible(part("tree")), false);
    await user.seesLink(`#view=search&n=4&step=0&${expected}`);
  }
});

test("“How was this found?” is disabled in place where the search cannot get that far", async (t) => {
  const user = await open(t, "#n=20&distinct=1", phone());
  await user.settles();
  const before = await user.box(part("page-on"));
  await user.press("r");
  await eventually(() => user.page.isDisabled(part("how")), true);
  assert.deepEqual(await user.box(part("page-on")), before);
});

test("on a phone, choosing a board in the gallery keeps the place in it", async (t) => {
  const user = await open(t, "#n=8", phone());
  const thumbnail = user.page.locator(".gallery button").nth(40);
  await thumbnail.scrollIntoViewIfNeeded();
  const before = await thumbnail.boundingBox();
  await thumbnail.tap();
  await user.sees("caption", /^Solution 41 /);
  await user.settles();
  assert.deepEqual(await thumbnail.boundingBox(), before);
});
