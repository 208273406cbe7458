import assert from "node:assert/strict";
import { test } from "node:test";
import { searchStep, solutionAt } from "../../dist/nqueens.js";
import { eventually, part, useChromium } from "./page.js";

const open = useChromium();
const LAPTOP = { width: 1366, height: 768 };
const atStep = (user, step) =>
  user.sees("position", new RegExp(`^Step ${step.toLocaleString("en")}( |$)`));

test("board and counters match the engine at every step of n = 4, and the ends hold", async (t) => {
  const user = await open(t, "#view=search&n=4");
  await user.press("ArrowLeft");
  for (let step = 0; step <= 78; step++) {
    await atStep(user, step);
    const { board, tested, placed, found } = searchStep(4, step);
    const counters = await Promise.all(
      ["tested", "placed", "found"].map((name) => user.text(part(name))),
    );
    assert.deepEqual([await user.board(), counters.map(Number)], [board, [tested, placed, found]]);
    await eventually(() => user.page.locator("[data-node]").count(), placed + 1);
    await user.press("ArrowRight");
  }
  await user.press("ArrowLeft");
  await atStep(user, 77);
});

test("captions say why, and name the call, the base case and the return", async (t) => {
  const captions = {
    "step=0": "The first call, solve(0), will try each square of row 0 in turn.",
    "step=4": "Row 1, column 2 is safe, so a queen goes there and solve(1) calls solve(2).",
    "step=6":
      "Row 2, column 1 is attacked by the queen at row 1, column 2: both are on anti-diagonal row + col = 3.",
    "step=9":
      "Row 2 has no square left, so solve(2) returns; solve(1) takes back its queen and goes on with its loop.",
    "step=31": "The call solve(4) is the base case: every row has a queen, so this is solution 1.",
    "step=32": "The base case returns; solve(3) takes back its queen and goes on with its loop.",
    "step=78": /^The search is over: it found 2 solutions/,
    "step=6&labels=chess":
      "Square b2 is attacked by the queen at c3: both are on one anti-diagonal.",
  };
  const user = await open(t, "");
  for (const [place, caption] of Object.entries(captions)) {
    await user.follow(`#view=search&n=4&${place}`);
    await user.sees("caption", caption);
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

test("pointing at a node shows its board, and choosing it goes there", async (t) => {
  const user = await open(t, "#view=search&n=4&step=78");
  await user.page.hover('[data-node="0,3"]');
  await user.sees("node-card", /Queens in 0, 3: 2 nodes, 0 solutions/);
  await user.page.click('[data-node="1,3,0,2"]');
  await atStep(user, 30);
  await user.follow("#view=search&n=6&step=1050");
  await eventually(() => user.page.locator("[data-node]").count(), 153);
});

test("the tree is walked by keyboard, whole or folded", async (t) => {
  for (const [n, size] of [
    [8, "227 nodes, 4 solutions"],
    [9, "833 nodes, 28 solutions"],
  ]) {
    const user = await open(t, `#view=search&n=${n}`);
    await user.page.locator(".tree").waitFor();
    await user.page.focus(part("tree"));
    await user.press("ArrowDown", "ArrowRight");
    await user.sees("node-card", /Queens in 1: not yet tried/);
    await user.press("Enter");
    await user.seesBoard([1]);
    await user.press("ArrowLeft");
    await user.sees("node-card", new RegExp(`Queens in 0: ${size}`));
  }
});

test("the pruned tree has a cross for each refusal", async (t) => {
  const user = await open(t, "#view=search&n=4&step=78&code=off&pruned=1");
  await eventually(
    async () => (await user.page.getAttribute(".tree .refused", "d")).match(/M/g).length,
    60 - 16,
  );
});

test("nodes are numbered in the order visited, edges by column and levels by row", async (t) => {
  const user = await open(t, "#view=search&n=4&step=78&code=off", { viewport: LAPTOP });
  const numberOf = (node) => user.text(`[data-node="${node}"] text`);
  await eventually(
    () => Promise.all(["", "0,3,1", "1", "3,1"].map(numberOf)),
    ["1", "5", "6", "17"],
  );
  const texts = (selector) => user.page.locator(selector).allTextContents();
  assert.equal((await texts(".edge-label")).join(""), "0231130220313021");
  assert.deepEqual(await texts(".levels text"), ["row 0", "row 1", "row 2", "row 3", "full"]);
  await user.follow("#view=search&n=5&step=283");
  await eventually(() => user.page.locator("[data-node] text").count(), 54);
});

test("a subtree opens, is kept in the link, follows the search, and closes", async (t) => {
  const user = await open(t, "#view=search&n=6&step=1050&code=off");
  const nodes = () => user.page.locator("[data-node]").count();
  await eventually(nodes, 153);
  await user.page.dblclick('[data-node="1"]');
  await user.seesLink(/step=\d+&subtree=1&/);
  await user.press("x");
  await user.page.reload();
  await user.page.waitForSelector('[data-node="1,3,5,0,2,4"]');
  assert.equal(await user.page.locator('[data-node^="0"]').count(), 0);
  await user.press("ArrowRight");
  await user.seesLink(/subtree=2&/);
  await user.click("open-subtree");
  await user.seesLink(/subtree=2,0&/);
  await user.click("whole-tree");
  await user.page.waitForSelector('[data-node="0"]');
  await user.follow("#view=search&n=6&subtree=0,0");
  await user.sees("alert", /subtree must be a node/);
});

test("labels=one counts from 1 on the page, and from 0 in the link", async (t) => {
  const user = await open(t, "#view=search&n=4&step=6&code=off&labels=one");
  await user.sees(
    "caption",
    /^Row 3, column 2 is attacked by the queen at row 2, column 3: .* row \+ col = 5\./,
  );
  await user.seesLink(/step=6&/);
});

test("a large search has no slider, and its end is the next solution", async (t) => {
  const user = await open(t, "#view=search&n=20");
  await atStep(user, 0);
  assert.equal(await user.page.locator(part("slider")).count(), 0);
  await user.click("next-solution");
  await user.seesBoard(solutionAt(20, 0));
  await user.press("End");
  await user.seesBoard(solutionAt(20, 1));
});

test("the timeline marks solutions and scrubs", async (t) => {
  const user = await open(t, "#view=search&n=6");
  await eventually(
    async () => (await user.page.getAttribute(".marks path", "d")).match(/M/g).length,
    4,
  );
  await user.page.fill(part("slider"), "700");
  await atStep(user, 700);
  await user.seesBoard(searchStep(6, 700).board);
});

test("play can pause at each solution, even at full speed", async (t) => {
  const user = await open(t, "#view=search&n=8");
  await user.click("options");
  await user.click("pause");
  await user.page.selectOption(part("speed"), "Fastest");
  await user.click("play");
  await atStep(user, 982);
  await user.page.waitForSelector('[data-part="play"][aria-label="Play"]');
  await user.settles();
  await atStep(user, 982);
});

test("no clock outlives a reset, a new n or a change of view", async (t) => {
  const user = await open(t, "#view=search&n=10");
  await user.press(..."++");
  for (const keys of [["Home"], ["]"], ["1", "2"]]) {
    await user.press(" ");
    await user.sees("tested", /\d\d/);
    for (const key of keys) {
      await user.press(key);
      await user.settles();
    }
    const stopped = await user.text(part("position"));
    await user.settles();
    assert.equal(await user.text(part("position")), stopped);
    assert.equal(await user.page.getAttribute(part("play"), "aria-label"), "Play");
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
  await user.sees(
    "caption",
    /^No, she lands on row 1, column 2\. Yours is attacked by the queen at row 0, column 0/,
  );
  await user.choose(1, 3);
  await user.sees("caption", /^Yes, she lands on row 1, column 3\. Row 2 had no safe square/);
});

test("prediction explains each row that it backs out of, and says what completes a solution", async (t) => {
  const user = await open(t, "#view=search&n=4&step=12&predict=1");
  await atStep(user, 12);
  await user.choose(0, 1);
  await user.sees(
    "caption",
    /Row 3 had no safe square, and rows 2 and 1 had no other safe square\./,
  );
  await user.follow("#view=search&n=4&step=27&predict=1");
  await atStep(user, 27);
  await user.choose(3, 2);
  await user.sees("caption", /^Yes, she lands on row 3, column 2\. That completes solution 1\./);
  await user.click("stop-predicting");
  await user.seesLink("#view=search&n=4&step=30");
});

test("a double tap is one guess, and a guess at a full board is judged", async (t) => {
  const user = await open(t, "#view=search&n=4&step=30&predict=1");
  await user.page.dblclick("[role=gridcell] >> nth=15");
  await user.settles();
  await user.sees("caption", /^No, she lands on row 0, column 2\. The full board was solution 1/);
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
  await user.follow("#view=search&n=20&step=9000000000000");
  await user.sees("busy-text", /Passed [\d,]+ of 9,000,000,000,000/);
  await user.click("cancel");
  await user.press("ArrowRight");
  await atStep(user, 5001);
});
