import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { solveNQueens } from "../../dist/nqueens.js";
import { eventually, part, useChromium } from "./page.js";

const open = useChromium();
const paste = (name) =>
  readFileSync(new URL(`../reference/pastes/${name}`, import.meta.url), "utf8");

test("a wrong answer gets a verdict and its bug, which can be watched, and Back finds the text", async (t) => {
  const user = await open(t, "#view=try&n=8");
  await user.click("to-check");
  await user.page.fill(part("answer"), paste("wrong-adjacent-rows-only.txt"));
  await user.sees("verdict", /4 are invalid[\s\S]*neighbouring rows/);
  await user.seesBoard([1, 3, 0, 4, 2]);
  assert.equal(await user.page.inputValue(part("n")), "5");
  await user.click("watch");
  await user.sees(
    "caption",
    /^Only the previous row is tested\. .* gets a queen, yet it is attacked/,
  );
  await user.page.goBack();
  await user.seesBoard([1, 3, 0, 4, 2]);
  assert.equal(await user.page.inputValue(part("answer")), paste("wrong-adjacent-rows-only.txt"));
});

test("the boards step, with jumps to the invalid, repeated and missing, counted as the paste counts", async (t) => {
  const user = await open(t, "#view=check");
  await user.page.fill(
    part("answer"),
    "[2,4,6,1,3,5]\n[2,4,6,1,3,5]\n[3,6,2,5,1,4]\n[1,2,3,4,5,6]",
  );
  await user.sees("caption", /^Board 2 .*repeats board 1/);
  await user.click("invalid");
  await user.sees("caption", /^Board 4 .*row 1, column 1/);
  assert.match(await user.page.getAttribute("[role=gridcell]", "aria-label"), /^row 1, column 1/);
  await user.click("repeated");
  await user.sees("caption", /^Board 2 /);
  await user.press("ArrowRight");
  await user.seesBoard([2, 5, 1, 4, 0, 3]);
  await user.press("m");
  await user.seesBoard([3, 0, 4, 1, 5, 2]);
  await user.seesLink("#view=check&n=6&k=5");
  await user.page.reload();
  await user.seesBoard([3, 0, 4, 1, 5, 2]);
  await user.click("clear-answer");
  await user.seesBoard([]);
});

test("a text that shows no n is judged for the page's", async (t) => {
  const user = await open(t, "#view=check&n=3");
  await user.page.fill(part("answer"), "[]");
  await user.sees("verdict", /^Correct/);
  await user.click("larger");
  await user.sees("watch", "Watch this bug");
  await user.page.fill(
    part("answer"),
    "def solve(n):\n    if row == n:\n        return [1]\n    for col in range(n):",
  );
  await user.sees("refusal", /prints/);
});

test("files are read in UTF-16, opened or dropped on any view, and their names stay text", async (t) => {
  const user = await open(t, "#view=check&n=8");
  const buffer = Buffer.from(`\ufeff${JSON.stringify(solveNQueens(11))}`, "utf16le");
  await user.page.setInputFiles(part("file"), {
    name: "<img src=x>.txt",
    mimeType: "text/plain",
    buffer,
  });
  await user.sees("verdict", /<img src=x>\.txt was read as: 2,680 boards, n=11/);
  await user.follow("#view=count&n=4");
  await user.sees("solutions", "2");
  await user.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["1 3 0 2"], "one.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await user.sees("verdict", /one\.txt was read as: 1 board, n=4/);
  await user.page.setInputFiles(part("file"), {
    name: "big.txt",
    mimeType: "text/plain",
    buffer: Buffer.alloc(22e6),
  });
  await user.sees("alert", /over 20 MB/);
  assert.equal(await user.page.inputValue(part("answer")), "1 3 0 2");
});

test("a long paste is checked whole, and a key typed into it is kept along with all the rest", async (t) => {
  const user = await open(t, "#view=check", { permissions: ["clipboard-read", "clipboard-write"] });
  await user.page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    JSON.stringify(solveNQueens(12)),
  );
  await user.page.focus(part("answer"));
  await user.press("ControlOrMeta+v");
  await user.sees("verdict", /^Correct and complete[\s\S]*14,200/);
  assert.ok((await user.page.inputValue(part("answer"))).length < 10_000);
  await user.press("ControlOrMeta+Home", "Enter");
  await eventually(async () => (await user.page.inputValue(part("answer"))).slice(0, 3), "\n[[");
  await user.sees("caption", /^Board 1 of 14,200, line 2/);
  await user.press("ControlOrMeta+a", "4");
  await user.sees("preview-note", "");
});

test("where the JSON is too long to check, the download says so, and its other form passes", async (t) => {
  const user = await open(t, "#n=14");
  await user.click("copy");
  await user.sees("download-note", /365,596 solutions\. The JSON is too long for Check/);
  const buffer = await user.download("download-columns");
  await user.press("5");
  await user.page.setInputFiles(part("file"), { name: "all.txt", mimeType: "text/plain", buffer });
  await user.sees("verdict", /^Correct and complete/);
  await user.sees("preview-note", /will not outlast a reload/);
});

test("on a phone the verdict, the jumps, most of the board and the transport are in view together", async (t) => {
  const user = await open(t, "#view=check", {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
  });
  await user.click("example");
  await user.sees("verdict", /4 invalid boards/);
  const { y, height } = await user.page.locator("[role=grid]").boundingBox();
  assert.ok(y + 0.75 * height <= 844, `the board is from ${y} to ${y + height}`);
  assert.ok(await user.isInView(".transport"));
  assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("a text with letters outside ASCII reaches the engine whole", async (t) => {
  const user = await open(t, "#view=check");
  await user.page.fill(part("answer"), "·♛··\n···♛\n♛···\n··♛·\n共有 7 种解法");
  await user.sees("verdict", /it says 7, but n=4 has 2/);
});
