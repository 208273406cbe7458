// What the board, its key and the small boards show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { rowsOfMarks } from "./marks.js";
import { eventually, part, useChromium } from "./page.js";
import { phone, viewportOf } from "./screens.js";

const open = useChromium();
const LAPTOP = { viewport: viewportOf("1366x650") };
const keyOf = (user, key) => user.page.locator(`${key} > span`).allTextContents();

test("a lifted queen's row keeps its marks, and only the row that ran out counts her", async (t) => {
  const user = await open(t, "");
  const pictures = {
    "view=search&n=4&step=17": ["Q...", "...Q", "x.##", "xxxx"],
    "lesson=6&moment=3": ["Q...", "xx..", "xxxx", "#..#"],
    "view=try&n=4&queens=1-1": ["###.", "#Q##", "###.", ".#.#"],
  };
  for (const [link, rows] of Object.entries(pictures)) {
    await user.show(`#${link}`);
    assert.deepEqual(await rowsOfMarks(user), rows, link);
  }
});

test("one row is framed, with its label, and the last step is a finished picture", async (t) => {
  const user = await open(t, "");
  const marks = () =>
    user.page.$$eval(".drawing :is(.running-row, .spent-row, .lifted, .framed text)", (all) =>
      all.map((mark) => mark.getAttribute("class") ?? mark.textContent),
    );
  for (const [place, expected] of [
    ["n=4&step=16", ["running-row", "3"]],
    ["n=4&step=17", ["spent-row", "lifted", "3"]],
    ["n=32&step=40", ["running-row", "7"]],
    ["n=4&step=78", []],
  ]) {
    await user.show(`#view=search&${place}`);
    assert.deepEqual(await marks(), expected, place);
  }
  assert.deepEqual(await rowsOfMarks(user), Array(4).fill("...."));
});

test("a queen that a bug left behind has no mark drawn on her", async (t) => {
  const user = await open(t, "#view=search&n=4&step=12&bug=queen-left");
  await user.seesBoard([0, 2, 3, 1]);
  assert.equal(await user.page.getAttribute(".drawing .explored", "d"), "");
});

test("a key lists the marks that are on show", async (t) => {
  const user = await open(t, "", LAPTOP);
  for (const [step, ofBoard, ofTree] of [
    [0, [], []],
    [1, ["attacked"], []],
    [17, ["attacked", "refused", "explored", "lifted"], ["dead end"]],
    [31, [], ["dead end", "solution"]],
    [78, ["explored", "solved"], ["dead end", "solution"]],
  ]) {
    await user.show(`#view=search&n=4&step=${step}&code=off`);
    const keys = [await keyOf(user, ".board-key"), await keyOf(user, ".tree-key")];
    assert.deepEqual(keys, [ofBoard, ofTree], `step ${step}`);
  }
});

test("the gallery's boards have whole pixels and gaps of a fifth, or else there are fewer", async (t) => {
  const user = await open(t, "", LAPTOP);
  await user.settles();
  const [first, second] = await Promise.all(
    [0, 1].map((i) => user.box(`.gallery svg >> nth=${i}`)),
  );
  assert.equal(await user.page.locator(".gallery svg").count(), 92);
  assert.deepEqual([first.width, second.x - first.x - first.width], [40, 8]);
  await user.press("d");
  await eventually(async () => (await user.box(".images svg")).width >= 72, true);

  await user.page.setViewportSize(viewportOf("1024x768"));
  await user.press("d");
  for (const [button, title] of [
    ["page-on", "Solutions 47 to 92"],
    ["page-back", "Solutions 1 to 46"],
  ]) {
    await user.click(button);
    await user.sees("gallery-title", title);
  }
});

test("no line breaks between a number and the word that names it", async (t) => {
  const user = await open(t, "");
  for (const [link, name, phrase] of [
    ["view=search&n=4&step=6", "caption", /queen at row\u00a01, column\u00a02/],
    ["lesson=11&moment=4", "lesson", /n\u00a0=\u00a027/],
    ["n=2&k=5", "alert", /n\u00a0=\u00a02/],
  ]) {
    await user.follow(`#${link}`);
    await eventually(() => user.page.textContent(part(name)), phrase);
  }
});

test("As text has its buttons first", async (t) => {
  const user = await open(t, "#n=32", phone("375x553"));
  await user.click("copy");
  for (const name of ["copy-rows", "copy-columns"]) assert.ok(await user.isInView(part(name)));
});
