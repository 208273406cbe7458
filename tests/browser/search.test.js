import assert from "node:assert/strict";
import { test } from "node:test";
import { searchStep, solutionAt } from "../../dist/nqueens.js";
import { eventually, part, useChromium } from "./page.js";
import { atStep } from "./search.js";

const open = useChromium();

test("board and counters match the engine at every step of n = 4, and the ends hold", async (t) => {
  const user = await open(t, "#view=search&n=4&code=off");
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

test("with no listing, captions use the puzzle's words", async (t) => {
  const captions = {
    "step=4": "Row 1, column 2 is safe, so a queen goes there.",
    "step=9": "Row 2 has no square left, so the queen at row 1, column 2 is taken back.",
    "step=31": "Every row has a queen, so this is solution 1.",
    "step=32": "To look for more, the queen at row 3, column 2 is taken back.",
    "step=78": /^The search is over: it found 2 solutions, and the first queen/,
    "step=12&bug=no-undo": /yet it is refused\.$/,
    "step=31&program=first": /^Every row has a queen. This search wants one solution/,
  };
  const user = await open(t, "");
  for (const [place, caption] of Object.entries(captions)) {
    await user.follow(`#view=search&n=4&${place}&code=off`);
    await user.sees("caption", caption);
  }
});

test("a dead end shows the row that ran out, and the queen being lifted", async (t) => {
  const user = await open(t, "#view=search&n=4&step=9&code=off&tree=off");
  const marksInRow = (row) =>
    user.page.$$eval(`[role=row]:nth-child(${row + 1}) > *`, (cells) =>
      cells.map((cell) => cell.ariaLabel.split(", ")[2]),
    );
  await user.seesBoard([0]);
  assert.deepEqual(await marksInRow(2), Array(4).fill("refused"));
  assert.equal((await marksInRow(1))[2], "queen being taken back");
  assert.ok(await user.page.isVisible(".lifted"));
  await user.show("#view=search&n=4&step=21&code=off&tree=off");
  assert.deepEqual(await marksInRow(1), ["refused", "refused", "explored", "explored"]);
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
  await user.show("#view=search&n=8");
  assert.equal(await user.page.getAttribute(".marks path", "d"), "", "92 cannot be told apart");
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

test("“How was this found?” plays the steps that lead to a solution, and stops on it", async (t) => {
  const user = await open(t, "#view=solutions&n=8&k=2");
  await user.click("how");
  await user.page.waitForSelector('[data-part="play"][aria-label="Pause"]');
  await user.sees("found", "1");
  const steps = 1281 - 983;
  assert.equal(searchStep(8, 1281).kind, "solution");
  assert.equal(await user.page.inputValue(part("speed")), `${Math.round(steps / 10)} per s`);
  await user.press(" ", " ");
  await user.page.waitForSelector('[data-part="play"][aria-label="Pause"]');
  assert.equal(await user.page.inputValue(part("speed")), "30 per s", "a pause changes nothing");
  await user.page.selectOption(part("speed"), "Fastest");
  await user.page.waitForSelector('[data-part="play"][aria-label="Play"]');
  await user.sees("caption", /this is solution 2\./);
  await user.click("solution");
  await user.sees("caption", /^Solution 2 of 92/);
  await user.show(`#view=search&n=8&board=${solutionAt(8, 56)}`);
  await user.sees("caption", /this is solution 57\./);
});

test("prediction waits for a guess, then says where and why", async (t) => {
  const user = await open(t, "#view=search&n=4&step=1&predict=1&tree=only");
  await user.sees("caption", /^Where will the next queen land/);
  await user.choose(1, 1);
  await user.sees(
    "caption",
    /^No, she lands on row 1, column 2\. Yours is attacked by the queen at row 0, column 0/,
  );
  await user.choose(1, 3);
  await user.sees("caption", /^Yes, she lands on row 1, column 3\. Row 2 had no safe square/);
});

test("prediction explains each row that it backs out of, and says when the board is full", async (t) => {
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
  await user.sees("caption", /^Yes, she lands on row 3, column 2\. That fills the board\./);
  await user.sees("found", "0");
  await user.click("stop-predicting");
  await user.seesLink("#view=search&n=4&step=30");
});

test("a guess gets the reason that held when it was made", async (t) => {
  const user = await open(t, "");
  for (const [step, guess, reason] of [
    [4, [2, 1], /Yours was attacked by the queen at row 1, column 2, who has been taken back\.$/],
    [40, [0, 3], /Row 1 still had a safe square, so no queen above it moves\.$/],
    [9, [1, 3], /^Yes.* Column 2 has been tried, and this is the next safe square\./],
    [1, [3, 0], /Rows are filled from the top, and row 1 had no queen\.$/],
    [30, [0, 2], /^Yes.* The full board was solution 1/],
  ]) {
    await user.show(`#view=search&n=4&step=${step}&predict=1`);
    await user.choose(...guess);
    await user.sees("caption", reason);
  }
});

test("a double tap is one guess, and a guess at a full board is judged", async (t) => {
  const user = await open(t, "#view=search&n=4&step=30&predict=1");
  await user.page.dblclick("[role=gridcell] >> nth=15");
  await user.settles();
  await user.sees("caption", /^No, she lands on row 0, column 2\. Yours was attacked/);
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
