// Seeded mashing of the controls.

import assert from "node:assert/strict";
import { test } from "node:test";
import { searchStep, solutionAt } from "../../../dist/nqueens.js";
import { seeded } from "../../../scripts/bench/measure.js";
import { eventually, useChromium } from "../../browser/page.js";

const open = useChromium();

const VIEWS = ["solutions", "search", "try", "count", "check"];
const SIZES = [1, 2, 4, 6, 8, 8, 13, 16, 19, 32];
const KEYS = [
  ..."12345[]rdbsxmpcthul+ ",
  "ArrowRight",
  "ArrowLeft",
  "Home",
  "End",
  "Escape",
  "Delete",
];
const JUNK = [
  "",
  "0",
  "-1",
  "7",
  "1e9",
  "999999999999",
  "%",
  "%00",
  "<i>",
  "1,2,3",
  "0-0,0-0",
  "4-1,3",
  "__proto__",
];
const FIELDS = [
  "n",
  "k",
  "step",
  "board",
  "queens",
  "code",
  "view",
  "labels",
  "bug",
  "lesson",
  "completion",
];

async function mash(user, pick, times) {
  const actions = [
    () => user.press(pick(KEYS)),
    () => user.press(pick(KEYS), pick(KEYS), pick(KEYS)),
    () => user.enter("n", `${pick(SIZES)}`),
    () => user.follow(`#view=${pick(VIEWS)}&n=${pick(SIZES)}`),
    () => user.follow(`#${pick(FIELDS)}=${pick(JUNK)}&view=${pick(VIEWS)}&n=${pick(SIZES)}`),
    // A link first, so that Back never leaves the page.
    () => user.follow(`#view=${pick(VIEWS)}&x=${pick(JUNK)}`).then(() => user.page.goBack()),
    () => {
      const selector = pick([
        "[data-part=cancel]",
        "[data-part=play]",
        "[data-part=start]",
        "[role=gridcell]",
        "[data-part=tree]",
        ".gallery button",
      ]);
      return user.page.evaluate((selector) => document.querySelector(selector)?.click(), selector);
    },
  ];
  for (let i = 0; i < times; i++) await pick(actions)();
}

test("mashing leaves no error, no stale board, and no growth in workers or memory", async (t) => {
  const user = await open(t, "");
  const session = await user.page.context().newCDPSession(user.page);
  const random = seeded();
  const pick = (choices) => choices[random(choices.length)];
  const usage = [];
  for (let round = 0; round < 6; round++) {
    await mash(user, pick, 70);
    const [hash, board] =
      round % 2
        ? ["#view=solutions&n=7&k=9", solutionAt(7, 8)]
        : ["#view=search&n=7&step=99", searchStep(7, 99).board];
    await user.follow(hash);
    await user.seesBoard(board);
    await user.settles();
    assert.deepEqual(await user.board(), board);
    assert.equal(await user.page.locator("[role=grid]").count(), 1);
    await session.send("HeapProfiler.collectGarbage");
    usage.push({
      ...(await session.send("Memory.getDOMCounters")),
      ...(await session.send("Runtime.getHeapUsage")),
    });
  }
  const cores = await user.page.evaluate(() => navigator.hardwareConcurrency);
  assert.ok(user.page.workers().length <= cores + 2, `${user.page.workers().length} workers`);
  const [early, late] = [usage[1], usage[5]];
  assert.ok(late.jsEventListeners <= early.jsEventListeners + 100, JSON.stringify(usage));
  assert.ok(late.usedSize < early.usedSize + 2e6, JSON.stringify(usage));
});

/** Runs in the page: all that a person sees of the view. */
function visibleState() {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  return {
    link: location.hash,
    layout: all("#page, main", (element) => element.className),
    squares: all("[role=gridcell]", (cell) => cell.ariaLabel),
    // A guess is answered once, and times differ from run to run.
    text: all(
      "main :is(.caption, .timeline, .side, .lesson, .code-panel, .tree-panel)",
      (element) =>
        element.matches(".caption") && location.hash.includes("predict=1")
          ? ""
          : element.textContent,
    ),
    controls: all(
      "main :is(input[type=checkbox], select:not([data-part=speed]))",
      (input) => input.checked ?? input.value,
    ),
    nodes: all("[data-node]", (node) => node.getAttribute("class")),
  };
}

test("after each random action, a fresh page opened on the link shows the same thing", async (t) => {
  const user = await open(t, "");
  const { page: fresh, settles } = await open(t, "");
  const random = seeded();
  const pick = (choices) => choices[random(choices.length)];
  const clickOn = (selector) => () =>
    user.page.evaluate(
      ([selector, share]) => {
        const controls = document.querySelectorAll(selector);
        controls[Math.floor(share * controls.length)]?.dispatchEvent(
          new MouseEvent("click", { bubbles: true }),
        );
      },
      [selector, random(100) / 100],
    );
  const actions = [
    () => user.press(pick([..."12345"])),
    () => user.press(pick([..."rdbsxmpcthulfnw", "Shift+B", "Shift+U", "Delete"])),
    () => user.press(pick([..."rdbsxmpcth"])),
    () => user.press(pick(["ArrowRight", "ArrowRight", "ArrowLeft", "Home", "End", "PageDown"])),
    () =>
      user.follow(`#view=${pick(["solutions", "search", "try"])}&n=${pick([1, 3, 4, 6, 8, 10])}`),
    () =>
      user.follow(
        `#view=search&n=5&step=9&${pick(["bug=no-undo", "code=scan", "numbers=diagonal&labels=one"])}`,
      ),
    clickOn("[role=gridcell]"),
    clickOn(".gallery button, .images button, [data-node], .side input[type=checkbox]:enabled"),
  ];
  for (let i = 0; i < 100; i++) {
    await pick(actions)();
    await user.settles();
    // After many quick actions the address lags behind, to keep within Safari's limit.
    await eventually(async () => {
      const seen = await user.page.evaluate(visibleState);
      await fresh.goto("about:blank");
      await fresh.goto(user.page.url());
      await settles();
      assert.deepEqual(await fresh.evaluate(visibleState), seen, `after action ${i}`);
    }, undefined);
  }
});
