// Backtracking's panels on every screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEachFontSet, part } from "../../browser/page.js";

const CURRENT_LINE = '[data-part="listing"] [aria-current="step"]';
const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** A refusal, deep in the search, at each n. */
const REFUSALS = { 4: 16, 8: 5000, 16: 169_999, 32: 170_000 };

async function show(user, place) {
  await user.follow(`#view=search&${place}`);
  await user.settles();
}

/** Runs in the page: the panels that lie over another, or whose contents spill out of them. */
function crowdedPanels() {
  const selector = ".subject, .panels > *, .caption, .status, .toolbar > *, .controls";
  const panels = [...document.querySelectorAll(selector)].filter((panel) => panel.clientHeight);
  const name = (panel) => panel.getAttribute("class") || panel.tagName;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return panels.flatMap((panel, i) => {
    const box = panel.getBoundingClientRect();
    const others = panels
      .slice(i + 1)
      .filter((other) => overlap(box, other.getBoundingClientRect()));
    const isText = panel.matches(".listing, .values, .output, .chooser");
    const spills = panel.scrollHeight > box.height + 2 || panel.scrollWidth > box.width + 2;
    const faults = others.map((other) => `${name(panel)} lies over ${name(other)}`);
    return isText && spills ? [...faults, `${name(panel)} spills`] : faults;
  });
}

const SCREENS = [
  ...PROJECTORS.map((viewport) => ({ options: { viewport }, link: "&present=1" })),
  { options: { viewport: PROJECTORS[0] }, link: "" },
  { options: { viewport: { width: 1366, height: 650 } }, link: "" },
  { options: PHONE, link: "" },
  { options: { ...PHONE, viewport: { width: 320, height: 640 } }, link: "" },
  { options: { ...PHONE, viewport: { width: 740, height: 360 } }, link: "" },
];

inEachFontSet((open) => {
  for (const { options, link } of SCREENS) {
    const { width, height } = options.viewport;
    test(`at ${width}×${height}${link}, what explains a refusal is in view, and no panel is crowded`, async (t) => {
      const user = await open(t, "", options);
      const panels = [
        "code=bitmasks&lang=rust",
        "code=arrays&lang=java",
        "code=board&lang=cpp&tree=off",
      ];
      for (const [n, step] of Object.entries(REFUSALS)) {
        for (const place of panels.map((shown) => `n=${n}&step=${step}&${shown}${link}`)) {
          await show(user, place);
          assert.deepEqual(await user.page.evaluate(crowdedPanels), [], place);
          for (const selector of [CURRENT_LINE, ".failed", ".call.running", "[role=grid]"]) {
            assert.ok(await user.isInView(selector), `${selector} at ${place}`);
          }
          if (link && place.includes("bitmasks"))
            assert.ok(await user.isInView('[aria-label="free"]'), place);
        }
      }
      for (const shown of ["code=sets", "code=off", "tree=off", "code=off&tree=off"]) {
        for (const run of ["n=4&step=212&bug=no-column", "n=8&bug=first-only&step=982"]) {
          const place = `${run}&${shown}${link}`;
          await show(user, place);
          assert.deepEqual(await user.page.evaluate(crowdedPanels), [], place);
          assert.deepEqual(await user.faults(), [], place);
          assert.ok(await user.isInView(part("bug-name")), place);
          assert.ok(await user.isInView(part("output")), place);
        }
      }
    });
  }
});
