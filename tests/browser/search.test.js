import assert from "node:assert/strict";
import { test } from "node:test";
import { searchStep, solutionAt } from "../../dist/nqueens.js";
import { eventually, part, useChromium } from "./page.js";

const open = useChromium();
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

test("captions say why", async (t) => {
  const user = await open(t, "#view=search&n=4&step=6");
  await user.sees(
    "caption",
    "Row 2, column 1 is attacked by the queen at row 1, column 2: both are on anti-diagonal row + col = 3.",
  );
  await user.follow("#view=search&n=4&step=9");
  await user.sees(
    "caption",
    "Row 2 has no square left, so the queen at row 1, column 2 is taken back.",
  );
  await user.follow("#view=search&n=4&step=6&labels=chess");
  await user.sees(
    "caption",
    "Square b2 is attacked by the queen at c3: both are on one anti-diagonal.",
  );
});

test("each listing highlights the line of each kind of step, and marks the entry that refuses", async (t) => {
  const steps = { start: 0, place: 1, reject: 6, remove: 9, solution: 31 };
  const expected = {
    scan: {
      start: /def solve/,
      place: /append/,
      reject: /abs\(/,
      remove: /pop/,
      solution: /found/,
    },
    sets: {
      start: /def solve/,
      place: /append/,
      reject: /anti in antis/,
      remove: /pop/,
      solution: /found/,
      failed: "antis 3",
    },
    arrays: {
      start: /void solve/,
      place: /push/,
      reject: /antis\[/,
      remove: /pop/,
      solution: /found/,
      failed: "antis 3",
    },
    bitmasks: {
      start: /fn solve/,
      place: /push/,
      reject: /free =/,
      remove: /pop/,
      solution: /found/,
      failed: "antis 1",
    },
  };
  const user = await open(t, "");
  for (const [code, lines] of Object.entries(expected)) {
    for (const [kind, step] of Object.entries(steps)) {
      assert.equal(searchStep(4, step).kind, kind);
      await user.follow(`#view=search&n=4&step=${step}&code=${code}`);
      await atStep(user, step);
      assert.match(
        await user.page.locator('.listing [aria-current="step"]').textContent(),
        lines[kind],
      );
      const failed = await user.page.$$eval(".failed", (entries) =>
        entries.map((entry) => `${entry.closest(".table").ariaLabel} ${entry.textContent}`),
      );
      assert.deepEqual(failed, kind === "reject" && lines.failed ? [lines.failed] : []);
      assert.equal((await user.page.locator(".calling").count()) > 0, kind === "place");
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

test("a diagonal and its entry light up together, from either side", async (t) => {
  const user = await open(t, "#view=search&n=4&step=3&code=arrays&numbers=diagonal");
  await user.sees("caption", /row − col = 0, which is entry 3 once n − 1 is added/);
  const numbers = await user.page.$$eval("[role=gridcell]", (cells) =>
    cells.map((cell) => cell.dataset.number).join(" "),
  );
  assert.equal(numbers, "0 -1 -2 -3 1 0 -1 -2 2 1 0 -1 3 2 1 0");
  const lit = async () => [
    await user.page.locator(".table .lit").allTextContents(),
    (await user.page.getAttribute(".drawing .lit", "d")).split("M").length - 1,
  ];
  await user.page.hover("[role=gridcell] >> nth=8");
  await eventually(lit, [["5"], 2]);
  await user.page.focus('[aria-label="diags"] button');
  await user.press("ArrowDown", "ArrowDown");
  await eventually(lit, [["2"], 3]);
});

test("labels=one counts from 1 on the page, and from 0 in the link", async (t) => {
  const user = await open(t, "#view=search&n=4&step=6&code=off&labels=one");
  await user.sees(
    "caption",
    /^Row 3, column 2 is attacked by the queen at row 2, column 3: .* row \+ col = 5\./,
  );
  await user.follow("#view=solutions&board=4,6,0,3,1,7,5,2&labels=one");
  await user.sees("columns", "[5, 7, 1, 4, 2, 8, 6, 3]");
});

test("choosing a listing or an option does not move", async (t) => {
  for (const option of ["", "&predict=1"]) {
    const user = await open(t, `#view=search&n=8&step=26${option}`);
    await user.page.selectOption(part("formulation"), "Bitmasks (Rust)");
    await user.sees("listing", /fn solve/);
    await user.press(..."mctrcp");
    await user.sees("listing", /fn solve/);
    await user.settles();
    await atStep(user, 26);
  }
});

test("a bug is picked, and shown where it first goes wrong", async (t) => {
  const user = await open(t, "#view=search&n=4");
  await user.click("options");
  await user.page.selectOption(part("bug"), "Lines never freed");
  await user.sees(
    "caption",
    /still holds her lines\. No queen attacks row 2, column 1, yet it is refused: 3 is in antis/,
  );
  assert.match(await user.text(".listing .removed"), /discard/);
  await user.seesLink("#view=search&n=4&step=12&bug=no-undo");
  await user.follow("#view=search&n=9&bug=no-undo");
  await user.sees("alert", /from 1 to 8/);
});

test("a large search offers the next solution, and a smaller board", async (t) => {
  const user = await open(t, "#view=search&n=20");
  await user.sees("start-small", "Start with 4×4");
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
  await user.page.waitForTimeout(200);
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
  await user.sees(
    "caption",
    /^No, she lands on row 1, column 2\. Yours is attacked by the queen at row 0, column 0/,
  );
  await user.choose(1, 3);
  await user.sees("caption", /^Yes, she lands on row 1, column 3\. Row 2 had no square left/);
});

test("a double tap is one guess, and a guess at a full board is judged", async (t) => {
  const user = await open(t, "#view=search&n=4&step=30&predict=1");
  await user.page.dblclick("[role=gridcell] >> nth=15");
  await user.settles();
  await user.sees(
    "caption",
    /^No, she lands on row 0, column 2\. Yours is in the wrong row\. The full board was solution 1/,
  );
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
