// Screen readers, colour schemes and screen sizes.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { part, useChromium } from "./page.js";

const open = useChromium();
const settled = (user) => user.page.waitForSelector(".caption span, .growth td");

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any view or dialog, ${colorScheme}`, async (t) => {
    const scenes = [
      ["#view=solutions&n=8&k=14"],
      ["#view=solutions&n=3"],
      ["#view=solutions&n=10", (user) => user.press("q")],
      ["#view=solutions&n=0", (user) => user.press("?")],
      ["#view=search&n=4&step=44&code=arrays", (user) => user.page.click("summary")],
      ["#view=search&n=8&step=5001&code=bitmasks&predict=1"],
      ["#view=search&n=8&step=5001", (user) => user.press("f", "c", "t")],
      ["#view=try&n=6&queens=0-0,1-1", (user) => user.page.fill(part("answer"), "0 1 2 3\n1 3 0 2\n1 3 0 2")],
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
    for (const view of ["solutions", "search&step=3&code=arrays", "search&step=3&code=bitmasks", "try", "count"]) {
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
      .filter((control) => control.checkVisibility() && !control.closest(".tree-window"))
      .map((control) => ({ name: control.ariaLabel ?? control.textContent, box: control.getBoundingClientRect() }));
    const shared = (a, b, start, end) => Math.min(a.box[end], b.box[end]) - Math.max(a.box[start], b.box[start]);
    return controls.flatMap((a, i) =>
      controls
        .slice(i + 1)
        .filter((b) => shared(a, b, "left", "right") > 1 && shared(a, b, "top", "bottom") > 1)
        .map((b) => `${a.name} and ${b.name}`),
    );
  };
  for (const view of ["solutions", "search&step=5000", "try", "count"]) {
    const user = await open(t, `#view=${view}&n=8`);
    await settled(user);
    for (let width = 361; width < 1200; width += 40) {
      await user.page.setViewportSize({ width, height: 1180 });
      assert.deepEqual(await user.page.evaluate(overlaps), [], `${view}, ${width} px`);
    }
  }
});

test("on a tablet held upright the whole tree of n = 4 is in view", async (t) => {
  const user = await open(t, "#view=search&n=4&code=arrays", { viewport: { width: 820, height: 1180 } });
  const root = await user.page.locator(".whole-tree button").first().boundingBox();
  assert.ok(root.y >= (await user.page.locator(".tree-window").boundingBox()).y);
});

test("on a projector the board, caption and controls are in view, and stay put", async (t) => {
  for (const view of ["solutions", "search&step=5", "search&step=5&code=bitmasks", "try&queens=4-1,3-3"]) {
    const user = await open(t, `#view=${view}&n=8`);
    await settled(user);
    const boxes = () =>
      Promise.all(
        ["[role=grid]", ".transport", ".caption"].map((selector) => user.page.locator(selector).boundingBox()),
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
  await user.press(..."+++", " ");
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
