// The page is drawn in the tests' own fonts, and in none of the machine's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FAMILIES } from "../../browser/fonts.js";
import { host, inEachFontSet, useChromium } from "../../browser/page.js";

const SCENES = [
  "#view=solutions&n=8&k=14&distinct=1",
  "#view=search&n=16&step=170000&code=bitmasks",
  "#view=search&n=4&step=16&code=scan&lang=pseudocode",
  "#view=search&n=4&step=12&bug=no-undo&lesson=5",
  "#view=try&n=6&queens=0-0,1-1",
  "#view=count&n=32",
  "#view=check",
];

/** The installed fonts that Chromium has drawn any text in. */
async function installedFontsIn(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const { root } = await session.send("DOM.getDocument");
  // A file input has a button in the browser's own font, which the page never shows.
  const selector = "#page :not([type=file], :has(> [type=file]))";
  const query = { nodeId: root.nodeId, selector };
  const { nodeIds } = await session.send("DOM.querySelectorAll", query);
  const replies = await Promise.all(
    nodeIds.map((nodeId) => session.send("CSS.getPlatformFontsForNode", { nodeId })),
  );
  await session.detach();
  const installed = replies.flatMap(({ fonts }) => fonts).filter((font) => !font.isCustomFont);
  return [...new Set(installed.map(({ familyName }) => familyName))];
}

/** Runs in the page. A name that this machine lacks is passed over here, but not on another. */
function firstFamilies() {
  const firstOf = (element) => /[^",]+/.exec(getComputedStyle(element).fontFamily)[0];
  return [...document.querySelectorAll("#page *")].map(firstOf);
}

inEachFontSet((open) => {
  test("no view draws a character in a font of the machine", async (t) => {
    const user = await open(t, "");
    for (const hash of SCENES) {
      await user.follow(hash);
      await user.settles();
      assert.deepEqual(await installedFontsIn(user.page), [], hash);
      const named = new Set(await user.page.evaluate(firstFamilies));
      const unknown = [...named].filter((name) => !Object.values(FAMILIES).includes(name));
      assert.deepEqual(unknown, [], hash);
    }
    await user.page.$eval("h1", (title) => void title.style.setProperty("font-family", "serif"));
    await user.settles();
    assert.notDeepEqual(await installedFontsIn(user.page), [], "such a font would be seen");
  });
});

/** Runs in the page. */
function widthOfLetters(family) {
  const context = document.createElement("canvas").getContext("2d");
  context.font = `100px "${family}"`;
  return Math.round(context.measureText("nnnnn").width / 5);
}

for (const [fonts, widths] of [
  ["wide fonts", { text: 63, mono: 60 }],
  ["narrow fonts", { text: 62, mono: 50 }],
]) {
  const open = useChromium({ fonts });
  test(`a frame of another origin gets the ${fonts}`, async (t) => {
    const url = await host(t, { "/": `<iframe src="${await host(t)}"></iframe>` });
    const { page } = await open(t, "", { url });
    const [, frame] = page.frames();
    for (const [role, width] of Object.entries(widths)) {
      assert.equal(await frame.evaluate(widthOfLetters, FAMILIES[role]), width, role);
    }
  });
}
