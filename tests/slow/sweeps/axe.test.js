// axe's rules of accessibility, over every view and dialog.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { part, useChromium } from "../../browser/page.js";

const open = useChromium();

async function checks(user, text) {
  await user.page.fill(part("answer"), text);
  await user.page.waitForSelector(part("lines"));
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any view or dialog, ${colorScheme}`, async (t) => {
    const scenes = [
      ["#view=solutions&n=8&k=14"],
      ["#view=solutions&n=3"],
      ["#view=solutions&n=10", (user) => user.press("q")],
      ["#view=solutions&n=0", (user) => user.press("?")],
      ["#view=search&n=4&step=44&code=arrays", (user) => user.page.click("summary")],
      ["#view=search&n=8&step=5001&code=bitmasks&predict=1"],
      ["#view=search&n=8&step=5001", (user) => user.press("f")],
      ["#view=search&n=4&step=12&bug=no-undo&numbers=diagonal&lesson=5"],
      ["#view=search&n=4&code=off&tree=off"],
      ["#view=search&n=4&step=31&code=off&tree=only&pruned=1"],
      ["#view=try&n=6&queens=0-0,1-1"],
      ["#view=try&n=6", (user) => user.click("try-options")],
      ["#view=check", (user) => checks(user, "Queens\n1 3 0 2\n2 0 3 1")],
      ["#view=check", (user) => checks(user, "0 1 2 3\n1 3 0 2\n1 3 0 2")],
      ["#view=solutions&n=16&distinct=1"],
      ["#view=count&n=12"],
      ["#view=search&n=4&present=1", (user) => user.click("more")],
    ];
    for (const [hash, act] of scenes) {
      const user = await open(t, hash, { colorScheme });
      await user.settles();
      await act?.(user);
      await user.settles();
      await user.page.evaluate(axe.source);
      const { violations } = await user.page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        [],
        hash,
      );
    }
  });
}
