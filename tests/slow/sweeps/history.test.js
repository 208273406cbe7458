// Safari's limit on writes to history, under a long run of keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, useChromium } from "../../browser/page.js";

const open = useChromium();

/** Runs in the page: notes when history is written, and refuses while `window.isRefusing`. */
function watchHistory() {
  window.writes = [];
  for (const method of ["pushState", "replaceState"]) {
    const write = history[method].bind(history);
    history[method] = (...args) => {
      window.writes.push(performance.now());
      if (window.isRefusing) throw new DOMException("Too many", "SecurityError");
      write(...args);
    };
  }
}

test("history is written at most 100 times in 30 seconds, as Safari 16 demands", async (t) => {
  const user = await open(t, "#n=10", { setUp: watchHistory });
  await user.settles();
  await user.page.clock.install();
  for (let second = 0; second < 70; second++) {
    await user.press("ArrowRight", "]", "ArrowRight", "[");
    for (let i = 0; i < 4; i++) await user.page.clock.fastForward(250);
  }
  await user.press("End");
  await user.seesLink("#view=solutions&n=10&k=724");
  const writes = await user.page.evaluate(() => window.writes);
  assert.ok(writes.length > 100, `${writes.length} writes`);
  assert.ok(writes.slice(100).every((time, i) => time - writes[i] > 30_000));
});

test("a history write that is refused is made again", async (t) => {
  const user = await open(t, "#n=10", { setUp: watchHistory });
  await user.seesLink("#view=solutions&n=10&k=1");
  await user.page.evaluate(() => void Object.assign(window, { isRefusing: true, writes: [] }));
  await user.press("]", "ArrowRight");
  await user.sees("caption", /^Solution 2 of 2,680/);
  await eventually(() => user.page.evaluate(() => window.writes.length > 1), true);
  await user.page.evaluate(() => void Object.assign(window, { isRefusing: false }));
  await user.seesLink("#view=solutions&n=11&k=2");
  await user.page.goBack();
  await user.sees("caption", /^Solution 1 of 724/);
});
