import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, part, useChromium } from "./page.js";

const open = useChromium();
const cells = (user, row) =>
  user.page.$$eval(`${row} > *`, (cells) => cells.map((cell) => cell.textContent));

test("a small n is counted at once and set beside n^n, n! and the nodes", async (t) => {
  const user = await open(t, "#view=count&n=8");
  await user.sees("solutions", "92");
  await user.sees("fundamental", "12");
  await user.sees("solutions-note", /^Agrees/);
  await user.sees("textbook", /another algorithm .* \(an estimate\)/);
  for (const fold of ["table", "levels"]) await user.click(fold);
  await eventually(
    () => cells(user, ".growth .chosen"),
    ["8", "16,777,216", "40,320", "2,057", "92"],
  );
  await eventually(() => cells(user, ".levels tbody tr:nth-child(6)"), ["5", "568", "21%"]);
  for (const [n, total, fundamental] of [
    [1, "1", "1"],
    [2, "0", "0"],
  ]) {
    await user.enter("n", `${n}`);
    await user.sees("solutions", total);
    await user.sees("fundamental", fundamental);
  }
});

test("a long count waits, and survives pausing, leaving, dead workers and a hidden tab", async (t) => {
  const user = await open(t, "#view=count&n=19");
  await user.sees("status", /^This will take about/);
  await user.click("start");
  await user.sees("solutions", /^≥/);
  await user.click("start");
  await user.sees("status", /^Paused: \d+% done/);
  await user.follow("#view=try&n=19");
  await user.follow("#view=count&n=19");
  await user.sees("start", "Resume");
  await user.page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    document.querySelector('[data-part="start"]').click();
    // One worker reports its death, and the next dies in silence.
    setTimeout(() => window.workers.at(-1).dispatchEvent(new ErrorEvent("error")), 100);
    setTimeout(() => window.workers.at(-1).terminate(), 300);
  });
  await user.sees("solutions", "4,968,057,848");
  await user.sees("fundamental", "621,012,754");
});

test("Cancel forgets a run, and the number of workers can change during one", async (t) => {
  const user = await open(t, "#view=count&n=22");
  await user.click("start");
  await user.sees("start", "Pause");
  const asksBeforeLeaving = () =>
    user.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await eventually(asksBeforeLeaving, true);
  await user.click("discard");
  assert.equal(await asksBeforeLeaving(), false);
  await user.sees("start", "Start");
  await user.sees("solutions", "?");
  await user.enter("n", "17");
  await user.click("options");
  await user.page.selectOption(part("workers"), "1");
  await user.sees("solutions", "95,815,104");
});

test("above n = 22 only the published figure is shown, or that there is none", async (t) => {
  const user = await open(t, "#view=count&n=27");
  await user.sees("solutions", "234,907,967,154,122,528");
  await user.sees("solutions-note", /^As published/);
  await user.click("levels");
  await user.sees("levels-source", /^Estimated/);
  await user.press("]");
  await user.sees("solutions-note", /^No figure is published/);
  assert.equal(await user.page.locator(part("start")).count(), 0);
});
