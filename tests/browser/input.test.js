// Keys, history and reloads: what a person means, whatever they did just before.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, part, useChromium } from "./page.js";

const open = useChromium();
const playButton = (user) => () => user.page.getAttribute(part("play"), "aria-label");

test("steps add no history; a view and an n do, and Back finds the earlier board", async (t) => {
  const user = await open(t, "");
  const entries = () => user.page.evaluate(() => history.length);
  const before = await entries();
  await user.press(...Array(20).fill("ArrowRight"));
  await user.sees("caption", /^Solution 21 /);
  await user.press("]");
  await user.sees("caption", /^Solution 1 of 352/);
  await user.press("2");
  await user.seesLink("#view=search&n=9&step=0&code=off&tree=off");
  assert.equal(await entries(), before + 2);
  await user.page.goBack();
  await user.page.goBack();
  await user.sees("caption", /^Solution 21 of 92/);
  await user.page.goForward();
  await user.sees("caption", /^Solution 1 of 352/);
});

test("Back and Forward find each entry as it was left, though its address was never written", async (t) => {
  const user = await open(t, "#n=8");
  await user.seesLink("#view=solutions&n=8&k=1");
  await user.press("]");
  await user.seesLink("#view=solutions&n=9&k=1");
  await user.page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("Too many", "SecurityError");
    };
  });
  await user.press("End");
  await user.sees("caption", /^Solution 352 of 352/);
  await user.page.goBack();
  await user.sees("caption", /^Solution 1 of 92/);
  await user.press("End");
  await user.sees("caption", /^Solution 92 of 92/);
  await user.page.goForward();
  await user.sees("caption", /^Solution 352 of 352/);
  await user.page.goto("about:blank");
  await user.page.goBack();
  await user.sees("caption", /^Solution 352 of 352/);
  await user.page.goBack();
  await user.sees("caption", /^Solution 92 of 92/);
});

test("a reload straight after quick steps loses none", async (t) => {
  const user = await open(t, "#n=10");
  await user.press(...Array(150).fill("ArrowRight"));
  await user.sees("caption", /^Solution 151 /);
  await user.page.reload();
  await user.sees("caption", /^Solution 151 /);
});

test("Back changes neither present mode nor the labels", async (t) => {
  const user = await open(t, "#n=6");
  await user.seesLink("#view=solutions&n=6&k=1");
  await user.press("]", "l", "f");
  await user.seesLink("#view=solutions&n=7&k=1&labels=chess&present=1");
  await user.page.goBack();
  await user.seesLink("#view=solutions&n=6&k=1&labels=chess&present=1");
  await user.follow("#n=5");
  await user.seesLink("#view=solutions&n=5&k=1");
});

test("Backtracking opens at n = 4 for a visitor who has chosen no n", async (t) => {
  const sizes = [
    ["", [], 4],
    ["#n=8", [], 8],
    ["", ["]", "["], 8],
  ];
  for (const [hash, keys, n] of sizes) {
    const user = await open(t, hash);
    await user.sees("caption", /^Solution 1 /);
    await user.press(...keys);
    await user.page.click("nav a >> text=Backtracking");
    await user.seesLink(new RegExp(`^#view=search&n=${n}&step=0`));
  }
  const user = await open(t, "#view=search&step=982");
  await user.seesLink(/^#view=search&n=8&step=982/);
});

test("leaving full screen with Share open closes Share, and only then ends presenting", async (t) => {
  const user = await open(t, "");
  const isFull = () => user.page.evaluate(() => Boolean(document.fullscreenElement));
  await user.settles();
  await user.press("f");
  await eventually(isFull, true);
  await user.press("q");
  await user.page.waitForSelector("dialog");
  await user.page.evaluate(() => document.exitFullscreen());
  await eventually(() => user.page.locator("dialog").count(), 0);
  await user.click("full-screen");
  await eventually(isFull, true);
  await user.seesLink(/present=1$/);
  await user.page.evaluate(() => document.exitFullscreen());
  await user.seesLink("#view=solutions&n=8&k=1");
});

test("after a click on a checkbox or a list, Space plays; after Tab, it is the control's", async (t) => {
  const user = await open(t, "#n=10");
  await user.click("distinct");
  await user.press(" ");
  await eventually(playButton(user), "Pause");
  await user.page.dispatchEvent(part("speed"), "pointerdown");
  await user.page.focus(part("speed"));
  await user.press(" ");
  await eventually(playButton(user), "Play");
  assert.ok(await user.page.isChecked(part("distinct")));
  await user.page.focus(part("page-on"));
  await user.press("Tab", " ");
  await user.seesLink(/k=\d+$/);
});

test("after a number is typed as n, keys go to the page", async (t) => {
  const user = await open(t, "");
  for (const [n, key, link] of [
    ["6", "End", "n=6&k=4"],
    ["5", "ArrowRight", "n=5&k=2"],
    ["10", "d", "n=10&k=1&distinct=1"],
  ]) {
    await user.click("n");
    await user.press(...n, key);
    await user.seesLink(`#view=solutions&${link}`);
  }
  await user.seesNoError();
});

test("Esc does one thing at a time", async (t) => {
  const user = await open(t, "#n=24");
  await user.enter("k", "1000000000");
  await user.click("copy");
  await user.page.waitForSelector(part("busy"));
  const shown = () =>
    Promise.all([part("copy-rows"), part("busy")].map((selector) => user.page.isVisible(selector)));
  await user.press("Escape");
  await eventually(shown, [false, true]);
  await user.press("f", "Escape");
  await eventually(shown, [false, false]);
  await user.seesLink(/k=1&present=1$/);
  await user.press("Escape");
  await user.seesLink(/k=1$/);
});

test("the help lists the keys of the open view and the common ones, and no others", async (t) => {
  const user = await open(t, "#view=search");
  await user.press("?");
  await user.sees("help-dialog", /Shift\+BPrevious backtrack/);
  await user.sees("help-dialog", /Everywhere.*Larger board/);
  assert.doesNotMatch(await user.text(part("help-dialog")), /Hint|random|Blank/);
  await user.page.selectOption(part("labels"), "From 1");
  await user.press("Escape");
  await user.seesLink(/labels=one$/);

  await user.press("f", "?");
  await user.sees("help-dialog", /B, \.Blank the screen/);
  assert.doesNotMatch(await user.text(part("help-dialog")), /Next backtrack/);
  await user.click("close");
  await user.press("3", "?");
  await user.sees("help-dialog", /HHint/);
  assert.doesNotMatch(await user.text(part("help-dialog")), /backtrack/);
});

test("a sheet has a Close, and the tap that closes it does nothing else", async (t) => {
  const user = await open(t, "", { hasTouch: true });
  const sheets = {
    options: "#view=search&n=4&step=0&code=off&tree=off&predict=1",
    "try-options": "#view=try&n=4&counts=off",
    copy: "#view=solutions&n=4&k=1",
  };
  for (const viewport of [
    { width: 390, height: 664 },
    { width: 1024, height: 768 },
  ]) {
    await user.page.setViewportSize(viewport);
    for (const [name, link] of Object.entries(sheets)) {
      await user.follow(link);
      await user.settles();
      const caption = await user.text(part("caption"));
      async function tapFirstSquare() {
        const { x, y, height } = await user.page.locator("[role=gridcell]").first().boundingBox();
        await user.page.touchscreen.tap(x + 4, y + height / 2);
      }
      for (const close of [tapFirstSquare, () => user.page.tap(part(`${name}-close`))]) {
        await user.page.tap(part(name));
        await user.page.waitForSelector(part(`${name}-close`));
        await close();
        await user.page.waitForSelector(part(`${name}-close`), { state: "hidden" });
        await user.settles();
        assert.equal(await user.text(part("caption")), caption, `${name} at ${viewport.width}`);
      }
    }
  }
});
