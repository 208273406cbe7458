// A presenter's remote, keyboards that are not Latin, and where the focus goes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, part, useChromium } from "./page.js";

const open = useChromium();

const playButton = (user) => () => user.page.getAttribute(part("play"), "aria-label");
const isBlank = (user) => () => user.page.isVisible(part("blank"));
const focused = (user) => () =>
  user.page.evaluate(() => document.activeElement.dataset.part ?? document.activeElement.tagName);

/** Sends a key as any layout might. Says whether the browser was left to act on it. */
const send = (user, key) =>
  user.page.evaluate((key) => {
    const event = new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true });
    return document.activeElement.dispatchEvent(event);
  }, key);

test("while presenting, ↓ and ↑ step, whichever control was clicked last, and F5 does not reload", async (t) => {
  const user = await open(t, "#n=8");
  await user.sees("caption", /^Solution 1 /);
  assert.equal(await send(user, { key: "F5" }), true);
  await user.press("ArrowDown", "f", "ArrowDown", "ArrowDown", "ArrowUp");
  await user.sees("caption", /^Solution 2 /);
  assert.equal(await send(user, { key: "F5" }), false);
  assert.equal(await send(user, { key: "F5", shiftKey: true }), false);

  let k = 2;
  for (const control of ["k", "speed", "n"]) {
    if (control === "n") await user.click("more");
    await user.page.dispatchEvent(part(control), "pointerdown");
    await user.page.focus(part(control));
    await user.press("ArrowDown");
    await user.seesLink(`#view=solutions&n=8&k=${++k}&present=1`);
  }
  await user.follow("#view=search&n=4&step=5&present=1");
  await user.press("ArrowDown", "ArrowDown", "ArrowUp");
  await user.sees("position", "Step 6 of 78");
  await user.follow("#lesson=2&present=1");
  await user.press("ArrowDown", "ArrowDown", "ArrowUp");
  await user.seesLink(/lesson=2&moment=2$/);
});

test("while presenting, B and the full stop blank the screen, and what brings it back does nothing else", async (t) => {
  const link = "#view=search&n=8&step=3&present=1";
  const user = await open(t, link);
  await user.settles();
  const waysBack = [
    ["b", () => user.press("b")],
    [".", () => user.press(".")],
    ["b", () => user.press("PageDown")],
    [".", () => user.press("Escape")],
    ["b", () => user.page.mouse.click(200, 300)],
  ];
  for (const [key, bringBack] of waysBack) {
    await user.press(key);
    await eventually(isBlank(user), true);
    await bringBack();
    await eventually(isBlank(user), false);
  }
  await user.settles();
  await user.sees("position", /^Step 3 /);
  await user.seesLink(link);

  await user.press(" ");
  await eventually(playButton(user), "Pause");
  await user.press("b");
  await eventually(isBlank(user), true);
  assert.equal(await playButton(user)(), "Play");
  const cover = await user.page.locator(part("blank")).boundingBox();
  assert.deepEqual(cover, { x: 0, y: 0, ...user.page.viewportSize() });
  await user.press("b");
  await eventually(playButton(user), "Pause");
});

test("while presenting, a remote's keys are not typed into a box for a number", async (t) => {
  const user = await open(t, "#n=8&present=1");
  for (const key of ["b", "."]) {
    await user.click("k");
    await user.press(key);
    await eventually(isBlank(user), true);
    await user.press(key);
    assert.equal(await user.page.inputValue(part("k")), "");
  }
  await user.click("k");
  await user.press("ArrowRight");
  await user.sees("caption", /^Solution 2 /);
});

test("while presenting, one menu leads to the views, n, the options and the help", async (t) => {
  const user = await open(t, "#n=8&k=5&present=1");
  await user.click("how");
  await user.click("more");
  await user.page.selectOption(part("numbers"), "row − col");
  await user.seesLink(/numbers=diagonal&present=1$/);
  await user.page.click("nav >> text=Solutions");
  await user.sees("caption", /^Solution 5 of 92/);
  await user.click("more");
  await user.page.dblclick(part("larger"));
  await user.seesLink("#view=solutions&n=10&k=1&present=1");
  await user.click("help");
  await user.sees("help-dialog", /Blank the screen/);
});

test("a blank-screen button that is held down acts once, and covers the QR code too", async (t) => {
  const user = await open(t, "#n=8&present=1");
  await user.settles();
  for (const expected of [true, false]) {
    for (let repeat = 0; repeat < 4; repeat++) await user.page.keyboard.down("b");
    await user.page.keyboard.up("b");
    assert.equal(await isBlank(user)(), expected);
  }
  await user.press("q");
  await user.page.waitForSelector("dialog[open]");
  await user.press("b");
  await eventually(isBlank(user), true);
  assert.equal(await user.page.isVisible("dialog"), false);
  await user.press("b");
  await user.page.waitForSelector("dialog[open]");
});

test("outside present mode B is the next backtrack, and the screen is never blank", async (t) => {
  const user = await open(t, "#view=search&n=4&present=1");
  await user.settles();
  await user.press("b");
  await eventually(isBlank(user), true);
  await user.follow("#view=search&n=4");
  await user.press("b");
  await user.sees("position", "Step 9 of 78");
  await user.press("f");
  await user.seesLink(/present=1$/);
  assert.equal(await isBlank(user)(), false);
});

test("Space plays after Present was pressed by keyboard", async (t) => {
  const user = await open(t, "#n=10");
  for (const key of ["Enter", " "]) {
    await user.page.focus(part("share"));
    await user.press("Tab", key);
    await user.seesLink(/present=1$/);
    await user.press(" ");
    await eventually(playButton(user), "Pause");
    await user.press(" ");
    await user.click("stop-presenting");
    await eventually(() => user.page.evaluate(() => document.fullscreenElement), null);
    await user.seesLink(/k=\d+$/);
  }
});

test("letter and bracket keys work on layouts that are not Latin, and a Latin one keeps its own", async (t) => {
  const user = await open(t, "#view=search&n=4");
  await user.settles();
  const keys = [
    [{ key: "ы", code: "KeyS" }, /n=4&step=31$/],
    [{ key: "σ", code: "KeyS" }, /n=4&step=\d\d(?<!31)$/],
    [{ key: "Ы", code: "KeyS", shiftKey: true }, /n=4&step=31$/],
    [{ key: "ъ", code: "BracketRight" }, /n=5&step=0$/],
    [{ key: "ج", code: "BracketLeft" }, /n=4&step=31$/],
    [{ key: "لا", code: "KeyB" }, /n=4&step=32$/],
    // Dvorak.
    [{ key: "l", code: "KeyP" }, /step=32&labels=chess$/],
  ];
  for (const [key, link] of keys) {
    await send(user, key);
    await user.seesLink(link);
  }
  const meantForNoCommand = [
    { key: "£", code: "Digit3", shiftKey: true },
    { key: "ü", code: "BracketLeft" },
    { key: "'", code: "KeyQ" },
    { key: "ы", code: "KeyS", ctrlKey: true },
  ];
  for (const key of meantForNoCommand) assert.equal(await send(user, key), true, key.key);

  await send(user, { key: "а", code: "KeyF" });
  await send(user, { key: "ю", code: "Period" });
  await eventually(isBlank(user), true);
});

test("N leads through a lesson, and starts none", async (t) => {
  const user = await open(t, "#n=6&k=2");
  await user.settles();
  await user.press("n", "Shift+N", "ArrowRight");
  await user.seesLink("#view=solutions&n=6&k=3");
  await user.click("start-lesson");
  await user.press("n");
  await user.seesLink(/lesson=2$/);
});

test("a control that disappears when used hands the focus to its neighbour", async (t) => {
  const user = await open(t, "#view=count&n=22");
  async function use(name) {
    await user.page.focus(part(name));
    await user.press("Enter");
    await eventually(() => user.page.locator(part(name)).count(), 0);
  }
  await user.click("start");
  await user.sees("status", /found/);
  await user.click("discard");
  await use("undo-discard");
  await eventually(focused(user), "discard");

  await user.follow("#lesson=8");
  await use("lesson-close");
  await eventually(focused(user), "first");
});
