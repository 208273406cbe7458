// Every view at every size of screen: nothing cut off, covered, too small or out of reach.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEachFontSet } from "../../browser/page.js";
import { LAPTOPS, ODD_SCREENS, PHONES, PROJECTORS, viewportOf } from "../../browser/screens.js";

const SIZES_OF_BOARD = [4, 8, 16, 32];

/** Links to the fullest pictures of each view at this n. */
function scenes(n) {
  const step = { 4: 29, 8: 5000 }[n] ?? 170_000;
  const search = `view=search&step=${step}`;
  return [
    "view=solutions&k=2",
    "view=solutions&k=2&distinct=1",
    "view=try&queens=0-0,3-3&counts=off",
    search,
    `${search}&code=off`,
    `${search}&code=off&tree=off`,
    `${search}&tree=only&pruned=1`,
    `${search}&code=board&lang=java&tree=off`,
    `${search}&code=arrays&lang=cpp&tree=off`,
    `${search}&code=bitmasks`,
    "view=count",
    "view=check",
  ].map((scene) => `#${scene}&n=${n}`);
}

inEachFontSet((open) => {
  /** Lists the faults of every scene on these screens. */
  async function faultsOn(t, screens, { suffix = "", mayScroll, hasTouch }) {
    const user = await open(t, "", { hasTouch });
    const faults = [];
    for (const hash of SIZES_OF_BOARD.flatMap(scenes)) {
      await user.follow(hash + suffix);
      for (const screen of screens) {
        await user.page.setViewportSize(viewportOf(screen));
        await user.settles();
        const found = await user.faults({ mayScroll });
        if (found.length > 0) faults.push(`${screen} ${hash}: ${found.slice(0, 4).join("; ")}`);
      }
    }
    return faults;
  }

  test("presented, no view cuts anything off or needs scrolling", async (t) => {
    assert.deepEqual(await faultsOn(t, PROJECTORS, { suffix: "&present=1" }), []);
  });

  test("on a laptop, no view cuts anything off or needs scrolling", async (t) => {
    assert.deepEqual(await faultsOn(t, LAPTOPS, {}), []);
  });

  test("on a phone or a tablet, no view cuts anything off", async (t) => {
    assert.deepEqual(
      await faultsOn(t, [...PHONES, ...ODD_SCREENS], { mayScroll: true, hasTouch: true }),
      [],
    );
  });

  test("the header keeps its controls apart at any width", async (t) => {
    const user = await open(t, "#n=32");
    for (let width = 320; width < 1200; width += 40) {
      await user.page.setViewportSize({ width, height: 1180 });
      await user.settles();
      assert.deepEqual(await user.faults({ mayScroll: true }), [], `${width} px`);
    }
  });

  test("under strong zoom and at 4K nothing scrolls sideways", async (t) => {
    const user = await open(t, "");
    for (const hash of scenes(16)) {
      await user.follow(hash);
      for (const viewport of ["512x384", "3840x2160"].map(viewportOf)) {
        await user.page.setViewportSize(viewport);
        await user.settles();
        const width = await user.page.evaluate(() => document.documentElement.scrollWidth);
        assert.ok(width <= viewport.width, `${hash} at ${viewport.width} px`);
      }
    }
  });
});
