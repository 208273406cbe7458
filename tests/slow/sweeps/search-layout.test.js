// Backtracking's panels on every screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEachFontSet, part } from "../../browser/page.js";
import { LAPTOPS, PHONES, PROJECTORS, phone, viewportOf } from "../../browser/screens.js";
import { CURRENT_LINE } from "../../browser/search.js";

/** A refusal, deep in the search, at each n. */
const REFUSALS = { 4: 16, 8: 5000, 16: 169_999, 32: 170_000 };
const LISTINGS = [
  "code=bitmasks&lang=rust",
  "code=arrays&lang=java",
  "code=board&lang=cpp&tree=off",
];
const BUGGY_ENDS = ["n=4&step=212&bug=no-column", "n=8&bug=first-only&step=982"];
const PANELS = ["code=sets", "code=off", "code=off&tree=off", "tree=only"];

const SCREENS = [
  ...PROJECTORS.map((screen) => ({ screen, link: "&present=1" })),
  ...LAPTOPS.map((screen) => ({ screen, link: "" })),
  ...PHONES.map((screen) => ({ screen, link: "", isPhone: true })),
];

/** Runs in the page: the panels whose contents spill out of them. */
function spillingPanels() {
  const panels = [...document.querySelectorAll(".listing, .values, .output")];
  const spills = (panel) =>
    panel.scrollHeight > panel.clientHeight + 2 || panel.scrollWidth > panel.clientWidth + 2;
  return panels.filter(spills).map((panel) => `${panel.className} spills`);
}

inEachFontSet((open) => {
  for (const { screen, link, isPhone } of SCREENS) {
    test(`at ${screen}${link}, what explains a refusal is in view, and no panel is crowded`, async (t) => {
      const user = await open(t, "", isPhone ? phone(screen) : { viewport: viewportOf(screen) });
      const faults = [];
      async function look(place, wanted) {
        await user.show(`#view=search&${place}${link}`);
        const found = [
          ...(await user.page.evaluate(spillingPanels)),
          ...(await user.faults({ mayScroll: isPhone })),
        ];
        for (const shown of wanted) {
          if (!(await user.isInView(shown))) found.push(`${shown} is not in view`);
        }
        faults.push(...found.map((fault) => `${place}: ${fault}`));
      }
      // On a phone the listing comes first, and the values may lie below the first screen.
      const explaining = ["[role=grid]", ".call.running", part("caption")];
      if (!isPhone) explaining.push(".failed");
      if (screen !== "664x340") explaining.push(CURRENT_LINE);
      for (const [n, step] of Object.entries(REFUSALS)) {
        for (const listing of LISTINGS) await look(`n=${n}&step=${step}&${listing}`, explaining);
      }
      for (const panels of PANELS) {
        const ending = isPhone ? [part("caption")] : [part("bug-name"), part("output")];
        for (const end of BUGGY_ENDS) await look(`${end}&${panels}`, ending);
      }
      assert.deepEqual(faults, []);
    });
  }
});
