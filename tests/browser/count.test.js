// The Count view: the costs, the chart, and the counter's controls.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, part, useChromium } from "./page.js";

const open = useChromium();

const texts = (user, selector) =>
  user.page.$$eval(selector, (all) =>
    all.map((one) => one.textContent.replace(/\s+/g, " ").trim()),
  );
const has = async (user, name) => (await user.page.locator(part(name)).count()) > 0;

const AT_EIGHT = ["4,426,165,368", "16,777,216", "40,320", "2,057", "92"];

test("the list, the chart and its table all give the five costs of n = 8", async (t) => {
  const user = await open(t, "#view=count&n=8");
  await user.sees("solutions", "92");
  await user.sees("fundamental", "12");
  await user.sees("status", /^Counted here .* Agrees/);
  await user.sees("complexity", /Time O\(n!\).*Space O\(n\)/);
  assert.deepEqual(await texts(user, ".costs .amount"), AT_EIGHT);
  await eventually(() => texts(user, ".plot .value"), AT_EIGHT);
  assert.match(await user.text("figcaption"), /multiplies the nodes by 4\.1\./);
  await user.click("table");
  await eventually(() => texts(user, ".growth tbody tr:last-child td"), AT_EIGHT);
});

test("what is counted here is drawn as counted, and what is published as published", async (t) => {
  const user = await open(t, "#view=count&n=16");
  await user.sees("solutions", "14,772,512");
  for (const [series, words, mark] of [
    ["solutions", "counted here", "counted"],
    ["nodes", "as published", "published"],
  ]) {
    assert.ok((await user.text(`.costs .${series}`)).includes(words), series);
    const lastPoint = user.page.locator(`.plot .${series} circle`).last();
    assert.equal(await lastPoint.getAttribute("class"), mark);
  }
});

test("the smallest boards are counted too, and offer no second count", async (t) => {
  const user = await open(t, "#view=count&n=1");
  await user.sees("solutions", "1");
  await user.press("]");
  await user.sees("solutions", "0");
  await user.sees("fundamental", "0");
  assert.equal(await has(user, "start"), false);
});

test("how the page counts is folded away, and a fold that is opened comes into view", async (t) => {
  const user = await open(t, "#view=count&n=8");
  await user.sees("solutions", "92");
  assert.equal(await has(user, "textbook"), false);
  await user.click("method");
  await user.sees("textbook", /another algorithm .* seconds here \(an estimate\)/);
  await eventually(() => user.isInView(part("textbook")), true);
  await user.click("levels");
  await eventually(() => texts(user, ".levels tbody tr:nth-child(6) > *"), ["5", "568", "21%"]);
  await eventually(() => user.isInView(".levels"), true);
});

test("a figure that is not counted here says where it comes from", async (t) => {
  const user = await open(t, "#view=count&n=18");
  await user.sees("costs", /nodes ?59,365,844,491 as published.*666,090,624 as published/);
  assert.equal(await has(user, "solutions"), false);
  await user.enter("n", "27");
  await user.sees("costs", /× 10¹⁹ estimated.*234,907,967,154,122,528 as published/);
  await user.click("levels");
  await user.sees("levels-source", /^Estimated/);
  await user.press("]");
  await user.sees("costs", /– our table, from OEIS, ends at 27/);
  assert.equal(await has(user, "start"), false);
});

test("Cancel is enabled only while it can cancel, and forgets the count", async (t) => {
  const user = await open(t, "#view=count&n=22");
  await user.sees("status", /^Counting them here will take about \d+ (minutes|hours)/);
  assert.equal(await user.page.isDisabled(part("discard")), true);
  await user.click("start");
  await user.sees("status", /found/);
  const asksBeforeLeaving = () =>
    user.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.equal(await asksBeforeLeaving(), true);
  await user.click("discard");
  await user.sees("start", "Start");
  assert.equal(await asksBeforeLeaving(), false);
  assert.equal(await user.page.isDisabled(part("discard")), true);
  await user.page.reload();
  await user.sees("start", "Start");
});

test("the number of workers can change during a count", async (t) => {
  const setUp = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
  const user = await open(t, "#view=count&n=18", { setUp });
  await user.click("method");
  await user.settles();
  await user.holdWorkers();
  await user.click("start");
  await user.sees("start", "Pause");
  await user.page.selectOption(part("workers"), "1");
  await user.releaseWorkers();
  await user.sees("solutions", "666,090,624");
});

test("a count that is not the published total is an error, and is neither shown nor kept", async (t) => {
  function loseASolution() {
    const { set } = Object.getOwnPropertyDescriptor(
      Object.getPrototypeOf(Worker).prototype,
      "onmessage",
    );
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(listener) {
        set.call(this, (event) => {
          const batch = event.data.result?.[0];
          if (batch?.next && batch.solutions) batch.solutions--;
          listener(event);
        });
      },
    });
  }
  const user = await open(t, "#view=count&n=15", { setUp: loseASolution });
  await user.sees("alert", /This browser miscounts/);
  await user.sees("status", "Not counted here yet.");
  assert.equal(await has(user, "solutions"), false);
  assert.equal(await user.page.evaluate(() => sessionStorage.getItem("n-queens count 15")), null);
});

test("presented, the chart is larger", async (t) => {
  const user = await open(t, "#view=count&n=8");
  await user.sees("solutions", "92");
  const height = async (selector) =>
    (await user.page.locator(selector).first().boundingBox()).height;
  const before = { chart: await height(part("chart")), label: await height(".plot .value") };
  await user.follow("#view=count&n=8&present=1");
  await user.settles();
  assert.ok((await height(part("chart"))) > before.chart);
  assert.ok((await height(".plot .value")) > before.label);
});
