import assert from "node:assert/strict";
import { test } from "node:test";
import { searchStep, solutionAt } from "../../dist/nqueens.js";
import { eventually, part, useChromium } from "./page.js";

const open = useChromium();
const atStep = (user, step) => user.sees("position", new RegExp(`^Step ${step.toLocaleString("en")}( |$)`));

test("board and counters match the engine at every step of n = 4, and the ends hold", async (t) => {
  const user = await open(t, "#view=search&n=4");
  await user.press("ArrowLeft");
  for (let step = 0; step <= 78; step++) {
    await atStep(user, step);
    const { board, tested, placed, found } = searchStep(4, step);
    const counters = await Promise.all(["tested", "placed", "found"].map((name) => user.text(part(name))));
    assert.deepEqual([await user.board(), counters.map(Number)], [board, [tested, placed, found]]);
    assert.equal(await user.page.locator(".whole-tree button:not(.future)").count(), placed + 1);
    await user.press("ArrowRight");
  }
  await user.press("ArrowLeft");
  await atStep(user, 77);
});

test("captions say why", async (t) => {
  const user = await open(t, "#view=search&n=4&step=6");
  await user.sees(
    "caption",
    "Row 2, column 1 is attacked by the queen at row 1, column 2: both are on anti-diagonal row + col = 3.",
  );
  await user.follow("#view=search&n=4&step=9");
  await user.sees("caption", "Row 2 has no square left, so the queen at row 1, column 2 is taken back.");
  await user.follow("#view=search&n=4&step=6&labels=chess");
  await user.sees("caption", "Square b2 is attacked by the queen at c3: both are on one anti-diagonal.");
});

test("each listing highlights the line of each kind of step, and marks the entry to blame", async (t) => {
  const steps = { start: 0, place: 1, reject: 6, remove: 9, solution: 31 };
  const expected = {
    sets: {
      start: /def solve/,
      place: /place\(/,
      reject: /if attacked/,
      remove: /remove\(/,
      solution: /print/,
      blamed: "antis 3",
    },
    arrays: {
      start: /void solve/,
      place: /insert\(/,
      reject: /is_safe/,
      remove: /remove\(/,
      solution: /print/,
      blamed: "anti_free 3",
    },
    bitmasks: {
      start: /fn solve/,
      place: /push/,
      reject: /let mut free/,
      remove: /pop/,
      solution: /print/,
      blamed: "antis 1",
    },
  };
  const user = await open(t, "");
  for (const [code, lines] of Object.entries(expected)) {
    for (const [kind, step] of Object.entries(steps)) {
      assert.equal(searchStep(4, step).kind, kind);
      await user.follow(`#view=search&n=4&step=${step}&code=${code}`);
      await atStep(user, step);
      assert.match(await user.page.locator('.listing [aria-current="step"]').textContent(), lines[kind]);
      const blamed = await user.page.$$eval(".state .blamed", (entries) =>
        entries.map((entry) => `${entry.parentNode.previousSibling.textContent} ${entry.textContent}`),
      );
      assert.deepEqual(blamed, kind === "reject" ? [lines.blamed] : []);
    }
  }
});

test("moves by meaning go both ways", async (t) => {
  const user = await open(t, "#view=search&n=4&step=1");
  const moves = [
    ["x", 21],
    ["Shift+X", 1],
    ["b", 9],
    ["b", 17],
    ["Shift+B", 9],
    ["s", 31],
    ["Shift+S", 0],
    ["End", 78],
    ["Home", 0],
  ];
  for (const [key, step] of moves) {
    await user.press(key);
    await atStep(user, step);
  }
});

test("coarse steps, and bitmasks, pass over refusals", async (t) => {
  for (const option of ["coarse=1", "code=bitmasks"]) {
    const user = await open(t, `#view=search&n=4&step=1&${option}`);
    for (const [key, step] of [
      ["ArrowRight", 4],
      ["ArrowRight", 9],
      ["ArrowLeft", 4],
    ]) {
      await user.press(key);
      await atStep(user, step);
    }
  }
});

test("tree nodes lead to their placements, and finished subtrees show their sizes", async (t) => {
  const user = await open(t, "#view=search&n=4");
  await eventually(() => user.page.locator(".whole-tree button").count(), 17);
  await user.page.getByTitle("Queens in 1, 3, 0, 2").click();
  await atStep(user, 30);
  await user.enter("n", "8");
  await user.page.getByTitle("Row 0, column 1: not yet tried").click();
  await user.seesBoard([1]);
  await user.page.getByTitle("Row 0, column 0: 227 nodes, 4 solutions").click();
  await atStep(user, 1);
});

test("the timeline marks solutions and scrubs", async (t) => {
  const user = await open(t, "#view=search&n=6");
  await eventually(async () => (await user.page.getAttribute(".marks path", "d")).match(/M/g).length, 4);
  await user.page.fill(part("slider"), "700");
  await atStep(user, 700);
  await user.seesBoard(searchStep(6, 700).board);
});

test("play can pause at each solution, even at full speed", async (t) => {
  const user = await open(t, "#view=search&n=8");
  await user.page.click("summary");
  await user.click("pause-at-solution");
  await user.page.selectOption(part("speed"), "Fastest");
  await user.click("play");
  await atStep(user, 982);
  await user.page.waitForTimeout(200);
  await atStep(user, 982);
});

test("no clock outlives a reset, a new n or a change of view", async (t) => {
  const user = await open(t, "#view=search&n=10");
  await user.press(..."+++");
  for (const keys of [["Home"], ["]"], ["1", "2"]]) {
    await user.press(" ");
    await user.sees("tested", /\d\d/);
    for (const key of keys) {
      await user.press(key);
      await user.page.waitForTimeout(250);
    }
    const stopped = await user.text(part("position"));
    await user.page.waitForTimeout(300);
    assert.equal(await user.text(part("position")), stopped);
  }
});

test("a solution leads to the search that found it, and back", async (t) => {
  const user = await open(t, "#view=solutions&n=8&k=57");
  await user.seesBoard(solutionAt(8, 56));
  await user.click("how");
  await user.sees("caption", /this is solution 57\./);
  await user.click("solution");
  await user.sees("caption", /^Solution 57 of 92/);
});

test("prediction waits for a guess, then says where and why", async (t) => {
  const user = await open(t, "#view=search&n=4&step=1&predict=1");
  await user.sees("caption", /^Where will the next queen land/);
  await user.choose(1, 1);
  await user.sees("caption", /^No, she lands on row 1, column 2\. Yours is attacked by the queen at row 0, column 0/);
  await user.choose(1, 3);
  await user.sees("caption", /^Yes, she lands on row 1, column 3\. Row 2 had no square left/);
});

test("prediction stops at a solution, and a step back undoes a reveal", async (t) => {
  const user = await open(t, "#view=search&n=4&step=30&predict=1");
  await user.press("PageDown");
  await user.sees("caption", /this is solution 1/);
  await user.press("PageDown");
  await atStep(user, 40);
  await user.press("PageUp");
  await atStep(user, 31);
});

test("a link remembers that the code is hidden", async (t) => {
  const user = await open(t, "#view=search&n=5&step=7");
  await atStep(user, 7);
  await user.press("c");
  await user.seesLink("#view=search&n=5&step=7&code=off");
  await user.page.reload();
  await atStep(user, 7);
  assert.equal(await user.page.isVisible(part("listing")), false);
});

test("a step out of range gets a message, and a long jump can be cancelled", async (t) => {
  const user = await open(t, "#view=search&n=4&step=20");
  await atStep(user, 20);
  await user.follow("#view=search&n=4&step=79");
  await user.sees("alert", /from 0 to 78/);
  await atStep(user, 20);
  await user.follow("#view=search&n=20&step=5000");
  await atStep(user, 5000);
  await user.press("End");
  await user.sees("busy-text", /^At step [\d,]+/);
  await user.click("cancel");
  await user.press("ArrowRight");
  await atStep(user, 5001);
});
