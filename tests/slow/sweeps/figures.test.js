// Every figure of every view, saved and printed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { part, useChromium } from "../../browser/page.js";

const open = useChromium();

/** A link, the figure to choose or none, and what its file must hold. */
const FIGURES = [
  ["#view=solutions&n=6", undefined, /translate\(400 500\)/],
  ["#view=solutions&n=8&k=14&present=1", "Symmetry class", /Turn 180°: a repeat/],
  ["#view=solutions&n=8", "Gallery", />92</],
  ["#view=search&n=4&step=78&code=off", undefined, /data-node="2,0,3,1"/],
  ["#view=search&n=8&step=17868&code=off", undefined, /data-node=""/],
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
