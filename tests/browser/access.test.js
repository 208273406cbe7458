// Screen readers, colour schemes and screen sizes.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { eventually, part, useChromium } from "./page.js";

const open = useChromium();
const settled = (user) => user.page.waitForSelector(".caption span, .chart", { state: "attached" });

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any view or dialog, ${colorScheme}`, async (t) => {
    const scenes = [
      ["#view=solutions&n=8&k=14"],
      ["#view=solutions&n=3"],
      ["#view=solutions&n=10", (user) => user.press("q")],
      ["#view=solutions&n=0", (user) => user.press("?")],
      ["#view=search&n=4&step=44&code=arrays", (user) => user.page.click("summary")],
      ["#view=search&n=8&step=5001&code=bitmasks&predict=1"],
      ["#view=search&n=8&step=5001", (user) => user.press("f")],
      ["#view=search&n=4&step=12&bug=no-undo&numbers=diagonal&lesson=5"],
      ["#view=try&n=6&queens=0-0,1-1"],
      ["#view=check", (user) => user.page.fill(part("answer"), "0 1 2 3\n1 3 0 2\n1 3 0 2")],
      ["#view=solutions&n=16&distinct=1"],
      ["#view=count&n=12"],
    ];
    for (const [hash, act] of scenes) {
      const user = await open(t, hash, { colorScheme });
      await settled(user);
      await act?.(user);
      await user.page.waitForTimeout(600);
      await user.page.evaluate(axe.source);
      const { violations } = await user.page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        [],
        hash,
      );
    }
  });
}

test("nothing scrolls sideways, from a phone to 4K", async (t) => {
  const user = await open(t, "");
  for (const n of [1, 4, 16, 27, 32]) {
    for (const view of [
      "solutions",
      "search&step=3&code=arrays",
      "search&step=3&code=bitmasks",
      "try",
      "count",
      "check",
    ]) {
      await user.follow(`#view=${view}&n=${n}`);
      await user.page.waitForTimeout(50);
      await settled(user);
      // 512 px is a projector at 200% zoom.
      for (const [width, height] of [
        [360, 740],
        [512, 384],
        [820, 1180],
        [1024, 768],
        [3840, 2160],
      ]) {
        await user.page.setViewportSize({ width, height });
        assert.ok(
          (await user.page.evaluate(() => document.documentElement.scrollWidth)) <= width,
          `${view}, n = ${n}, ${width} px`,
        );
      }
    }
  }
});

test("no control covers another, at any width", async (t) => {
  const overlaps = () => {
    const controls = [...document.querySelectorAll("a, button, input, select, summary")]
      .filter((control) => control.checkVisibility())
      .map((control) => ({
        name: control.ariaLabel ?? control.textContent,
        box: control.getBoundingClientRect(),
      }));
    const shared = (a, b, start, end) =>
      Math.min(a.box[end], b.box[end]) - Math.max(a.box[start], b.box[start]);
    return controls.flatMap((a, i) =>
      controls
        .slice(i + 1)
        .filter((b) => shared(a, b, "left", "right") > 1 && shared(a, b, "top", "bottom") > 1)
        .map((b) => `${a.name} and ${b.name}`),
    );
  };
  for (const view of ["solutions", "search&step=5000", "try", "count", "check"]) {
    const user = await open(t, `#view=${view}&n=8`);
    await settled(user);
    for (let width = 361; width < 1200; width += 40) {
      await user.page.setViewportSize({ width, height: 1180 });
      assert.deepEqual(await user.page.evaluate(overlaps), [], `${view}, ${width} px`);
    }
  }
});

test("each view fits 1024×768, and its board and controls 1024×640", async (t) => {
  for (const view of [
    "solutions",
    "solutions&distinct=1",
    "search&step=5&code=bitmasks",
    "try",
    "count",
    "check",
  ]) {
    const user = await open(t, `#view=${view}&n=8`);
    await user.settles();
    const overflow = () =>
      [document.documentElement, ...document.querySelectorAll(".side")].map(
        (box) => box.scrollHeight - box.clientHeight,
      );
    assert.ok(
      (await user.page.evaluate(overflow)).every((hidden) => hidden <= 1),
      `${view}: ${await user.page.evaluate(overflow)}`,
    );
    await user.page.setViewportSize({ width: 1024, height: 640 });
    for (const shown of view === "count" ? [".result"] : [".board", ".transport"])
      assert.ok(await user.isInView(shown), view);
  }
});

test("an attacked square's dot stands out from either square by 3:1, in both themes", async (t) => {
  const luminance = (colour) => {
    const [r, g, b] = colour.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  for (const colorScheme of ["light", "dark"]) {
    const user = await open(t, "#view=try&n=4&queens=0-0", { colorScheme });
    await user.seesBoard([0]);
    const fill = async (name) =>
      luminance(await user.page.$eval(`.drawing .${name}`, (path) => getComputedStyle(path).fill));
    for (const square of ["light-squares", "dark-squares"]) {
      const ratio = (await fill("attacked")) / (await fill(square));
      assert.ok(Math.max(ratio, 1 / ratio) >= 3, `${colorScheme}, ${square}: ${ratio}`);
    }
  }
});

test("on a phone the title and the marked line show, and a far control brings the board into view", async (t) => {
  const user = await open(t, "#view=search&n=8&step=6", {
    hasTouch: true,
    viewport: { width: 390, height: 664 },
  });
  await user.sees("current-line", /in antis/);
  for (const shown of ["h1", ".board", part("current-line")])
    assert.ok(await user.isInView(shown), shown);
  for (const [hash, control] of [
    ["#view=search&n=8&step=6", part("predict")],
    ["#view=solutions&n=8", ".gallery button >> nth=90"],
    ["#view=solutions&n=8", part("random")],
    ["#view=try&n=14", part("nauck")],
  ]) {
    await user.follow(hash);
    await user.settles();
    await user.page.evaluate(() => scrollTo(0, 2000));
    await user.page.locator(control).dispatchEvent("click");
    await eventually(() => user.isInView(".board"), true);
  }
});

test("the page keeps up after a translation has replaced its text", async (t) => {
  const user = await open(t, "#view=search&n=4&step=5");
  await user.sees("tested", "5");
  await user.page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (texts.nextNode()) nodes.push(texts.currentNode);
    for (const node of nodes.filter((node) => node.data.trim() && node.parentElement.translate)) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: "traduit" }));
    }
  });
  assert.doesNotMatch(await user.text(".code"), /traduit/);
  assert.doesNotMatch(await user.text(".board"), /traduit/);
  await user.press("ArrowRight");
  await user.sees("caption", /^Row 2, column 1 is attacked/);
  await user.sees("tested", "6");
  await user.sees("position", "Step 6 of 78");
});

test("on a projector the board, caption and controls are in view, and stay put", async (t) => {
  for (const view of [
    "solutions",
    "search&step=5",
    "search&step=5&code=bitmasks",
    "try&queens=4-1,3-3",
  ]) {
    const user = await open(t, `#view=${view}&n=8`);
    await settled(user);
    const boxes = () =>
      Promise.all(
        ["[role=grid]", ".transport", ".caption"].map((selector) =>
          user.page.locator(selector).boundingBox(),
        ),
      );
    const [board, transport, caption] = await boxes();
    assert.ok(board.width >= 480 && transport.y + transport.height <= 768, view);
    await user.press("End");
    await user.page.waitForTimeout(200);
    assert.deepEqual(await boxes(), [board, transport, caption]);
  }
});

test("captions are announced when stepping, and not during play", async (t) => {
  const user = await open(t, "#view=search&n=10");
  await user.press("ArrowRight");
  await user.sees("announcement", /^Row 0, column 0 is not attacked/);
  await user.press(..."++", " ");
  await user.sees("tested", /\d\d/);
  await user.page.waitForTimeout(500);
  assert.match(await user.text(part("announcement")), /^Row 0, column 0/);
  await user.press(" ");
  await user.page.waitForTimeout(100);
  await user.sees("announcement", await user.text(part("caption")));
});

test("a move is announced even while its count keeps rising", async (t) => {
  const user = await open(t, "#view=try&n=26&queens=0-0");
  await user.sees("announcement", "1 of 26 placed. The board can be finished.");
});
