// Where Backtracking's panels stand: presented, on a phone, and on slides.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, part, useChromium } from "./page.js";

const open = useChromium();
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

test("a phone shows the board and its stack with the listing, or with the tree", async (t) => {
  const user = await open(t, "#view=search&n=8&step=982&code=first", PHONE);
  await user.settles();
  const always = ["[role=grid]", part("stack"), part("caption"), part("play")];
  for (const selector of [...always, part("listing")])
    assert.ok(await user.isInView(selector), selector);
  await user.page.tap(part("tree-fold"));
  await user.page.waitForSelector(part("tree"));
  for (const selector of [...always, part("tree")])
    assert.ok(await user.isInView(selector), selector);
  await user.sees("position", "Step 982 of 982");
  await user.page.tap(part("code-fold"));
  await user.page.waitForSelector(part("listing"));
  await user.page.tap(part("options"));
  for (const name of ["program", "language", "copy-program", "predict", "step"]) {
    await eventually(() => user.isInView(part(name)), true);
  }
});

test("slides run from this step to the next solution, a page each, with the panels that are on", async (t) => {
  const setUp = () =>
    Object.assign(window, { print: () => dispatchEvent(new Event("beforeprint")) });
  const user = await open(t, "#view=search&n=4&step=26&tree=off", { setUp });
  const count = (selector) => user.page.locator(`.slide ${selector}`).count();
  const print = async () => {
    await user.settles();
    await user.press("q");
    await user.click("print-slides");
  };
  await print();
  await eventually(() => count(part("listing")), 6);
  assert.deepEqual([await count(part("stack")), await count(".tree")], [6, 0]);
  const notes = await user.page.locator(`.slide ${part("printed-note")}`).allTextContents();
  assert.match(notes[0], /solve\(1\) calls solve\(2\)/);
  assert.match(notes[5], /this is solution 1/);
  const pdf = await user.page.pdf({ preferCSSPageSize: true });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 6);

  await user.follow("#view=search&n=8&step=0&code=off");
  await print();
  await eventually(() => count(".tree"), 100);
  assert.equal(await count(part("listing")), 0);
});

test("where the pointer rests leaves no mark on slides", async (t) => {
  const setUp = () =>
    Object.assign(window, { print: () => Object.assign(window, { asked: true }) });
  const user = await open(t, "#view=search&n=4&step=28", { setUp });
  await user.settles();
  await user.press("q");
  await user.click("print-slides");
  await user.page.waitForFunction(() => window.asked);
  await user.page.hover("[data-queen]");
  await user.page.waitForSelector("main .pointed", { state: "attached" });
  await user.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await user.page.locator(".slide").count(), 4);
  assert.equal(await user.page.locator(".slide .pointed").count(), 0);
});

test("the listing is a figure", async (t) => {
  const user = await open(t, "#view=search&n=4&step=4&code=scan");
  await user.settles();
  await user.press("q");
  await user.page.selectOption(part("figure"), "Listing");
  const text = `${await user.download("save-svg")}`.replace(/<[^>]*>/g, "").replace(/\s/g, " ");
  assert.match(text, /14 +solve\(row \+ 1\) +# explore/);
});
