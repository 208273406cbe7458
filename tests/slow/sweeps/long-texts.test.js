// Check, given texts and files of megabytes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solveNQueens } from "../../../dist/nqueens.js";
import { eventually, part, useChromium } from "../../browser/page.js";

const open = useChromium();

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
  await user.sees("refusal", /over 20 MB/);
  await user.sees("verdict", "No verdict yet");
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
