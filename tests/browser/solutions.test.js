import assert from "node:assert/strict";
import { test } from "node:test";
import { solutionAt, solveNQueens } from "../../dist/nqueens.js";
import { squaresOfRays } from "./marks.js";
import { eventually, part, useChromium } from "./page.js";

const open = useChromium();
const LAPTOP = { viewport: { width: 1366, height: 768 } };
const mirrored = (board) => board.map((col) => board.length - 1 - col);
const thumbnails = (user) => user.page.locator(".gallery button");

test("stepping and playing stop at either end", async (t) => {
  const user = await open(t, "#view=solutions&n=6&k=2");
  await user.press("ArrowLeft", "ArrowLeft", "ArrowLeft");
  await user.sees("caption", /^Solution 1 of 4/);
  await user.press("ArrowRight");
  await user.sees("caption", /^Solution 2 of 4/);
  await user.press("+", "+", "+", " ");
  await user.sees("caption", /^Solution 4 of 4/);
  assert.equal(await user.page.getAttribute(part("play"), "aria-label"), "Play");
  await user.press("ArrowRight", "ArrowLeft");
  await user.sees("caption", /^Solution 3 of 4/);
});

test("the slider, the gallery and Random open solutions", async (t) => {
  const user = await open(t, "", LAPTOP);
  await eventually(() => thumbnails(user).count(), 92);
  await thumbnails(user).nth(40).click();
  await user.seesBoard(solutionAt(8, 40));
  await user.page.fill(part("slider"), "9");
  await user.seesBoard(solutionAt(8, 9));
  await user.page.evaluate(() => Object.assign(Math, { random: () => 0.5 }));
  await user.click("random");
  await user.seesBoard(solutionAt(8, 46));
});

test("at n = 16 any number opens, and the gallery pages", async (t) => {
  const user = await open(t, "#view=solutions&n=16&k=10,000,000");
  await user.sees("caption", /^Solution 10,000,000 of 14,772,512/);
  await user.seesBoard(solutionAt(16, 9_999_999));
  await user.sees("gallery-title", "Solutions 9,999,985 to 10,000,008");
  await user.click("page-on");
  await user.sees("gallery-title", "Solutions 10,000,009 to 10,000,032");
  await thumbnails(user).last().click();
  await user.seesBoard(solutionAt(16, 10_000_031));
});

test("a board in a link gets its number", async (t) => {
  const user = await open(t, "#view=solutions&n=6&board=3,0,4,1,5,2&unknown=1");
  await user.sees("caption", /^Solution 3 of 4/);
});

test("twelve distinct solutions make 92, and each image opens", async (t) => {
  const user = await open(t, "");
  await user.press("d");
  await user.sees("gallery-title", "12 distinct solutions: 11 × 8 + 1 × 4 = 92");
  await user.enter("k", "10");
  await user.sees("caption", /^Distinct solution 10 of 12\. .* 4 of the 92/);
  assert.equal(await user.page.locator(".images .repeat").count(), 4);
  const before = await user.board();
  await user.page.getByRole("button", { name: "Mirror |" }).click();
  await user.seesBoard(mirrored(before));
  await user.press("ArrowRight");
  await user.sees("caption", /^Distinct solution 11 of 12/);
});

test("the first screen invites pointing, which shows a queen's lines or a square's attackers", async (t) => {
  const user = await open(t, "");
  await user.sees("caption", /Point at one to see her lines/);
  // Of [0, 4, 7, 5, 2, 6, 1, 3], the queens of rows 4 to 7 attack this square.
  await user.page.hover("[role=gridcell] >> nth=41");
  await user.sees("caption", /Row 5, column 1 is attacked by 4 queens/);
  await user.page.hover("[data-queen] >> nth=2");
  await user.sees("caption", /queen at row 2, column 7/);
  assert.equal((await squaresOfRays(user)).length, 22);
  await user.page.focus("[role=gridcell][tabindex]");
  await user.press("ArrowDown");
  await user.sees("caption", /queen at row 1, column 4/);
});

test("the list of columns is on screen with the board, presented too, and follows the labels", async (t) => {
  const user = await open(t, "#n=5");
  const lists = {
    "n=8": "[0, 4, 7, 5, 2, 6, 1, 3]",
    "n=8&k=2&labels=one&present=1": "[1, 6, 8, 3, 7, 4, 2, 5]",
    "n=4&labels=chess&distinct=1": "[b, d, a, c]",
    "n=16&present=1": `[${solutionAt(16, 0).join(", ")}]`,
  };
  for (const viewport of [
    { width: 1024, height: 768 },
    { width: 390, height: 664 },
  ]) {
    await user.page.setViewportSize(viewport);
    for (const [link, list] of Object.entries(lists)) {
      await user.follow(`#${link}`);
      await user.sees("columns", list);
      assert.ok(await user.isInView(part("columns")), `${link} at ${viewport.width}`);
    }
  }
});

test("Distinct can be switched while presenting", async (t) => {
  const user = await open(t, "#n=8&present=1");
  await user.click("distinct");
  await user.sees("caption", /^Distinct solution 1 of 12/);
  await user.press("ArrowDown");
  await user.sees("caption", /^Distinct solution 2 of 12/);
  await user.click("distinct");
  await user.seesLink("#view=solutions&n=8&k=2&present=1");
});

test("a board is copied, and all are downloaded as LeetCode's JSON", async (t) => {
  const user = await open(t, "#view=solutions&n=4", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const clipboard = () => user.page.evaluate(() => navigator.clipboard.readText());
  await user.click("copy");
  await user.click("copy-rows");
  await eventually(clipboard, ".Q..\n...Q\nQ...\n..Q.");
  await user.click("copy-columns");
  await eventually(clipboard, "[1, 3, 0, 2]");
  assert.deepEqual(JSON.parse(await user.text(part("rows"))), solveNQueens(4)[0]);
  await user.enter("n", "12");
  await user.click("copy");
  assert.equal(`${await user.download("download")}`, JSON.stringify(solveNQueens(12)));
  await user.press("d");
  await user.sees("download-note", "A download holds 1,787 distinct solutions.");
  assert.equal(JSON.parse(await user.download("download")).length, 1787);
});

test("with no clipboard, the text is left selected", async (t) => {
  const setUp = () => {
    delete Navigator.prototype.clipboard;
    document.execCommand = () => false;
  };
  const user = await open(t, "#view=solutions&n=4", { setUp });
  await user.click("copy");
  await user.click("copy-columns");
  await eventually(() => user.page.evaluate(() => `${getSelection()}`), "[1, 3, 0, 2]");
});

test("n = 2 and n = 3 say that there is no solution", async (t) => {
  const user = await open(t, "#view=solutions&n=2");
  await user.sees("caption", /no solution for n = 2/);
  await user.press("ArrowRight", "End", "r", "d", "]");
  await user.sees("caption", /no solution for n = 3/);
  await user.seesNoError();
});

test("above n = 16 totals are labelled, and both ends can be stepped from", async (t) => {
  const user = await open(t, "#view=solutions&n=27");
  await user.sees("caption", /^Solution 1 of 234,907,967,154,122,528\. .*published/);
  await user.press("End", "ArrowLeft");
  await user.sees("caption", /^Solution 234,907,967,154,122,527 of/);
  await user.seesBoard(mirrored(solutionAt(27, 1)));
  await user.seesLink(/k=234907967154122527$/);
  await user.page.reload();
  await user.seesBoard(mirrored(solutionAt(27, 1)));
  await user.enter("n", "28");
  await user.sees("caption", "Solution 1. Our table of totals, from OEIS, ends at n = 27.");
  await user.press("End");
  await user.seesLink(`#view=solutions&n=28&board=${mirrored(solutionAt(28, 0))}`);
  await user.sees("caption", /^The last solution/);
  await user.press("ArrowLeft", "ArrowLeft");
  await user.seesBoard(mirrored(solutionAt(28, 2)));
  await user.press("+", "+", " ");
  await user.sees("caption", /^The last solution/);
  await eventually(() => user.page.getAttribute(part("play"), "aria-label"), "Play");
});

test("a long jump shows progress, and Cancel keeps the board", async (t) => {
  const user = await open(t, "#view=solutions&n=24&k=3");
  await user.seesBoard(solutionAt(24, 2));
  await user.enter("k", "1,000,000,000");
  await user.sees("busy-text", /Passed [1-9][\d,]* of 999,999,999/);
  await user.click("cancel");
  await user.press("ArrowRight");
  await user.sees("caption", /^Solution 4 of/);
});

test("a link whose jump is cancelled falls back to the first solution", async (t) => {
  const user = await open(t, "#view=solutions&n=24&k=1000000000");
  await user.click("cancel");
  await user.seesBoard(solutionAt(24, 0));
});

test("changing n drops the old n's work", async (t) => {
  const user = await open(t, "#view=solutions&n=32&k=999999");
  await user.page.waitForSelector(part("cancel"));
  await user.enter("n", "5");
  await user.sees("caption", /^Solution 1 of 10/);
  await user.settles();
  assert.deepEqual(await user.board(), solutionAt(5, 0));
  await user.seesLink("#view=solutions&n=5&k=1");
});

test("bad input, typed or linked, names the range and keeps the board", async (t) => {
  const user = await open(t, "#view=solutions&n=8&k=57");
  await user.seesBoard(solutionAt(8, 56));
  for (const bad of ["", "0", "-3", "2.5", "<b>x</b>", "93"]) {
    for (const [name, range] of [
      ["n", /from 1 to 32/],
      ["k", /from 1 to 92/],
    ]) {
      await user.enter(name, bad);
      await user.sees("alert", range);
      await user.press("Shift");
      await user.sees("alert", "");
      await user.follow(`#view=solutions&${name}=${bad}`);
      await user.seesLink("#view=solutions&n=8&k=57");
      await user.sees("alert", range);
      assert.equal(await user.page.locator(`${part("alert")} *`).count(), 0);
    }
  }
  await user.follow("#view=solutions&n=8&board=0,1,2,3,4,5,6,7");
  await user.sees("alert", /not a solution/);
  assert.deepEqual(await user.board(), solutionAt(8, 56));
});

test("a bad link on arrival still shows a board", async (t) => {
  for (const hash of [
    "#n=99",
    "#board=junk",
    "#lesson=99",
    "#k=0",
    "#view=nope",
    "#n=8&board=1,2",
  ]) {
    const user = await open(t, hash);
    await user.seesBoard(solutionAt(8, 0));
    await user.sees("alert", /must/);
  }
});

test("a link that is junk keeps the last good board", async (t) => {
  const user = await open(t, "#view=solutions&n=6&k=3");
  for (const [junk, message] of [
    ["#board=junk", /must list 8 columns/],
    ["#board=0,1,2", /not a solution/],
    ["#view=search&n=4&step=79", /from 0 to 78/],
    ["#view=try&n=5&queens=9-9", /from 0 to 4/],
  ]) {
    await user.seesBoard(solutionAt(6, 2));
    await user.follow(junk);
    await user.sees("alert", message);
    await user.seesLink("#view=solutions&n=6&k=3");
  }
});

test("looking at the class moves nothing, and reaches all eight images", async (t) => {
  const user = await open(t, "#n=20&k=5");
  await user.sees("caption", /^Solution 5 /);
  await user.press("d");
  await user.seesLink("#view=solutions&n=20&k=5&distinct=1");
  const seen = new Set();
  for (let i = 7; i >= 0; i--) {
    await user.page.locator(".images button").nth(i).click();
    await user.page
      .locator(".images button")
      .nth(i)
      .and(user.page.locator("[aria-current=true]"))
      .waitFor();
    seen.add(`${await user.board()}`);
  }
  assert.equal(seen.size, 8);
  await user.press("d");
  await user.seesLink("#view=solutions&n=20&k=5");
});

test("on a large board the gallery fills, every tap turns a page, and the worker then rests", async (t) => {
  const user = await open(t, "#n=28", LAPTOP);
  await eventually(() => thumbnails(user).count(), 24);
  for (let i = 0; i < 5; i++) await user.click("page-on");
  await user.sees("gallery-title", "Solutions 121 to 144");
  await user.settles();
  assert.equal(await thumbnails(user).count(), 24);
});

test("the first search can be cancelled, and taken up again", async (t) => {
  const user = await open(t, "#n=32", { setUp: () => Object.assign(window, { isHolding: true }) });
  await user.click("cancel");
  await user.sees("caption", "The search was cancelled. Step on for the first solution.");
  await user.releaseWorkers();
  await user.press("ArrowRight");
  await user.sees("caption", /^Solution 1\./);
});

test("after Cancel the gallery goes on filling, and the total is still counted", async (t) => {
  const user = await open(t, "#n=32", LAPTOP);
  await user.sees("caption", /^Solution 1\./);
  await user.holdWorkers();
  for (let i = 0; i < 6; i++) await user.click("page-on");
  await user.click("cancel");
  await user.releaseWorkers();
  await eventually(() => thumbnails(user).count(), 12);
  await eventually(() => user.page.locator("progress").count(), 0);

  await user.follow("#n=16");
  await user.seesBoard(solutionAt(16, 0));
  await user.holdWorkers();
  await user.press("End", "ArrowRight");
  await user.click("cancel");
  await user.releaseWorkers();
  await user.sees("caption", /^Solution 1 of 14,772,512/);
});

test("an option changes only when the engine has answered", async (t) => {
  const user = await open(t, "#n=10&k=5");
  await user.settles();
  await user.holdWorkers();
  await user.click("distinct");
  await user.page.waitForSelector(part("busy"));
  assert.equal(await user.page.isChecked(part("distinct")), false);
  await user.click("cancel");
  await user.releaseWorkers();
  await user.settles();
  assert.equal(await user.page.isChecked(part("distinct")), false);
  await user.seesLink("#view=solutions&n=10&k=5");
  await user.press("d", "d", "d");
  await user.seesLink("#view=solutions&n=10&k=5&distinct=1");
});

test("copied and downloaded columns count as the labels do", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const user = await open(t, "#n=4&labels=one", { permissions });
  await user.sees("columns", "[2, 4, 1, 3]");
  await user.click("copy");
  await user.click("copy-columns");
  await eventually(() => user.page.evaluate(() => navigator.clipboard.readText()), "[2, 4, 1, 3]");
  assert.equal(`${await user.download("download-columns")}`, "2 4 1 3\n3 1 4 2\n");
});

test("columns that are copied in chess notation can be pasted into Check", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const user = await open(t, "#n=5&k=2&labels=chess", { permissions });
  await user.click("copy");
  await user.click("copy-columns");
  await user.sees("copy-columns", /Copied/);
  await user.press("5");
  await user.page.focus(part("answer"));
  await user.press("ControlOrMeta+v");
  await user.sees("verdict", /^This is a solution/);
  await user.seesBoard(solutionAt(5, 1));
});

test("a download outlasts steps, another n and another view; only its Cancel ends it", async (t) => {
  const user = await open(t, "#n=12");
  await user.settles();
  await user.holdWorkers();
  await user.click("copy");
  await user.click("download");
  await user.click("cancel-saving");
  await user.click("copy");
  const saved = user.download("download");
  await user.sees("busy-text", /^Writing n-queens-12.json/);
  await user.press("End", "]", "3");
  await user.releaseWorkers();
  assert.equal(`${await saved}`, JSON.stringify(solveNQueens(12)));
});

test("Go to starts empty each time", async (t) => {
  const user = await open(t, "");
  for (const number of ["40", "5"]) {
    await user.click("k");
    await user.press(...number, "Enter");
    await user.sees("caption", new RegExp(`^Solution ${number} of 92`));
  }
});

test("a number out of range is refused in a sentence, with thousands separators", async (t) => {
  const messages = {
    "#n=16&k=99999999": /from 1 to 14,772,512, not “99999999”\.$/,
    "#n=2&k=5": "n = 2 has no solution.",
    "#view=search&n=8&step=99999": /17,868, not .*\.$/,
  };
  for (const [hash, message] of Object.entries(messages)) {
    const user = await open(t, hash);
    await user.sees("alert", message);
  }
});

test("the gallery fills its room, and marks related boards only with Distinct", async (t) => {
  const user = await open(t, "#k=5", LAPTOP);
  await eventually(() => thumbnails(user).count(), 92);
  const side = await user.page.locator(".side").boundingBox();
  const rightmost = await thumbnails(user).evaluateAll((all) =>
    Math.max(...all.map((thumb) => thumb.getBoundingClientRect().right)),
  );
  assert.ok(side.x + side.width - rightmost < 60);
  const last = await thumbnails(user).last().boundingBox();
  assert.ok(last.y + last.height - side.y > 0.75 * side.height);
  assert.ok(last.width >= 40);
  await thumbnails(user).nth(20).hover();
  const outline = (index) =>
    thumbnails(user)
      .nth(index)
      .locator("svg")
      .evaluate((svg) => getComputedStyle(svg).outline);
  assert.equal(new Set(await Promise.all([4, 20, 21].map(outline))).size, 3);
  assert.equal(await user.page.locator(".related").count(), 0);
  await user.follow("#k=38&distinct=1");
  await eventually(() => user.page.locator(".related").count(), 1);
});
