// The way through the lesson. `tests/slow/sweeps` looks at each of its moments.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MOMENTS, STEPS } from "./moments.js";
import { eventually, part, useChromium } from "./page.js";
import { phone } from "./screens.js";

const open = useChromium();

test("no press of a quick run is lost, either way, and a reload keeps the moment", async (t) => {
  const user = await open(t, "#lesson=1");
  await user.sees("lesson", MOMENTS[0].said);
  await user.press(...Array(30).fill("PageDown"), ...Array(4).fill("PageUp"));
  await user.sees("lesson", MOMENTS[26].said);
  await user.seesLink(`#${MOMENTS[26].link}&${MOMENTS[26].place}`);
  await user.page.reload();
  await user.sees("lesson", MOMENTS[26].said);
});

test("each step's link opens the board that it always has, and N goes from step to step", async (t) => {
  const places = [
    "solutions&n=8&k=1",
    "try&n=4&queens=0-0&counts=off",
    "search&n=4&step=4&code=scan&tree=off",
    "search&n=4&step=9&code=off",
    "search&n=4&step=3&tree=off&numbers=diagonal",
    "search&n=4&step=6&tree=off&numbers=anti-diagonal",
    "search&n=4&step=10&code=off&tree=off&predict=1",
    "search&n=4&step=78&code=off&tree=only&pruned=1",
    "search&n=8&step=982&code=off",
    "solutions&n=8&k=14&distinct=1",
    "count&n=16",
    "try&n=8&queens=4-1,3-3&counts=off",
  ];
  const user = await open(t, "#lesson=1");
  for (const [i, place] of places.entries()) {
    await user.seesLink(`#view=${place}&lesson=${i + 1}`);
    await user.press("n");
  }
  await user.press("Shift+N");
  await user.seesLink(/lesson=11$/);
});

test("a moment points at a queen, and another plays at a speed that the next does not keep", async (t) => {
  const user = await open(t, "#lesson=1&moment=2");
  await user.sees("caption", /queen at row 3, column 5/);
  await user.follow("#lesson=9&moment=2");
  await eventually(() => user.page.inputValue(part("speed")), "1,000 per s");
  await user.sees("position", /^Step \d,\d/);
  await user.press("PageUp");
  await user.sees("found", "1");
  assert.equal(await user.page.inputValue(part("speed")), "1 per s");
  assert.equal(await user.page.getAttribute(part("play"), "aria-label"), "Play");
});

test("a moment shows its subject, and nothing that has not been introduced", async (t) => {
  const user = await open(t, "");
  const parts = {
    list: part("columns"),
    gallery: ".gallery",
    counters: part("tested"),
    caption: part("caption"),
  };
  for (const [place, expected] of [
    ["1", ""],
    ["1&moment=4", "list"],
    ["1&moment=5", "list gallery"],
    ["4", ""],
    ["9", "counters"],
  ]) {
    await user.show(`#lesson=${place}`);
    const shown = await Promise.all(Object.values(parts).map((one) => user.page.isVisible(one)));
    assert.equal(
      Object.keys(parts)
        .filter((_, i) => shown[i])
        .join(" "),
      expected,
      place,
    );
  }
  await user.show("#lesson=7");
  await user.choose(2, 1);
  await user.sees("caption", /^Yes/);
  assert.ok(await user.isInView(part("caption")));
});

test("the lesson names a call as the stack does, in any language and with any labels", async (t) => {
  const user = await open(t, "");
  const firstCall = () => user.text(".call-name");
  await user.show("#lesson=3&moment=2&labels=one");
  await user.sees("lesson", /solve\(0\) is the only call/);
  assert.deepEqual([await firstCall(), await user.text(".labels text")], ["solve(0)", "0"]);
  await user.page.selectOption(part("language"), "Pseudocode");
  await user.sees("lesson", /Solve\(1\) is the only call/);
  await user.press("PageDown");
  await user.sees("lesson", /Solve\(1\) places a queen and calls Solve\(2\)/);
  assert.deepEqual([await firstCall(), await user.text(".labels text")], ["Solve(1)", "1"]);
});

test("leaving the lesson leaves the views as they were before it", async (t) => {
  const user = await open(t, "#view=try&n=4&counts=off");
  await user.choose(0, 2);
  await user.seesBoard([2]);
  await user.show("#view=search&n=5&step=7&code=scan");
  await user.show("#lesson=2&moment=3");
  await user.show("#lesson=9&moment=3");
  await user.page.reload();
  await user.click("lesson-close");
  await user.seesLink("#view=search&n=5&step=7&code=scan");
  await user.show("#view=try&n=4&queens=0-2");
  await user.press("u");
  await user.seesBoard([]);

  const newcomer = await open(t, "#lesson=9&moment=3");
  await newcomer.settles();
  await newcomer.show("#lesson=12");
  await newcomer.click("lesson-close");
  await newcomer.seesLink("#view=try&n=8&counts=off");
  await newcomer.press("2");
  await newcomer.seesLink("#view=search&n=4&step=0&code=off&tree=off");
});

test("work on the homework outlasts the next moment, and the lesson", async (t) => {
  const user = await open(t, "#lesson=12", phone("375x553"));
  await user.choose(0, 4);
  await user.seesBoard([4, 3, 1]);
  await user.click("lesson-on");
  await user.seesBoard([1, 3, 0, 2]);
  await user.click("lesson-back");
  await user.seesBoard([3, 1]);
  await user.click("undo");
  await user.seesBoard([4, 3, 1]);
  await user.click("lesson-close");
  await user.seesLink("#view=try&n=8&queens=4-1,3-3,0-4&counts=off");
});

test("on a phone, all of solve is unfolded in any language, and no scrap of the test", async (t) => {
  const user = await open(t, "", phone());
  const shown = () => user.page.locator("li:not([hidden]) [data-line]").allTextContents();
  for (const lang of ["python", "java", "cpp"]) {
    await user.show(`#lesson=3&moment=4&lang=${lang}`);
    assert.match((await shown()).join("\n"), /^[^\n]*solve\(.*unchoose/s, lang);
  }
});

test("a moment that plays goes on after the screen has been blanked", async (t) => {
  const user = await open(t, "#lesson=9&moment=2&present=1");
  const playButton = () => user.page.getAttribute(part("play"), "aria-label");
  await eventually(playButton, "Pause");
  await user.press("b");
  await eventually(playButton, "Play");
  await user.press("b");
  await eventually(playButton, "Pause");
  assert.equal(await user.page.inputValue(part("speed")), "1,000 per s");
});

test("on a phone the lesson has one row of controls, and the rest is one press off", async (t) => {
  const user = await open(t, "#lesson=4&moment=2", phone("375x553"));
  await user.settles();
  const controls = await user.page.$$eval(".controls :is(button, input, select)", (all) =>
    all.map(({ dataset }) => dataset.part),
  );
  assert.deepEqual(controls, ["lesson-back", "lesson-on"]);
  await user.page.tap(part("more"));
  await user.page.tap(part("next"));
  await user.seesBoard([0, 3]);
  await user.page.tap("nav >> text=Check");
  await user.sees("lesson", /waits at another picture/);
  await user.page.tap(part("lesson-close"));
  await user.seesLink("#view=check&n=4");
});

test("the homework's formula makes the rows that stand beside it", async (t) => {
  const user = await open(t, "#lesson=12&moment=2");
  await user.settles();
  assert.equal(await user.text(".lesson code"), '"." * col + "Q" + "." * (n - col - 1)');
  const rows = (await user.board()).map((col) => `${".".repeat(col)}Q${".".repeat(4 - col - 1)}`);
  assert.deepEqual(JSON.parse(await user.text(part("rows"))), rows);
});

test("a text never stands over another picture", async (t) => {
  const user = await open(t, "#lesson=10&moment=2");
  await user.sees("lesson", /solution 38/);
  await user.press("ArrowRight");
  await user.sees("lesson", `${STEPS[9].title}. ${STEPS[9].text}`);
  for (const key of ["d", "]", "3"]) {
    await user.press(key);
    await user.sees("lesson", /waits at another picture/);
    await user.click("lesson-return");
    await user.sees("lesson", /solution 38/);
    await user.sees("caption", /^Solution 38 /);
  }
  await user.show("#lesson=8&moment=2");
  await user.press("ArrowLeft");
  await user.sees("lesson", /waits at another picture/);
});

test("each link to a textbook's figure opens, with nothing cut off", async (t) => {
  const source = readFileSync(new URL("../../docs/lesson.md", import.meta.url), "utf8");
  const links = source.split("## With a textbook")[1].match(/(?<=index\.html)#[^)]+/g);
  const user = await open(t, "");
  for (const hash of links) {
    await user.follow(hash);
    await user.seesNoError();
    assert.deepEqual(await user.faults(), [], hash);
  }
});
