import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { solveNQueens } from "../../dist/nqueens.js";
import { eventually, inEachFontSet, part, useChromium } from "./page.js";

const open = useChromium();
const paste = (name) =>
  readFileSync(new URL(`../reference/pastes/${name}`, import.meta.url), "utf8");
const overstated = (name) => paste(`../overstated-pastes/${name}`);

test("a wrong answer gets a verdict and its bug, which can be watched, and Back finds the text", async (t) => {
  const user = await open(t, "#view=check&n=8");
  await user.page.fill(part("answer"), paste("wrong-adjacent-rows-only.txt"));
  await user.sees("verdict", /4 are invalid[\s\S]*neighbouring rows/);
  await user.seesBoard([1, 3, 0, 4, 2]);
  assert.equal(await user.page.inputValue(part("n")), "5");
  await user.click("watch");
  await user.sees("caption", /^Only the previous row is tested\. .* gets a queen, yet /);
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
  await user.sees("caption", /^Board 2 of 4.*repeats board 1/);
  await user.sees("position", "Board 2 of 4");
  await user.click("invalid");
  await user.sees("caption", /^Board 4 .*row 1, column 1/);
  assert.match(await user.page.getAttribute("[role=gridcell]", "aria-label"), /^row 1, column 1/);
  await user.click("repeated");
  await user.sees("caption", /^Board 2 /);
  await user.press("ArrowRight");
  await user.seesBoard([2, 5, 1, 4, 0, 3]);
  await user.press("m");
  await user.seesBoard([3, 0, 4, 1, 5, 2]);
  await user.sees("position", "Missing 1 of 2");
  await user.sees("caption", /^Missing.* 1 of 2/);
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

test("on a phone a new verdict is brought into view, and editing leaves the box where it is", async (t) => {
  const user = await open(t, "#view=check&n=6", {
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const scrollToFoot = async () => {
    await user.page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
    assert.equal(await user.isInView(".verdict h2"), false);
  };
  async function pasteOver(text, start, end) {
    await user.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await user.page.focus(part("answer"));
    await user.page.$eval(part("answer"), (box, range) => box.setSelectionRange(...range), [
      start,
      end,
    ]);
    await scrollToFoot();
    await user.press("ControlOrMeta+v");
  }
  const seesInView = async (verdict) => {
    await user.sees("verdict", verdict);
    await eventually(() => user.isInView(".verdict h2"), true);
  };
  const text = `Total: 4\n${solveNQueens(6)
    .map((rows) => rows.join("\n"))
    .join("\n\n")}`;
  await user.page.fill(part("answer"), text);
  await seesInView(/^Correct and complete/);
  await pasteOver(text.replace("4", "5"), 0, text.length);
  await seesInView(/it says 5/);
  await pasteOver("Total: 4", 0, 8);
  await seesInView(/^Correct and complete/);

  await user.page.$eval(part("answer"), (box) => {
    box.setSelectionRange(9, 52);
    box.scrollIntoView({ block: "center" });
  });
  assert.equal(await user.isInView(".verdict h2"), false);
  await user.press("Backspace");
  await user.sees("verdict", /^(?!Correct)/);
  await user.settles();
  assert.ok(await user.isInView(part("answer")));
});

inEachFontSet((open) => {
  test("on a phone the verdict, its bug, the board, its caption and the transport are in view together", async (t) => {
    const user = await open(t, "#view=check", {
      viewport: { width: 390, height: 844 },
      hasTouch: true,
    });
    assert.ok(await user.isInView(part("answer")));
    await user.click("example");
    await user.sees("verdict", /4 invalid boards/);
    for (const selector of [
      ".verdict h2",
      part("watch"),
      "[role=grid]",
      part("caption"),
      ".transport",
    ]) {
      assert.ok(await user.isInView(selector), selector);
    }
    assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 390);
  });
});

inEachFontSet((open) => {
  for (const viewport of [
    { width: 390, height: 664 },
    { width: 375, height: 553 },
  ]) {
    test(`at ${viewport.width}×${viewport.height} the cause and its link are on the first screen`, async (t) => {
      const user = await open(t, "#view=check&n=5", { viewport, hasTouch: true });
      const withBoard = [".cause", "[role=grid]", part("caption")];
      for (const [text, cause, selectors] of [
        [paste("wrong-adjacent-rows-only.txt"), /neighbouring rows.*Watch/, withBoard],
        [overstated("rows-are-one-list.txt"), /one list/, withBoard],
        ["[]", /^Possible cause.*Watch/, withBoard],
        ["Total: 120", /Diagonals are not checked.*Watch/, [".cause"]],
      ]) {
        await user.page.fill(part("answer"), text);
        await eventually(() => user.text(".cause"), cause);
        await user.settles();
        for (const selector of selectors)
          assert.ok(await user.isInView(selector), `${selector}: ${cause}`);
      }
    });
  }
});

test("after a verdict the first click selects the text, so that a paste replaces it", async (t) => {
  const user = await open(t, "#view=check", { permissions: ["clipboard-read", "clipboard-write"] });
  const selected = () =>
    user.page.$eval(part("answer"), (box) => box.selectionEnd - box.selectionStart);
  const mended = "1 3 0 2\n2 0 3 1";
  await user.page.fill(part("answer"), "0 1 2 3");
  await user.sees("verdict", /^Not a solution/);
  await user.page.evaluate((text) => navigator.clipboard.writeText(text), mended);
  await user.click("answer");
  await user.press("ControlOrMeta+v");
  await user.sees("verdict", /^Correct and complete/);
  assert.equal(await user.page.inputValue(part("answer")), mended);

  await user.click("answer");
  assert.equal(await selected(), mended.length);
  await user.page.click(part("answer"), { position: { x: 200, y: 12 } });
  await eventually(selected, 0);
});

test("n can be chosen for lists, but not for a drawing", async (t) => {
  const user = await open(t, "#view=check&n=4");
  await user.page.fill(part("answer"), overstated("one-column-too-many.txt"));
  await user.sees("verdict", /loop over columns probably runs too far.*12 boards, n=4/);
  await user.click("larger");
  await user.sees("verdict", /Likely cause: The search stops at row n − 1/);
  await user.click("larger");
  await user.sees("refusal", /but n=6 was given/);
  await user.page.reload();
  await user.sees("refusal", /but n=6 was given/);
  await user.enter("n", "4");
  await user.sees("verdict", /Read as: 12 boards, n=4/);
  await user.seesNoError();

  await user.page.fill(part("answer"), solveNQueens(4)[0].join("\n"));
  await user.sees("verdict", /^This is a solution/);
  await user.click("larger");
  await user.sees("alert", /The text shows that n is 4/);
});

test("a panel that says Wrong Answer gets no green tick, and shows its cause", async (t) => {
  const user = await open(t, "#view=check");
  await user.page.fill(part("answer"), overstated("judge-says-wrong-answer.txt"));
  await user.sees("verdict", /^1 correct, 1 missing.*line 1 reports a failure.*its first solution/);
  await user.sees("caption", /^Missing solution 1/);
  assert.equal(await user.page.locator(".caption.success").count(), 0);
});

test("a pass says what passed, and first quotes a total in other words", async (t) => {
  const user = await open(t, "#view=check");
  await user.page.fill(part("answer"), overstated("total-in-other-words.txt"));
  await user.sees("verdict", /^Correct and complete boards.*No total was read/);
  await user.sees("skipped", /^Skipped line 29: “Valid placements: 5”/);
});

test("a button that can do nothing is disabled in its place", async (t) => {
  const user = await open(t, "#view=check");
  const ids = ["example", "clear-answer", "undo-clear"];
  const buttons = () =>
    Promise.all(
      ids.map(async (id) => ({
        offset: Math.round((await user.box(part(id))).x - (await user.box(part("answer"))).x),
        isDisabled: await user.page.isDisabled(part(id)),
      })),
    );
  await user.click("example");
  await user.sees("verdict", /^4 invalid boards/);
  assert.ok(await user.page.isDisabled(part("repeated")));
  const before = await buttons();
  await user.click("clear-answer");
  await user.sees("verdict", /^Is your program/);
  assert.deepEqual(
    await buttons(),
    before.map(({ offset, isDisabled }) => ({ offset, isDisabled: !isDisabled })),
  );
});

const markedLines = (user) =>
  user.page.$$eval(".as-read [aria-current]", (lines) => lines.map((line) => +line.dataset.line));

test("each line shows its role, and a board and its lines choose each other", async (t) => {
  const user = await open(t, "#view=check");
  const grids = solveNQueens(4).map((rows) => rows.join("\n"));
  await user.page.fill(part("answer"), `<b>Queens</b>\n${grids.join("\n\n")}\nTotal: 2`);
  await user.sees("skipped", "Skipped line 1: “<b>Queens</b>”");
  await user.sees("lines", /skipped<b>Queens<\/b>[\s\S]*board 2[\s\S]*totalTotal: 2/);
  await eventually(() => markedLines(user), [2, 3, 4, 5]);
  await user.page.click('[data-line="9"]');
  await user.seesBoard([2, 0, 3, 1]);
  await eventually(() => markedLines(user), [7, 8, 9, 10]);
});

test("the lines of a long text follow the board, and come a page at a time", async (t) => {
  const user = await open(t, "#view=check");
  await user.page.fill(
    part("answer"),
    solveNQueens(8)
      .map((rows) => rows.join("\n"))
      .join("\n\n"),
  );
  await user.sees("verdict", /^Correct/);
  await user.click("last");
  await eventually(async () => (await markedLines(user))[0], 820);
  assert.ok(await user.isInView('[data-line="820"]'));
  assert.ok((await user.page.locator("[data-line]").count()) < 200);
  assert.ok(await user.page.isDisabled(part("later-lines")));
  await user.click("earlier-lines");
  await user.page.waitForSelector('[data-line="700"]');
});

test("the line in doubt is marked, can be left out and put back, and stays in the box", async (t) => {
  const user = await open(t, "#view=check");
  const text = "1 3 0 2\n2 0 3 1\nNo solution exists";
  await user.page.fill(part("answer"), text);
  await user.sees("refusal", /^On line 3, /);
  assert.deepEqual(await markedLines(user), [3]);
  await user.click("leave-out");
  await user.sees("verdict", /^Correct and complete[\s\S]*You left out line 3/);
  await user.page.reload();
  await user.sees("left-out", /line 3/);
  assert.equal(await user.page.inputValue(part("answer")), text);
  await user.click("put-back");
  await user.sees("refusal", /^On line 3, /);
});

test("one solution is a success, with no bug to watch", async (t) => {
  const user = await open(t, "#view=check");
  await user.page.fill(part("answer"), "0 2 4 1 3");
  await user.sees("verdict", /^This is a solution[\s\S]*9 of the 10 for n=5 would be missing/);
  assert.equal(await user.page.locator(".verdict h2.success").count(), 1);
  assert.equal(await user.page.locator(part("watch")).count(), 0);
});

test("a paste keeps its n and its board through a visit to its bug", async (t) => {
  const user = await open(t, "#view=check&n=7");
  await user.page.fill(part("answer"), "Total solutions: 2");
  await user.sees("verdict", /^The total is wrong[\s\S]*2 is the total for n=4/);
  await user.click("watch");
  await user.sees("back-to-check", "Back to Check");
  await user.page.click("nav a >> text=Check");
  await user.sees("verdict", /^The total is wrong[\s\S]*n=7 has 40/);
  await user.page.fill(part("answer"), paste("wrong-adjacent-rows-only.txt"));
  await user.sees("caption", /^Board 4 /);
  await user.click("invalid");
  await user.click("watch");
  await user.click("larger");
  await user.page.click("nav a >> text=Check");
  await user.sees("caption", /^Board 7 /);
});

test("a new text is judged at the n that was last chosen, and a bug's n is no choice", async (t) => {
  const user = await open(t, "#view=check&n=6");
  const sizesOfTabs = () =>
    user.page.$$eval("nav a[aria-current=false]", (tabs) =>
      tabs.map(({ hash }) => new URLSearchParams(hash).get("n")).join(),
    );
  await user.page.fill(part("answer"), "720");
  await user.sees("verdict", /^The total is wrong.*n=6/);
  await user.click("watch");
  await user.sees("back-to-check", "Back to Check");
  assert.notEqual(await user.page.inputValue(part("n")), "6");
  assert.equal(await sizesOfTabs(), "6,6,6,6");
  await user.page.reload();
  await user.settles();
  assert.equal(await sizesOfTabs(), "6,6,6,6");

  await user.press("4");
  await user.enter("n", "10");
  await user.sees("solutions", "724");
  await user.press("5");
  await user.sees("verdict", /^The total is wrong.*n=6/);
  await user.page.reload();
  await user.sees("verdict", /^The total is wrong.*n=6/);
  await user.page.fill(part("answer"), "724");
  await user.sees("verdict", /^The total is right/);
  await user.seesLink("#view=check&n=10");
});

test("the example gives n back, and Clear can be undone", async (t) => {
  const user = await open(t, "#view=check&n=7");
  await user.click("example");
  await user.seesLink("#view=check&n=5&k=4");
  assert.match(await user.page.getAttribute("nav a >> text=Count", "href"), /n=7/);
  await user.click("clear-answer");
  await user.seesLink("#view=check&n=7");
  await user.click("undo-clear");
  await user.sees("verdict", /^4 invalid boards/);
  await user.page.fill(part("answer"), "40");
  await user.sees("verdict", /^The total is right/);
});

test("an algebraic paste is labelled and captioned in its own way", async (t) => {
  const user = await open(t, "#view=check");
  await user.page.fill(part("answer"), "a1 b2 c4 d3");
  await user.sees("caption", /queens at c4 and d3/);
  assert.match(await user.page.getAttribute("[role=gridcell]", "aria-label"), /^a4/);
});

test("a file in GBK is refused by its encoding", async (t) => {
  const user = await open(t, "#view=check&n=6");
  const path = new URL("../reference/doubtful-pastes/gbk-wrong-total.txt", import.meta.url);
  const file = { name: "out.txt", mimeType: "text/plain", buffer: readFileSync(path) };
  await user.page.setInputFiles(part("file"), file);
  await user.sees("refusal", /^On line 28, .*encoding is not UTF-8/);
});

test("a text with letters outside ASCII reaches the engine whole", async (t) => {
  const user = await open(t, "#view=check");
  await user.page.fill(part("answer"), "·♛··\n···♛\n♛···\n··♛·\n共有 7 种解法");
  await user.sees("verdict", /it says 7, but n=4 has 2/);
});

inEachFontSet((open) => {
  test("presented, nothing of a verdict is cut off or needs scrolling", async (t) => {
    const user = await open(t, "#view=check&n=5&present=1");
    await user.page.fill(part("answer"), paste("wrong-adjacent-rows-only.txt"));
    await user.sees("verdict", /^4 invalid boards/);
    for (const [width, height] of [
      [1024, 768],
      [1280, 720],
      [1920, 1080],
    ]) {
      await user.page.setViewportSize({ width, height });
      await user.settles();
      // The pasted lines may scroll, but not the side that holds them.
      assert.deepEqual(await user.faults({ mayScroll: true }), [], `${width}×${height}`);
      const hidden = await user.page.$eval(
        ".side",
        (side) => side.scrollHeight - side.clientHeight,
      );
      assert.equal(hidden, 0, `${width}×${height}`);
    }
  });
});
