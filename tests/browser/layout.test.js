// Where the main parts stand. `tests/slow/sweeps` looks for faults on every screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEachFontSet, part, useChromium } from "./page.js";
import { PROJECTORS, viewportOf } from "./screens.js";

const open = useChromium();

test("the search for faults finds each kind", async (t) => {
  const user = await open(t, "");
  await user.settles();
  const spoilers = {
    "is cut off": { width: "3rem", overflow: "hidden", whiteSpace: "nowrap" },
    covers: { marginTop: "-6rem" },
    "is 12px": { fontSize: "12px" },
  };
  for (const [fault, style] of Object.entries(spoilers)) {
    await user.page.$eval(
      ".caption",
      (caption, style) => void Object.assign(caption.style, style),
      style,
    );
    assert.match(`${await user.faults()}`, new RegExp(fault));
    await user.page.$eval(".caption", (caption) => caption.removeAttribute("style"));
  }
});

inEachFontSet((open) => {
  test("on a projector the board is large, and it, its caption and its controls stay put", async (t) => {
    for (const view of [
      "solutions",
      "solutions&distinct=1&present=1",
      "search&step=5",
      "try&queens=4-1",
    ]) {
      const user = await open(t, `#view=${view}&n=8`);
      await user.settles();
      const boxes = () =>
        Promise.all(
          ["[role=grid]", ".controls", ".caption-box"].map((name) =>
            user.page.locator(name).boundingBox(),
          ),
        );
      const before = await boxes();
      assert.ok(before[0].width >= 480, `${view}: ${before[0].width} px`);
      await user.press("End", "w");
      await user.settles();
      assert.deepEqual(await boxes(), before, view);
    }
  });

  test("on a phone the transport is under the thumb, and the gallery comes before the text", async (t) => {
    const user = await open(t, "", { hasTouch: true, viewport: viewportOf("390x844") });
    const box = (selector) => user.page.locator(selector).boundingBox();
    for (const hash of ["#view=search&n=8&step=6", "#n=4"]) {
      await user.follow(hash);
      await user.settles();
      assert.ok((await box(".transport")).y > 760, hash);
    }
    assert.ok((await box(".gallery")).y < (await box(part("rows"))).y);
  });

  test("presented, the symmetry class is larger, the gallery stays, and n can be changed", async (t) => {
    for (const screen of PROJECTORS) {
      const user = await open(t, "#distinct=1", { viewport: viewportOf(screen) });
      const imageWidth = async () =>
        (await user.page.locator(".images svg").first().boundingBox()).width;
      const before = await imageWidth();
      await user.follow("#distinct=1&present=1");
      await user.settles();
      assert.ok((await imageWidth()) > before, screen);
      await user.press("d");
      await user.sees("gallery-title", "92 solutions");
      assert.ok(await user.isInView(".gallery"));
      await user.click("larger");
      await user.sees("caption", /^Solution 1 of 352/);
    }
  });
});
