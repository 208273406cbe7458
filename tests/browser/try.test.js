import assert from "node:assert/strict";
import { test } from "node:test";
import { countCompletions } from "../../dist/nqueens.js";
import { eventually, part, useChromium } from "./page.js";

const open = useChromium();

test("attacks are named, and undo, redo and clear lose nothing", async (t) => {
  const user = await open(t, "#view=try&n=5");
  await user.choose(0, 0);
  await user.choose(3, 3);
  await user.sees(
    "caption",
    /row 0, column 0 and row 3, column 3 attack each other: both are on diagonal/,
  );
  for (const [button, board] of [
    ["undo", [0]],
    ["redo", [0, 3]],
    ["clear", []],
    ["undo", [0, 3]],
  ]) {
    await user.click(button);
    await user.seesBoard(board);
  }
  await user.seesLink("#view=try&n=5&queens=0-0,3-3");
});

test("a board is solved by keyboard, and links to that solution", async (t) => {
  const user = await open(t, "#view=try&n=4");
  await user.page.focus("[role=gridcell][tabindex]");
  const [D, L, R, E] = ["ArrowDown", "ArrowLeft", "ArrowRight", "Enter"];
  await user.press(R, E, D, R, R, " ", D, L, L, L, E, D, R, R, E);
  await user.sees("caption", /^Solved/);
  await user.click("solved");
  await user.sees("caption", /^Solution 1 of 2/);
});

test("a dead end offers a queen to take back", async (t) => {
  const user = await open(t, "#view=try&n=4&queens=0-0,1-3");
  await user.sees(
    "caption",
    /^No solution contains these 2 queens\. Take back the queen at row 0, column 0/,
  );
  await user.click("take-back");
  await user.sees("caption", /1 solution still contains this queen/);
});

test("Nauck's puzzle steps through its two completions", async (t) => {
  const user = await open(t, "#view=try&n=5");
  await user.click("nauck");
  await user.sees("caption", /2 solutions still contain/);
  await user.click("completions");
  await user.seesBoard([4, 0, 7, 3, 1, 6, 2, 5]);
  await user.press("ArrowRight", "ArrowRight");
  await user.sees("caption", /^Completion 2 of 2/);
  assert.equal(await user.page.getByLabel("given queen").count(), 2);
  await user.press("ArrowLeft", "ArrowLeft");
  await user.sees("caption", /^Completion 1 of 2/);
  await user.click("completions");
  await user.seesBoard([3, 1]);
});

test("each free square can show the solutions through it", async (t) => {
  const user = await open(t, "#view=try&n=8&queens=0-3&through=1");
  const expected = `row 1, column 6, in ${countCompletions(8, [
    [0, 3],
    [1, 6],
  ])} of the solutions`;
  await eventually(
    () => user.page.getAttribute("[role=gridcell] >> nth=14", "aria-label"),
    expected,
  );
});

test("at n = 32 the count is a lower bound that can be cancelled, and hints solve the board", async (t) => {
  const user = await open(t, "#view=try&n=32&queens=31-0,15-15");
  await user.sees("caption", /At least [\d,]+ solutions? still/);
  await user.click("stop-counting");
  await user.press(..."h".repeat(30));
  await user.sees("caption", /^Solved/);
  assert.equal(countCompletions(32, await user.queens()), 1);
});

test("on a phone, any square of the largest board can be chosen from lists", async (t) => {
  const user = await open(t, "#view=try&n=32", {
    hasTouch: true,
    viewport: { width: 360, height: 740 },
  });
  await user.page.selectOption(".picker select >> nth=0", "30");
  await user.page.selectOption(".picker select >> nth=1", "17");
  await user.page.tap(".picker button");
  await eventually(user.queens, [[30, 17]]);
});

test("a bad link names the range and keeps the queens", async (t) => {
  const user = await open(t, "#view=try&n=8&queens=4-1");
  await user.seesBoard([1]);
  await user.follow("#view=try&n=8&queens=4-8");
  await user.sees("alert", /from 0 to 7/);
  await user.seesBoard([1]);
});

test("the tab opens with the counts off, so that a dead end can be met, until a hint is asked for", async (t) => {
  const user = await open(t, "#n=4");
  await user.press("3");
  await user.seesLink("#view=try&n=4&counts=off");
  await user.choose(0, 0);
  await user.settles();
  await user.sees("caption", "1 of 4 placed. No queen attacks another.");
  await user.sees("completions", "Show the ways to finish");
  await user.choose(1, 2);
  await user.choose(3, 1);
  await user.sees("caption", /^A dead end/);
  assert.ok(await user.page.isDisabled(part("completions")));
  await user.press("h");
  await user.sees("caption", /^No solution contains these 3 queens/);
  assert.ok(await user.page.isDisabled(part("completions")));
});

test("queens and Undo outlast another n and another view", async (t) => {
  const user = await open(t, "#view=try&n=6");
  await user.choose(0, 1);
  await user.choose(1, 3);
  await user.seesBoard([1, 3]);
  await user.press("]");
  await user.seesBoard([]);
  await user.press("[", "1");
  await user.sees("caption", /^Solution 1 of 4/);
  await user.press("3");
  await user.seesBoard([1, 3]);
  await user.press("u");
  await user.seesBoard([1]);
});

test("a completion has a link of its own", async (t) => {
  const user = await open(t, "#view=try&n=8&queens=4-1,3-3");
  await user.press("w", "ArrowRight");
  await user.seesLink(/completion=4,6,0,3,1,7,5,2$/);
  await user.page.reload();
  await user.sees("caption", /^Completion 2 of 2/);
});

test("no key of the transport gives a solution away, and a look at one leaves the counts off", async (t) => {
  const link = "#view=try&n=8&queens=4-1,3-3&counts=off";
  const user = await open(t, link);
  await user.seesBoard([3, 1]);
  await user.press("ArrowRight", "PageDown", "End", " ");
  await user.settles();
  assert.deepEqual(await user.board(), [3, 1]);
  assert.equal(await user.page.locator(".transport").count(), 0);
  await user.press("w");
  await user.sees("caption", /^Completion 1 of 2/);
  await user.page.waitForSelector(part("play"));
  await user.press("w");
  await user.sees("caption", "2 of 8 placed. No queen attacks another.");
  await user.seesLink(link);
});

test("asking for the ways to finish says so if there is none", async (t) => {
  const user = await open(t, "#view=try&n=4&queens=0-0&counts=off");
  await user.click("completions");
  await user.sees("caption", /^No solution contains this queen/);
});

test("a solution that lacks the link's queens is not called no solution", async (t) => {
  const user = await open(t, "#view=try&n=8&queens=0-0&completion=4,6,0,3,1,7,5,2");
  await user.sees("alert", "This solution does not contain all of the queens on the board.");
});

test("queens at another n, and Undo, outlast a reload", async (t) => {
  const user = await open(t, "#view=try&n=6");
  await user.choose(0, 1);
  await user.choose(1, 3);
  await user.seesBoard([1, 3]);
  await user.press("]", "1");
  await user.sees("caption", /^Solution 1 of 40/);
  await user.page.reload();
  await user.sees("caption", /^Solution 1 of 40/);
  await user.press("3", "[");
  await user.seesBoard([1, 3]);
  await user.press("u");
  await user.seesBoard([1]);
});

test("an empty board enables only what can be done with it, and no way to Check", async (t) => {
  const user = await open(t, "#view=try&n=6&counts=off");
  const offered = () =>
    user.page.$$eval("main :is(a, button):not(.sheet *, [aria-disabled=true])", (all) =>
      all.map((one) => one.dataset.part),
    );
  await eventually(offered, ["hint", "completions", "nauck"]);
});
