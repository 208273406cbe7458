// A finger points only by a tap.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, part, useChromium } from "./page.js";
import { phone } from "./screens.js";

const open = useChromium();

/** Moves a finger through these points. */
async function drag(user, ...points) {
  const session = await user.page.context().newCDPSession(user.page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [i, [x, y]] of points.entries())
    await send(i ? "touchMove" : "touchStart", [{ x, y }]);
  await send("touchEnd", []);
}

const POINTING = ".drawing :is(.ring, .attack, .lit):not([d=''])";
const isPointing = (user) => async () => (await user.page.locator(POINTING).count()) > 0;

test("a swipe steps and a drag scrolls, and neither points", async (t) => {
  const user = await open(t, "", phone());
  await user.settles();
  await drag(user, [300, 250], [200, 250], [100, 250]);
  await user.sees("caption", /^Solution 2 /);
  assert.equal(await isPointing(user)(), false);
  await drag(user, [200, 350], [200, 300], [200, 250]);
  await eventually(() => user.page.evaluate(() => scrollY > 0), true);
  assert.equal(await isPointing(user)(), false);
});

test("in the lesson a swipe goes to the next moment", async (t) => {
  const user = await open(t, "#lesson=1", phone());
  await user.settles();
  await drag(user, [300, 250], [200, 250], [100, 250]);
  await user.seesLink(/lesson=1&moment=2$/);
});

test("a tap points, until a second tap, a tap elsewhere or a step", async (t) => {
  const user = await open(t, "", phone());
  const tapSquare = () => user.page.tap("[role=gridcell] >> nth=41");
  const endings = [tapSquare, () => user.page.tap(part("caption")), () => user.press("ArrowRight")];
  for (const end of endings) {
    await tapSquare();
    await eventually(isPointing(user), true);
    await end();
    await eventually(isPointing(user), false);
  }
});

test("a call or a value that is tapped lights up until the next step", async (t) => {
  const user = await open(t, "#view=search&n=4&step=4", phone());
  for (const [tapped, lit] of [
    ['[data-frame="1"]', ".pointed-row"],
    ['[aria-label="diags"] button >> nth=0', ".table .lit"],
  ]) {
    await user.page.tap(tapped);
    await eventually(() => user.page.locator(lit).count(), 1);
    await user.press("ArrowRight");
    await eventually(() => user.page.locator(lit).count(), 0);
  }
});
