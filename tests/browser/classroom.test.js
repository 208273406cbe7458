// Presenting, sharing, saving, printing, and browsers that cannot run the page.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { solutionAt } from "../../dist/nqueens.js";
import { readLesson } from "../../scripts/lesson.js";
import { FILE_URL, part, useChromium } from "./page.js";

const open = useChromium();

test("present mode shows the panels that the link has on, whole", async (t) => {
  const layouts = {
    "": [true, true],
    "&code=off": [false, true],
    "&code=bitmasks&tree=off": [true, false],
  };
  for (const [width, height] of [
    [1024, 768],
    [1920, 1080],
  ]) {
    for (const [options, [hasCode, hasTree]] of Object.entries(layouts)) {
      const user = await open(t, `#view=search&n=4&step=6${options}`, {
        viewport: { width, height },
      });
      await user.press("f");
      await user.seesLink(/present=1$/);
      assert.deepEqual(
        await Promise.all(["nav", ".code", ".tree"].map((name) => user.page.isVisible(name))),
        [false, hasCode, hasTree],
      );
      for (const shown of [
        ".board",
        ".caption",
        ".transport",
        hasCode && ".code",
        hasTree && part("tree"),
      ]) {
        assert.ok(!shown || (await user.isInView(shown)), `${shown}, ${width} px, ${options}`);
      }
      if (hasCode)
        assert.ok(
          await user.page.$eval(
            ".listing",
            (code) => Number.parseFloat(getComputedStyle(code).fontSize) >= 20,
          ),
        );
      else assert.ok((await user.page.locator(part("tree")).boundingBox()).width >= 560);
      await user.press("Escape");
      await user.page.locator("nav").waitFor();
    }
  }
});

test("the QR code holds the link to this moment, and is left out where no one else could open it", async (t) => {
  const user = await open(t, "");
  await user.click("share");
  await user.sees("private", /others cannot open/);
  assert.equal(await user.page.locator(".qr").count(), 0);
  // The browser is handed the page, and asks no network for it.
  await user.page.route("http://course.test/", (route) =>
    route.fulfill({ path: fileURLToPath(FILE_URL) }),
  );
  await user.page.goto("http://course.test/");
  await user.press("ArrowRight", "ArrowRight", "l");
  await user.sees("caption", /^Solution 3 /);
  await user.click("share");
  const link = "http://course.test/#view=solutions&n=8&k=3&labels=chess";
  assert.equal(await user.page.inputValue(part("address")), link);
  const pixels = await user.page.evaluate(async () => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(document.querySelector(".qr")))}`;
    await image.decode();
    const canvas = new OffscreenCanvas(300, 300).getContext("2d");
    canvas.drawImage(image, 0, 0, 300, 300);
    return [...canvas.getImageData(0, 0, 300, 300).data];
  });
  assert.equal(jsQR(Uint8ClampedArray.from(pixels), 300, 300).data, link);
});

test("Share pauses play, so that its link and its picture are of one moment", async (t) => {
  const user = await open(t, "#n=10");
  await user.press("+", "+", " ");
  await user.sees("caption", /^Solution \d\d /);
  await user.press("q");
  await user.settles();
  const [, k] = /k=(\d+)/.exec(await user.page.inputValue(part("address")));
  const queens = `${await user.download("save-svg")}`.matchAll(/translate\((\d+) \d+\)/g);
  assert.deepEqual(
    [...queens].map(([, x]) => x / 100),
    solutionAt(10, k - 1),
  );
});

test("the app saves itself as one file that works offline", async (t) => {
  const user = await open(t, "#view=search&n=5&step=9");
  await user.click("share");
  const folder = mkdtempSync(join(tmpdir(), "nqueens-offline-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "saved.html"), await user.download("save-app"));
  const saved = await open(t, "", {
    url: pathToFileURL(join(folder, "saved.html")).href,
    offline: true,
  });
  await saved.press("ArrowRight");
  await saved.sees("caption", /^Solution 2 of 92/);
});

/** A link, the figure to choose or none, and what its file must hold. */
const FIGURES = [
  ["#view=solutions&n=6", undefined, /translate\(400 500\)/],
  ["#view=solutions&n=8&k=14&present=1", "Symmetry class", /Turn 180°: a repeat/],
  ["#view=solutions&n=8", "Gallery", />92</],
  ["#view=search&n=4&step=78&code=off", undefined, /data-node="2,0,3,1"/],
  ["#view=search&n=8&step=17868", undefined, /data-node=""/],
  ["#view=try&n=8&queens=4-1,3-3", "Exercise", /translate\(100 400\)/],
  ["#view=count&n=8", undefined, />solutions</],
];

test("every figure is saved as SVG and PNG, in light colours even from dark mode", async (t) => {
  for (const [hash, figure, contents] of FIGURES) {
    const user = await open(t, hash, { colorScheme: "dark" });
    await user.settles();
    await user.press("q");
    if (figure) await user.page.selectOption(part("figure"), figure);
    const svg = `${await user.download("save-svg")}`;
    assert.match(svg, contents);
    assert.match(svg, /"rgb\(29, 33, 41\)"/);
    assert.doesNotMatch(svg, /var\(|calc\(|class=|rgb\(246, 242, 231\)/);
    const png = await user.download("save-png");
    assert.deepEqual(
      [`${png.subarray(1, 4)}`, png.readUInt32BE(16)],
      ["PNG", 3 * /width="(\d+)"/.exec(svg)[1]],
    );
  }
});

test("every figure prints on one page, with no controls, also while presenting or with no solution", async (t) => {
  for (const [hash, figure] of [...FIGURES, ["#n=3"], ["#n=8&present=1"]]) {
    const user = await open(t, hash);
    await user.settles();
    if (figure) {
      await user.press("q");
      await user.page.selectOption(part("figure"), figure);
      await user.click("close");
    }
    await user.page.emulateMedia({ media: "print" });
    await user.page.locator(".printout > svg").waitFor();
    await user.sees("printed-note", /\w/);
    assert.equal(await user.page.locator("nav:visible, input:visible, button:visible").count(), 0);
    for (const landscape of [false, true]) {
      assert.equal(
        `${await user.page.pdf({ format: "A4", landscape })}`.match(/\/Type \/Page\b/g).length,
        1,
        hash,
      );
    }
  }
});

test("each link to a textbook's figure opens, with its panels whole", async (t) => {
  const [, table] = readFileSync(new URL("../../docs/lesson.md", import.meta.url), "utf8").split(
    "## With a textbook",
  );
  const user = await open(t, "");
  for (const [hash] of table.matchAll(/#[^)]+/g)) {
    await user.follow(hash);
    await user.seesNoError();
    for (const panel of [".board", ".code", ".tree", ".as-text"]) {
      assert.ok(
        !(await user.page.isVisible(panel)) || (await user.isInView(panel)),
        `${panel} at ${hash}`,
      );
    }
  }
});

test("each step of the lesson, presented, has its subject in view", async (t) => {
  const subjects = {
    board: ".board",
    code: ".code",
    tree: ".tree",
    class: ".images",
    chart: ".chart",
  };
  const steps = readLesson();
  assert.equal(
    steps.length,
    readFileSync(new URL("../../docs/lesson.md", import.meta.url), "utf8").match(/^\| \d/gm).length,
  );
  const user = await open(t, "#lesson=1&present=1");
  for (const [i, { link, text, subject }] of steps.entries()) {
    await user.seesLink(`#${link}&present=1&lesson=${i + 1}`);
    await user.seesNoError();
    assert.ok((await user.text(part("lesson"))).endsWith(text));
    for (const shown of [subjects[subject], ".lesson"])
      assert.ok(await user.isInView(shown), `${shown} at step ${i + 1}`);
    await user.press("n");
  }
  await user.press("Shift+N");
  await user.seesLink(new RegExp(`lesson=${steps.length - 1}$`));
});
