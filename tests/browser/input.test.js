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
  await user.seesLink("#view=search&n=9&step=0");
  assert.equal(await entries(), before + 2);
  await user.page.goBack();
  await user.page.goBack();
  await user.sees("caption", /^Solution 21 of 92/);
  await user.page.goForward();
  await user.sees("caption", /^Solution 1 of 352/);
});

test("a reload straight after quick steps loses none, and Safari's limit on history is kept", async (t) => {
  const setUp = () => {
    const replace = history.replaceState.bind(history);
    window.writes = [];
    history.replaceState = (...args) => window.writes.push(performance.now()) && replace(...args);
  };
  const user = await open(t, "#n=10", { setUp });
  await user.press(...Array(150).fill("ArrowRight"));
  await user.sees("caption", /^Solution 151 /);
  const writes = await user.page.evaluate(() => window.writes);
  assert.ok(writes.every((time, i) => i < 90 || time - writes[i - 90] > 10_000));
  await user.page.reload();
  await user.sees("caption", /^Solution 151 /);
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
  await user.page.focus(part("random"));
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

test("the help lists the keys of the open view", async (t) => {
  const user = await open(t, "#view=search");
  await user.press("?");
  await user.sees("help-dialog", /Shift\+BPrevious backtrack/);
  await user.page.selectOption(part("labels"), "From 1");
  await user.press("Escape");
  await user.seesLink(/labels=one$/);
});
