// Every view at every size of screen: nothing cut off, covered, too small or out of reach.

import assert from "node:assert/strict";
import { test } from "node:test";
import { part, useChromium } from "./page.js";

const open = useChromium();

const SIZES_OF_BOARD = [4, 8, 16, 32];
const PROJECTORS = ["1024x768", "1280x720", "1920x1080"];
const LAPTOPS = ["1024x768", "1366x768", "1280x640", "820x1180"];
const PHONES = ["390x844", "320x640", "740x360"];

const viewportOf = (screen) => {
  const [width, height] = screen.split("x").map(Number);
  return { width, height };
};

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
    `${search}&code=board&lang=java&tree=off`,
    `${search}&code=arrays&lang=cpp&tree=off`,
    `${search}&code=bitmasks`,
    "view=count",
    "view=check",
  ].map((scene) => `#${scene}&n=${n}`);
}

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

test("on a laptop or a tablet, no view cuts anything off", async (t) => {
  assert.deepEqual(await faultsOn(t, LAPTOPS, { mayScroll: true }), []);
});

test("on a phone, upright or on its side, no view cuts anything off", async (t) => {
  assert.deepEqual(await faultsOn(t, PHONES, { mayScroll: true, hasTouch: true }), []);
});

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
