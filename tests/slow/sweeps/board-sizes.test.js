// The board, its caption and its controls on each screen: their least sizes, and where they stand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, inEachFontSet, part, useChromium } from "../../browser/page.js";
import { LAPTOPS, PHONES, PROJECTORS, phone, viewportOf } from "../../browser/screens.js";

const open = useChromium();

test("the search for faults finds each kind", async (t) => {
  const user = await open(t, "");
  await user.settles();
  const spoilers = {
    "is cut off": { width: "3rem", overflow: "hidden", whiteSpace: "nowrap" },
    covers: { position: "relative", top: "4rem" },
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

const BOARD = "[role=grid]";
const ALONE = [
  "k=2",
  "view=try&queens=4-1",
  "view=search&step=6&code=off&tree=off",
  "view=search&step=6&code=off&tree=off&predict=1",
];
const WITH_PANEL = ["view=search&step=6", "view=search&step=6&code=off"];
/** The least side of the board: alone or in Solutions and Try, and beside the code or the tree. */
const LEAST_BOARDS = {
  "390x664": [320, 200],
  "375x553": [240, 150],
  "664x340": [200, 150],
  "1366x650": [420, 420],
  "1280x720": [420, 420],
  "1920x950": [420, 420],
  "1024x768": [480, 480],
};

inEachFontSet((open) => {
  test("on every screen the board is large, with its caption and the step buttons in view", async (t) => {
    const user = await open(t, "");
    for (const scene of [...ALONE, ...WITH_PANEL]) {
      await user.follow(`#${scene}&n=8`);
      for (const [screen, [alone, beside]] of Object.entries(LEAST_BOARDS)) {
        await user.page.setViewportSize(viewportOf(screen));
        await user.settles();
        const place = `${scene} at ${screen}`;
        const { width } = await user.box(BOARD);
        assert.ok(width >= (ALONE.includes(scene) ? alone : beside), `${place}: ${width} px`);
        const steps = scene.includes("try") ? "hint" : "next";
        for (const shown of [BOARD, part("caption"), part(steps)]) {
          assert.ok(await user.isInView(shown), `${place}: ${shown}`);
        }
        assert.deepEqual(await user.faults({ mayScroll: !LAPTOPS.includes(screen) }), [], place);
      }
    }
  });

  test("the board, its caption and its controls stay put", async (t) => {
    const user = await open(t, "");
    for (const view of ["solutions", "solutions&distinct=1&present=1", "search&step=5"]) {
      await user.show(`#view=${view}&n=8`);
      const pixels = async (selector) => Object.values(await user.box(selector)).map(Math.round);
      const boxes = () => Promise.all([BOARD, ".track", ".caption-box"].map(pixels));
      const before = await boxes();
      await user.press("End");
      await user.settles();
      assert.deepEqual(await boxes(), before, view);
    }
  });

  test("on a phone the page scrolls as one under the transport, and the gallery has room", async (t) => {
    const user = await open(t, "#n=8", phone());
    await user.settles();
    const transport = await user.box(".transport");
    assert.ok(transport.y > 600);
    assert.ok((await user.box(".thumbnail")).width >= 72);
    await user.page.evaluate(() => scrollTo(0, 900));
    assert.ok(!(await user.isInView(BOARD)));
    assert.deepEqual(await user.box(".transport"), transport);
  });

  test("on a phone, Predict's answer and the longest list of columns are on the first screen", async (t) => {
    for (const screen of PHONES.slice(0, 2)) {
      const user = await open(t, "#n=32", phone(screen));
      await user.sees("columns", /21\]$/);
      assert.ok(await user.isInView(part("columns")), screen);
      for (const place of [
        "view=search&n=4&step=12&predict=1&code=off&tree=off",
        "lesson=7&moment=2",
      ]) {
        await user.show(`#${place}`);
        await user.choose(...(place.startsWith("lesson") ? [1, 3] : [2, 1]));
        await user.sees("caption", /^No, .* had no other safe square\. Yours was already tried/);
        assert.ok(await user.isInView(part("caption")), `${place} at ${screen}`);
      }
    }
  });

  test("under strong zoom, or over a keyboard, the page is one readable column", async (t) => {
    const user = await open(t, "");
    for (const scene of [...ALONE, ...WITH_PANEL]) {
      await user.follow(`#${scene}&n=8`);
      for (const screen of ["320x256", "360x290"]) {
        await user.page.setViewportSize(viewportOf(screen));
        await user.settles();
        assert.ok((await user.box(part("caption"))).width >= 280, `${scene} at ${screen}`);
        assert.deepEqual(await user.faults({ mayScroll: true }), [], `${scene} at ${screen}`);
      }
    }
  });

  test("an error covers no caption, nor the lesson's sentence", async (t) => {
    const user = await open(t, "");
    for (const scene of [
      ...ALONE,
      ...WITH_PANEL,
      "view=search&tree=only",
      "lesson=3",
      "lesson=11",
    ]) {
      await user.show(`#${scene}`);
      await user.follow("#n=99");
      await user.sees("alert", /from 1 to 32/);
      for (const screen of [...PHONES, ...LAPTOPS]) {
        await user.page.setViewportSize(viewportOf(screen));
        await user.settles();
        const a = await user.box(part("alert"));
        const b = await user.box(part(scene.startsWith("lesson") ? "lesson" : "caption"));
        const isBeside = a.x + a.width <= b.x || b.x + b.width <= a.x;
        assert.ok(
          isBeside || a.y + a.height <= b.y || b.y + b.height <= a.y,
          `${scene} at ${screen}`,
        );
      }
    }
  });

  test("labels never run together on a phone", async (t) => {
    const user = await open(t, "", phone(PHONES[1]));
    for (const scene of ["n=11", "n=20", "n=27&labels=chess", "view=search&n=20&labels=one"]) {
      await user.show(`#${scene}`);
      const edges = await user.page.$$eval(".column-labels text", (labels) =>
        labels.map((label) => label.getBoundingClientRect().toJSON()),
      );
      assert.ok(edges.length >= 3, scene);
      const spaces = edges.slice(1).map(({ left }, i) => left - edges[i].right);
      assert.ok(Math.min(...spaces) >= 5, `${scene}: ${spaces}`);
    }
  });

  test("presented, type grows with the screen, and the lesson's sentence is the largest", async (t) => {
    const user = await open(t, "");
    const sizes = () =>
      user.page.evaluate(() => {
        const sizeOf = (element) =>
          Number.parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
        const others = [...document.querySelectorAll("main :not(.lesson, .lesson *, .unseen)")];
        const hasText = (element) => !element.firstElementChild && element.textContent.trim();
        const texts = others.filter((element) => hasText(element) && element.checkVisibility());
        return [sizeOf(document.querySelector(".lesson")), Math.max(...texts.map(sizeOf))];
      });
    for (const [screen, least] of [
      ["1024x768", 26],
      ["1920x1080", 36],
    ]) {
      await user.page.setViewportSize(viewportOf(screen));
      for (const step of [1, 5, 8, 11]) {
        await user.show(`#lesson=${step}&present=1`);
        const [sentence, others] = await sizes();
        assert.ok(sentence >= least && sentence > others, `${step}: ${sentence}, ${others}`);
        assert.equal(await user.page.isVisible(part("caption")), false);
      }
    }
  });

  test("presented, the symmetry class and the gallery are in view, and n can be changed", async (t) => {
    const user = await open(t, "");
    for (const screen of PROJECTORS) {
      await user.page.setViewportSize(viewportOf(screen));
      await user.show("#distinct=1&present=1");
      assert.ok((await user.box(".images svg")).width >= 72, screen);
      await user.press("d");
      await user.sees("gallery-title", /^(92 solutions|Solutions 1 to \d+)$/);
      await eventually(() => user.isInView(".gallery"), true);
      await user.click("more");
      await user.click("larger");
      await user.sees("caption", /^Solution 1 of 352/);
    }
  });
});
