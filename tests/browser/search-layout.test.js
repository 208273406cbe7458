// Which of Backtracking's panels are on show, and where: on a screen, and on slides.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, inEachFontSet, part, useChromium } from "./page.js";
import { phone, viewportOf } from "./screens.js";
import { CURRENT_LINE } from "./search.js";

const open = useChromium();
const BOARD = "[role=grid]";
const PANELS = { board: BOARD, stack: part("stack"), listing: part("listing"), tree: part("tree") };

async function panelsOnShow(user) {
  await user.settles();
  const shown = await Promise.all(Object.values(PANELS).map((panel) => user.page.isVisible(panel)));
  return Object.keys(PANELS)
    .filter((_, i) => shown[i])
    .join(" ");
}

test("a first visit shows the board, the goal, the transport and the way into the lesson", async (t) => {
  const user = await open(t, "", phone());
  await user.page.tap("nav >> text=Backtracking");
  await user.seesLink("#view=search&n=4&step=0&code=off&tree=off");
  await user.sees("caption", /^The goal: place 4 queens.* so that none attacks another\.$/);
  assert.equal(await panelsOnShow(user), "board");
  for (const name of ["next", "start-lesson", "show-code", "show-tree"]) {
    assert.ok(await user.isInView(part(name)), name);
  }
  assert.equal(await user.page.isVisible(part("tested")), false);
  await user.page.tap(part("show-code"));
  assert.equal(await panelsOnShow(user), "board stack listing");
});

test("the tree joins the code as soon as the window is wide enough", async (t) => {
  const user = await open(t, "#view=search&n=4&step=9");
  assert.equal(await panelsOnShow(user), "board stack listing");
  await user.page.setViewportSize(viewportOf("1920x950"));
  await eventually(() => panelsOnShow(user), "board stack listing tree");
  await user.press("c");
  assert.equal(await panelsOnShow(user), "board tree");
  await user.press("c");
  assert.equal(await panelsOnShow(user), "board stack listing tree");
});

test("Code and Tree are one press each, and stand together only where both have room", async (t) => {
  const user = await open(t, "#view=search&n=4&step=9", phone());
  assert.equal(await panelsOnShow(user), "board stack listing");
  for (const [name, shown] of [
    ["tree-fold", "board tree"],
    ["tree-alone", "tree"],
    ["tree-alone", "board tree"],
    ["tree-fold", "board"],
    ["code-fold", "board stack listing"],
    ["code-fold", "board"],
  ]) {
    await user.click(name);
    assert.equal(await panelsOnShow(user), shown, name);
  }
  await user.page.setViewportSize(viewportOf("1920x950"));
  await user.press("c", "t");
  assert.equal(await panelsOnShow(user), "board stack listing tree");
  await user.click("tree-alone");
  await user.seesLink("#view=search&n=4&step=9&tree=only");
  assert.equal(await panelsOnShow(user), "tree");
  await user.click("tree-alone");
  assert.equal(await panelsOnShow(user), "board stack listing tree");
});

test("presenting, the program and its language can be seen and changed", async (t) => {
  const user = await open(t, "#view=search&n=4&step=9&present=1");
  await user.page.selectOption(part("program"), "Arrays");
  await user.page.selectOption(part("language"), "Java");
  await user.seesLink("#view=search&n=4&step=9&code=arrays&lang=java&present=1");
  await user.sees("idea", /flag for each line/);
});

inEachFontSet((open) => {
  test("presented at 1024×768, the tree is large, alone and beside the board", async (t) => {
    const user = await open(t, "");
    for (const link of ["view=search&n=4&step=78&tree=only", "lesson=8", "lesson=8&moment=2"]) {
      await user.show(`#${link}&present=1`);
      const sides = await user.page.$$eval("[data-node] .frame", (frames) =>
        frames.map((frame) => frame.width.baseVal.value),
      );
      assert.equal(sides.length, 17);
      assert.ok(Math.min(...sides) >= 72, `${link}: ${sides[0]} px`);
    }
    for (const [n, step] of [
      [4, 78],
      [5, 283],
      [6, 1050],
    ]) {
      await user.show(`#view=search&n=${n}&step=${step}&code=off&present=1`);
      const { width } = await user.box(".tree");
      assert.ok(width >= 560, `n = ${n}: ${width} px`);
    }
  });

  test("on a small phone, five lines of code are in view with the board and its stack", async (t) => {
    const user = await open(t, "", phone("375x553"));
    for (const code of ["sets", "arrays&lang=python", "board", "scan"]) {
      for (const step of [0, 6, 17]) {
        await user.show(`#view=search&n=4&step=${step}&code=${code}`);
        const lines = await user.page.$$eval("li:not([hidden]) [data-line]", (all) =>
          all.map(({ dataset }) => `[data-line="${dataset.line}"]`),
        );
        assert.ok(lines.length >= 5, `${code} ${step}`);
        for (const shown of [BOARD, ".call.running", part("caption"), CURRENT_LINE, lines[4]]) {
          assert.ok(await user.isInView(shown), `${code} ${step}: ${shown}`);
        }
      }
    }
    await user.show("#view=search&n=4&step=9&bug=no-undo");
    for (const shown of [CURRENT_LINE, ".listing li:last-child"]) {
      assert.ok(await user.isInView(shown), shown);
    }
    await user.show("#view=search&n=8&bug=first-only&step=982&code=off");
    assert.deepEqual(await user.faults({ mayScroll: true }), []);
  });
});

test("a slide is whole on any page, where the browser does not know its own", async (t) => {
  const setUp = () =>
    Object.assign(window, { print: () => dispatchEvent(new Event("beforeprint")) });
  const user = await open(t, "#view=search&n=4&step=29&code=board&lang=java", { setUp });
  await user.settles();
  await user.page.evaluate(() => {
    const [sheet] = document.styleSheets;
    sheet.deleteRule([...sheet.cssRules].findIndex((rule) => rule.selectorText === "slide"));
  });
  const print = async () => {
    await user.press("q");
    await user.click("print-slides");
    await eventually(() => user.page.locator(".slide").count(), 3);
  };
  for (const paper of [{ format: "A4" }, { format: "Letter", landscape: true }, { format: "A5" }]) {
    await print();
    const pdf = await user.page.pdf(paper);
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 3, paper.format);
  }
  await print();
  await user.page.emulateMedia({ media: "print" });
  // The width of A5 within its margins.
  await user.page.setViewportSize({ width: 446, height: 680 });
  const { x, width } = await user.box(`.slide ${part("listing")}`);
  assert.ok(width > 0 && x + width <= 446);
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
  assert.match(notes[5], /this is solution\s1/);
  const pdf = await user.page.pdf({ preferCSSPageSize: true });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 6);

  await user.follow("#view=search&n=8&step=0&code=off");
  await print();
  await eventually(() => count(".tree"), 100);
  assert.equal(await count(part("listing")), 0);
});

test("slides have the tree that is beside the code, at each pass of the print dialog", async (t) => {
  const setUp = () =>
    Object.assign(window, { print: () => Object.assign(window, { asked: true }) });
  const viewport = viewportOf("1920x950");
  const user = await open(t, "#view=search&n=4&step=29", { setUp, viewport });
  const pages = async () => `${await user.page.pdf()}`.match(/\/Type \/Page\b/g).length;
  await user.settles();
  await user.page.evaluate(() => {
    window.trees = [];
    matchMedia("print").addEventListener("change", async ({ matches }) => {
      await Promise.resolve();
      if (matches) window.trees.push(document.querySelectorAll(".slide .tree").length);
    });
  });
  await user.press("q");
  await user.click("print-slides");
  await user.page.waitForFunction(() => window.asked);
  assert.deepEqual([await pages(), await pages()], [3, 3]);
  assert.deepEqual(await user.page.evaluate(() => window.trees), [3, 3]);
  await user.press("Shift");
  assert.equal(await pages(), 1);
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
