// The Count view at every n.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, inEachFontSet } from "../../browser/page.js";

inEachFontSet((open) => {
  test("at every n, nothing is cut off and no labels collide, presented or on a phone", async (t) => {
    const user = await open(t, "");
    const faults = [];
    for (const [width, height, link] of [
      [1024, 768, "present=1"],
      [1280, 720, "present=1"],
      [1920, 1080, "present=1"],
      [320, 900, ""],
    ]) {
      await user.page.setViewportSize({ width, height });
      for (let n = 1; n <= 32; n++) {
        await user.follow(`#view=count&n=${n}&${link}`);
        await eventually(() => user.text(".chosen-n"), `n = ${n}`);
        await user.settles();
        const found = await user.faults({ mayScroll: !link });
        faults.push(...found.map((fault) => `${width} px, n = ${n}: ${fault}`));
      }
    }
    assert.deepEqual(faults, []);
  });
});
