// Backtracking's call stack, listings and bugs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkAnswer, searchStep } from "../../dist/nqueens.js";
import { squaresOfRays } from "./marks.js";
import { MOMENTS } from "./moments.js";
import { eventually, part, useChromium } from "./page.js";
import { phone } from "./screens.js";
import { atStep, CURRENT_LINE, calls, go } from "./search.js";

const open = useChromium();
const LAPTOP = { viewport: { width: 1366, height: 768 } };

const texts = (user, selector) => user.page.locator(selector).allTextContents();
const line = (user, text) => user.page.locator(`${part("listing")} button`, { hasText: text });

test("a placement pushes a frame, and after a return the caller goes on from its col", async (t) => {
  const user = await open(t, "#view=search&n=4&step=4&code=scan");
  const waiting = "solve(0), col 0, waits at line 14";
  const stacks = {
    4: [waiting, "solve(1), col 2, waits at line 14", "solve(2), line 7"],
    5: [waiting, "solve(1), col 2, waits at line 14", "solve(2), col 0, line 12"],
    9: [waiting, "solve(1), col 2, line 15"],
    10: [waiting, "solve(1), col 3, waits at line 14", "solve(2), line 7"],
  };
  for (const [step, stack] of Object.entries(stacks)) {
    await go(user, "n=4&code=scan", step);
    assert.deepEqual(await calls(user), stack);
  }
  await user.press("ArrowLeft");
  await eventually(() => calls(user), stacks[9]);
  assert.match(await user.text(".call.returned"), /solve\(2\).*return/);
});

test("a frame is level with its row, and lights up with it and with its level", async (t) => {
  const user = await open(t, "#view=search&n=4&step=27", {
    viewport: { width: 1920, height: 950 },
  });
  await user.settles();
  const middle = async (selector) => {
    const { y, height } = await user.page.locator(selector).boundingBox();
    return y + height / 2;
  };
  const row = await middle("[role=row] >> nth=2");
  assert.ok(Math.abs((await middle('[data-frame="2"] rect')) - row) < 1);
  const level = await middle('.level-names >> text="solve(2)"');
  for (const pointer of ['[data-frame="2"]', "[role=gridcell] >> nth=9", '[data-node="1,3"]']) {
    await user.page.hover("h1");
    await user.page.waitForSelector(".pointed-row", { state: "detached" });
    await user.page.hover(pointer);
    await user.page.waitForSelector('[data-frame="2"] .pointed');
    assert.ok(Math.abs((await middle(".pointed-row")) - row) < 1);
    assert.ok(Math.abs((await middle(".pointed-level")) - level) < 2);
  }
});

test("a deep stack folds its middle, and still has a mark for each call", async (t) => {
  const user = await open(t, "#view=search&n=32&step=170000");
  await atStep(user, 170_000);
  await user.settles();
  assert.equal((await calls(user)).length, searchStep(32, 170_000).board.length + 1);
  const folded = await user.page.locator(".call.folded").count();
  assert.equal(await user.text(".stack .middle"), `${folded} more`);
});

test("the entry that refuses a square is marked", async (t) => {
  const entries = {
    board: "board[1] Q",
    scan: "queens 2",
    sets: "antis 3",
    arrays: "antis 3",
    bitmasks: "antis 1",
  };
  const user = await open(t, "");
  for (const [code, entry] of Object.entries(entries)) {
    await go(user, `n=4&code=${code}`, 6);
    const failed = await user.page.$$eval(".failed", (entries) =>
      entries.map((entry) => `${entry.closest(".table").ariaLabel} ${entry.textContent}`),
    );
    assert.deepEqual(failed, [entry]);
  }
  await go(user, "n=8&code=bitmasks", 5000);
  assert.equal((await texts(user, '[aria-label="free"] .entry')).join(""), "00000000");
});

test("Board shows its matrix, and the squares that its loops read", async (t) => {
  const user = await open(t, "#view=search&n=4&step=6&code=board");
  await eventually(async () => (await texts(user, ".matrix .entry")).join(""), "Q.....Q.........");
  assert.equal((await texts(user, ".matrix .read")).join(""), "...Q");
  assert.equal((await user.page.getAttribute(".drawing .walked", "d")).match(/M/g).length, 4);
});

test("First ends at its solution, with true passing up and the queens in place", async (t) => {
  const user = await open(t, "#view=search&n=8&step=5000");
  await atStep(user, 5000);
  await user.page.selectOption(part("program"), "First solution");
  await user.sees("position", "Step 982 of 982");
  await user.sees("caption", /so step 5,000 becomes step 982\./);
  await user.page.selectOption(part("language"), "Java");
  await user.page.selectOption(part("program"), "Scan");
  await atStep(user, 5000);
  await user.page.selectOption(part("program"), "First solution");
  await user.press("ArrowRight", "s");
  await user.settles();
  await user.seesBoard([0, 4, 7, 5, 2, 6, 1, 3]);
  assert.equal((await calls(user)).filter((call) => call.endsWith("returns true")).length, 9);
  assert.equal(await user.page.locator('[data-copy="leetcode"]').count(), 0);
  await go(user, "n=4&code=first", 9);
  await user.sees("caption", /solve\(2\) returns false/);
});

test("hiding the code does not change the run, even across a reload", async (t) => {
  const user = await open(t, "#view=search&n=8&step=500&code=first");
  await user.sees("position", "Step 500 of 982");
  await user.press("c");
  await user.seesLink(/code=off/);
  await user.page.reload();
  await user.sees("position", "Step 500 of 982");
  await user.press("c");
  await user.seesLink("#view=search&n=8&step=500&code=first");
  await user.show("#view=search&n=8&step=500&code=off");
  await user.sees("position", "Step 500 of 17,868");
  await user.show("#view=search&n=8&step=500&code=arrays");
  await user.press("c");
  await user.seesLink(/code=off/);
  await user.page.reload();
  await user.press("c");
  await user.seesLink(/code=arrays/);
});

test("values fold together round the entry that the step is about, and mark each fold", async (t) => {
  const user = await open(t, "");
  const rows = () =>
    user.page.$$eval(".values > :is(.table, .fold-mark)", (rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent.trim().replace("−", "-"))),
    );
  for (const step of [100_000, 100_002, 100_010]) {
    await user.show(`#view=search&n=16&step=${step}&code=sets&tree=off&present=1`);
    const [queens, cols, diags, antis] = (await rows()).map((row) => row.slice(1));
    assert.ok(queens.includes("…"));
    assert.deepEqual(cols, queens);
    const { board } = searchStep(16, step);
    const lineOf = (sign) =>
      queens.map((col) => (col === "…" ? col : `${board.indexOf(Number(col)) + sign * col}`));
    assert.deepEqual([diags, antis], [lineOf(-1), lineOf(1)]);
    assert.equal(
      await user.page.locator(".failed").count(),
      Number(searchStep(16, step).kind === "reject"),
    );
  }
  await user.show("#view=search&n=16&step=100000&code=board&tree=off&present=1");
  const names = (await rows()).map(([name = "fold"]) => name);
  assert.deepEqual([names[0], names[1], names.at(-1)], ["board[0]", "fold", "fold"]);
  assert.ok(names.includes("board[11]"), "the row that is tested");
});

test("Bitmasks shows the running call's words, and says what its loop does", async (t) => {
  const user = await open(t, "");
  for (const [step, values, caption] of [
    [4, /free 0000 In solve\(2\)/, /calls solve\(2\), whose free is 0\.$/],
    [9, /free 0001 In solve\(1\)/, /goes on with its loop\.$/],
    [17, /free 0000 In solve\(2\)/, /ends its loop, since free is 0\.$/],
  ]) {
    await go(user, "n=4&code=bitmasks", step);
    await user.sees("values", values);
    await user.sees("caption", caption);
  }
});

test("another program keeps the language on show if it can, and links keep their defaults", async (t) => {
  const user = await open(t, "#view=search&n=4&step=4");
  const language = () => user.page.inputValue(part("language"));
  await user.page.selectOption(part("program"), "Arrays");
  await user.seesLink(/code=arrays&lang=python$/);
  await go(user, "n=4&code=bitmasks", 4);
  assert.equal(await language(), "Rust");
  await user.page.selectOption(part("program"), "Arrays");
  await eventually(language, "C++");
  await user.page.selectOption(part("program"), "Scan");
  await user.seesLink(/code=scan&lang=cpp$/);
});

test("a fold hides neither the line that is taught nor one that a bug changed", async (t) => {
  const user = await open(t, "", { viewport: { width: 1366, height: 650 } });
  for (const { place } of MOMENTS.filter(({ subject }) => subject === "values")) {
    await user.show(`#${place}&present=1`);
    assert.ok(await line(user, "diag, anti =").isVisible(), place);
  }
  await user.page.setViewportSize(phone("375x553").viewport);
  for (const bug of ["no-undo", "early-base-case", "no-diagonals"]) {
    await go(user, `n=4&bug=${bug}`, 4);
    assert.ok(await user.page.isVisible(CURRENT_LINE), bug);
    assert.equal(await user.page.locator(".listing :is(.added, .removed)[hidden]").count(), 0, bug);
  }
});

test("running to a line that never runs says so, and stays", async (t) => {
  const user = await open(t, "", LAPTOP);
  for (const [place, text, step, said] of [
    ["n=3", "found.append", 0, "Line 3 never runs at n = 3."],
    ["n=4", "found.append", 60, "Line 3 never runs after this step."],
    ["n=1", "or anti in antis", 0, "Line 9 never refuses a square at n = 1."],
    ["n=4&bug=queen-left", "queens.pop", 3, /^That line never runs/],
  ]) {
    await go(user, place, step);
    await line(user, text).click();
    await user.sees("caption", said);
    await atStep(user, step);
  }
});

test("Arrays numbers the squares with its indices, which light up from either side", async (t) => {
  const user = await open(t, "#view=search&n=4&step=3&code=arrays&numbers=diagonal");
  await user.sees("caption", /row − col = 0, or diags\[3\]/);
  const numbers = await user.page.$$eval("[role=gridcell]", (cells) =>
    cells.map((cell) => cell.dataset.number).join(" "),
  );
  assert.equal(numbers, "3 2 1 0 4 3 2 1 5 4 3 2 6 5 4 3");
  const lit = async () => [await texts(user, ".table .lit"), await squaresOfRays(user)];
  await user.page.hover("[role=gridcell] >> nth=8");
  await eventually(lit, [["5"], ["2,0", "3,1"]]);
  await user.page.focus('[aria-label="diags"] button');
  await user.press("ArrowDown", "ArrowDown");
  await eventually(lit, [["2"], ["0,1", "1,2", "2,3"]]);
});

test("pseudocode counts from 1 in its values and labels, until it is left", async (t) => {
  const user = await open(t, "#view=search&n=4&step=6&code=scan&lang=pseudocode");
  await user.sees("caption", /^Row 3, column 2 is attacked/);
  assert.deepEqual(await texts(user, '[aria-label="queens"] .entry'), ["1", "3"]);
  assert.match((await calls(user))[2], /^Solve\(3\), col 2/);
  await user.page.selectOption(part("language"), "Java");
  await user.sees("caption", /^Row 2, column 1 is attacked/);
});

test("a program keeps its released language until one is chosen, which the tab then keeps", async (t) => {
  const user = await open(t, "");
  const released = {
    scan: "Python",
    sets: "Python",
    arrays: "C++",
    bitmasks: "Rust",
    board: "Python",
  };
  const language = () => user.page.inputValue(part("language"));
  for (const [code, name] of Object.entries(released)) {
    await go(user, `n=4&code=${code}`, 4);
    assert.equal(await language(), name);
  }
  await user.page.selectOption(part("language"), "Java");
  await user.seesLink("#view=search&n=4&step=4&code=board&lang=java");
  await user.follow("#view=solutions");
  await user.page.reload();
  await go(user, "n=4&code=arrays", 4);
  assert.equal(await language(), "Java");
});

test("choosing a listing or an option does not move", async (t) => {
  for (const option of ["", "&predict=1"]) {
    const user = await open(t, `#view=search&n=8&step=26${option}`);
    await user.page.selectOption(part("program"), "Bitmasks");
    await user.sees("listing", /while free/);
    await user.press(..."mctrcp");
    await user.seesLink(/code=bitmasks.*coarse=1.*pruned=1/);
    await user.settles();
    await atStep(user, 26);
  }
});

test("both copies are of the listing on show, at this n", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const user = await open(t, "#view=search&n=6&code=scan&lang=javascript", { permissions });
  await eventually(() => user.page.locator("[data-copy]").count(), 2);
  await user.click("copy");
  const copied = async (form) => {
    await user.page.click(`[data-copy="${form}"]`);
    await user.page.waitForSelector(`[data-copy="${form}"] .copied`);
    return user.page.evaluate(() => navigator.clipboard.readText());
  };
  const printed = [];
  new Function("console", await copied("program"))({
    log: (...words) => printed.push(words.join(" ")),
  });
  assert.equal(checkAnswer(printed.join("\n"), 6).passed, true);
  const solveNQueens = new Function(`${await copied("leetcode")}; return solveNQueens;`)();
  assert.deepEqual(solveNQueens(4)[0], [".Q..", "...Q", "Q...", "..Q."]);
});

test("choosing a line runs to it, by pointer, by key and by touch", async (t) => {
  const user = await open(t, "#view=search&n=4", LAPTOP);
  const runs = [
    ["or anti in antis", 6],
    ["queens.pop()", 9],
    ["solve(row + 1)", 10],
    ["continue", 11],
    ["found.append", 31],
  ];
  for (const [text, step] of runs) {
    await line(user, text).click();
    await atStep(user, step);
  }
  await user.page.focus(`${CURRENT_LINE} button`);
  await user.press("ArrowDown", "Enter");
  await atStep(user, 48);

  const visitor = await open(t, "#view=search&n=4&step=1", phone());
  await visitor.settles();
  const unfold = await visitor.box(part("unfold"));
  await line(visitor, "more lines").tap();
  await eventually(() => visitor.page.locator(".listing [hidden]").count(), 0);
  assert.deepEqual(await visitor.box(part("unfold")), unfold);
  await line(visitor, "found.append").tap();
  await atStep(visitor, 31);
});

test("a bug is shown where it first goes wrong, and None keeps the step", async (t) => {
  const user = await open(t, "#view=search&n=4");
  await user.click("options");
  await user.page.selectOption(part("bug"), "Lines never freed");
  await user.sees(
    "caption",
    /still holds her lines\. No queen attacks row 2, column 1, yet it is refused: 3 is in antis/,
  );
  assert.match(await user.text(".listing .removed"), /discard/);
  await user.seesLink("#view=search&n=4&step=12&bug=no-undo");
  await user.page.selectOption(part("bug"), "None");
  await user.seesLink("#view=search&n=4&step=12");
  await go(user, "n=4&bug=no-column", 212);
  await user.click("options");
  await user.page.selectOption(part("bug"), "None");
  await user.sees("position", "Step 78 of 78");
  await user.follow("#view=search&n=9&bug=no-undo");
  await user.sees("alert", /from 1 to 8/);
});

test("a run with a bug marks its wrong boards, and ends with both outputs", async (t) => {
  const user = await open(t, "#view=search&n=4&step=212&code=off&bug=no-column");
  await user.sees(
    "caption",
    /prints 24 boards, 22 of them wrong, where it should print 2 solutions/,
  );
  await user.sees(
    "output",
    /It prints.*\[0, 0, 0, 0\].*Solutions: 24.*It should print.*\[1, 3, 0, 2\].*Solutions: 2$/,
  );
  assert.equal(await user.page.locator(".node.wrong").count(), 22);
  assert.equal(await user.page.locator(".node.solution").count(), 2);
  await user.press("Home", "s");
  await user.sees("caption", /saves a wrong board: its queens attack each other/);
});

test("what a bug is said to print is what it prints", async (t) => {
  const user = await open(t, "#view=search&n=4&step=78&bug=not-copied");
  await user.sees("caption", /2 of them wrong/);
  await user.sees("wrong", "2");
  await user.follow("#view=search&n=4&step=31&bug=queen-left");
  await user.sees("caption", /its list has 8 columns/);
  await user.follow("#view=search&n=5&step=283&bug=queen-left");
  await user.sees("output", /\[0, 2, 4, 1, 3, 3, 1, …\]/);
});

test("a bug that changes nothing at this n says so, and offers an n that shows it", async (t) => {
  const user = await open(t, "#view=search&n=3&bug=first-only");
  await user.sees("caption", "At n = 3 this bug changes nothing that the program prints.");
  await user.click("shows-at");
  await user.seesLink(/^#view=search&n=4&.*bug=first-only/);
  await user.press("End");
  await user.sees("caption", /prints 1 board where it should print 2 solutions/);
});

test("a bug that was reached from Check leads back to it", async (t) => {
  const user = await open(t, "#view=search&n=4&bug=no-undo");
  await atStep(user, 0);
  assert.equal(await user.page.locator(part("back-to-check")).count(), 0);
  await user.follow("#view=check");
  await user.settles();
  await go(user, "n=4&bug=no-undo", 12);
  await user.press("ArrowRight");
  await user.click("back-to-check");
  await user.seesLink(/^#view=check/);
});
