// Every moment of the lesson, given from a remote and followed on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MOMENTS } from "../../browser/moments.js";
import { inEachFontSet, part } from "../../browser/page.js";
import { PHONES, phone } from "../../browser/screens.js";

const SUBJECTS = {
  board: "[role=grid]",
  code: `${part("listing")} [aria-current="step"]`,
  values: part("values"),
  list: part("columns"),
  counters: part("tested"),
  gallery: ".gallery > :nth-child(12)",
  tree: part("tree"),
  class: ".images",
  chart: part("chart"),
  text: part("rows"),
};

/** All nine lines of `solve` are on screen, with a board of 150 px, and nothing to scroll. */
async function faultsOfScan(user, place) {
  const faults = [];
  for (let line = 7; line <= 15; line++) {
    if (!(await user.isInView(`[data-line="${line}"]`))) faults.push(`line ${line} is not in view`);
  }
  if ((await user.box(SUBJECTS.board)).width < 150) faults.push("the board is small");
  return [...faults, ...(await user.faults())].map((fault) => `${place}: ${fault}`);
}

/** Goes through every moment, and lists what is wrong with the picture of each. */
async function walk(user, goOn, { mayScroll }) {
  const faults = [];
  for (const { said, subject, place, play, link } of MOMENTS) {
    await user.sees("lesson", said);
    if (play) await user.press(" ");
    await user.seesNoError();
    for (const shown of [
      ...subject.split(", ").map((name) => SUBJECTS[name]),
      part("lesson"),
      part("lesson-on"),
    ]) {
      if (!(await user.isInView(shown))) faults.push(`${place}: ${shown} is not in view`);
    }
    if (link.includes("code=scan")) faults.push(...(await faultsOfScan(user, place)));
    if (place.startsWith("lesson=4") && subject === "tree") {
      const [nodes, boards] = await Promise.all(
        ["[data-node]", "[data-node] .frame"].map((one) => user.page.locator(one).count()),
      );
      if (boards < nodes) faults.push(`${place}: the tree is not made of boards`);
    }
    for (const fault of await user.faults({ mayScroll })) faults.push(`${place}: ${fault}`);
    await goOn();
  }
  return faults;
}

inEachFontSet((open) => {
  for (const [key, viewport] of [
    ["PageDown", { width: 1024, height: 768 }],
    ["ArrowRight", { width: 1280, height: 720 }],
  ]) {
    test(`${key} alone gives the whole lesson, presented at ${viewport.width} px`, async (t) => {
      const user = await open(t, "#lesson=1&present=1", { viewport });
      assert.deepEqual(await walk(user, () => user.press(key), {}), []);
      await user.press(key, key);
      await user.settles();
      await user.sees("lesson", MOMENTS.at(-1).said);
    });
  }

  for (const screen of PHONES) {
    test(`at ${screen} the text, Next and the subject are in view at every moment`, async (t) => {
      const user = await open(t, "#lesson=1", phone(screen));
      const tapNext = () => user.page.tap(part("lesson-on"), { force: true });
      const faults = await walk(user, tapNext, { mayScroll: true });
      // A phone on its side is too low for the chart's five labels, so that runs below the screen.
      const isLowChart = (fault) => screen === "664x340" && fault.includes(SUBJECTS.chart);
      assert.deepEqual(
        faults.filter((fault) => !isLowChart(fault)),
        [],
      );
    });
  }
});
