// The lesson, given from a remote and followed on a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readLesson } from "../../scripts/build/lesson.js";
import { eventually, part, useChromium } from "./page.js";

const open = useChromium();

const STEPS = readLesson();
const MOMENTS = STEPS.flatMap(({ title, text, moments }, step) =>
  moments.map((moment, i) => ({
    ...moment,
    said: `${title}. ${moment.text || text}`,
    place: `lesson=${step + 1}${i > 0 ? `&moment=${i + 1}` : ""}`,
  })),
);
const SUBJECTS = {
  board: "[role=grid]",
  code: part("listing"),
  tree: part("tree"),
  class: ".images",
  chart: part("chart"),
};

/** Goes through every moment, and lists what is wrong with the picture of each. */
async function walk(user, goOn, { mayScroll }) {
  const faults = [];
  for (const { said, subject, place, play } of MOMENTS) {
    await user.sees("lesson", said);
    if (play) await user.press(" ");
    await user.seesNoError();
    for (const shown of [SUBJECTS[subject], part("lesson"), part("lesson-on")]) {
      if (!(await user.isInView(shown))) faults.push(`${place}: ${shown} is not in view`);
    }
    for (const fault of await user.faults({ mayScroll })) faults.push(`${place}: ${fault}`);
    await goOn();
  }
  return faults;
}

for (const [key, viewport] of [
  ["PageDown", { width: 1024, height: 768 }],
  ["ArrowRight", { width: 1280, height: 720 }],
]) {
  test(`${key} alone gives the whole lesson, presented at ${viewport.width} px`, async (t) => {
    const user = await open(t, "#lesson=1&present=1", { viewport });
    assert.deepEqual(await walk(user, () => user.press(key), {}), []);
    await user.press(key, key);
    await user.settles();
    assert.deepEqual(await user.board(), [3, 1], "the homework is not given away");
  });
}

test("on a phone the text, Next and the subject are in view at every moment", async (t) => {
  const user = await open(t, "#lesson=1", {
    hasTouch: true,
    viewport: { width: 390, height: 844 },
  });
  const tapNext = () => user.page.tap(part("lesson-on"), { force: true });
  assert.deepEqual(await walk(user, tapNext, { mayScroll: true }), []);
});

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
    "search&n=4&step=10&code=off&predict=1",
    "search&n=4&step=78&code=off&pruned=1",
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
  await user.sees("found", /\d\d/);
  await user.press("PageUp");
  await user.sees("found", "1");
  assert.equal(await user.page.inputValue(part("speed")), "1 per s");
  assert.equal(await user.page.getAttribute(part("play"), "aria-label"), "Play");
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
