// A count outlives a reload and other mishaps, and progress that cannot be trusted is never added in.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { seeded } from "../../../scripts/bench/measure.js";
import { eventually, FILE_URL, host, useChromium } from "../../browser/page.js";

const open = useChromium();

const KEY = "n-queens count 18";

/** Runs in the page. Once `window.batchesLeft` have been asked for, the workers hear no more. */
function limitBatches() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.name === "countBatch" && --window.batchesLeft < 0) window.isHolding = true;
    postMessage.call(this, message);
  };
}

/** Starts or resumes, and returns when the count is held up after so many batches. */
async function countBatches(user, batches) {
  await user.sees("start", /^(Start|Resume)$/);
  await user.page.evaluate((batchesLeft) => void Object.assign(window, { batchesLeft }), batches);
  await user.click("start");
  await eventually(() => user.page.evaluate(() => window.isHolding), true);
}

async function finish(user) {
  await user.click("start");
  await user.sees("solutions", "666,090,624");
  await user.sees("fundamental", "83,263,591");
}

async function pausedPercent(user) {
  await user.sees("status", /^Paused: /);
  return Number(/\d+/.exec(await user.text('[data-part="status"]')));
}

test("a count reloaded at seeded moments comes back paused, and ends on the right totals", async (t) => {
  const user = await open(t, "#view=count&n=18", { setUp: limitBatches });
  const random = seeded();
  let percent = 0;
  for (let reload = 0; reload < 6; reload++) {
    await countBatches(user, 5 + random(16));
    await user.page.reload();
    const before = percent;
    percent = await pausedPercent(user);
    assert.ok(percent >= before, `${percent}% after ${before}%`);
  }
  assert.ok(percent > 0);
  await finish(user);
  await user.page.reload();
  await user.sees("solutions", "666,090,624");
  await user.sees("again", "Count again");
});

test("a count survives leaving the view, dead workers and a hidden tab", async (t) => {
  const user = await open(t, "#view=count&n=18", { setUp: limitBatches });
  await countBatches(user, 20);
  await user.follow("#view=try&n=18");
  await user.releaseWorkers();
  await user.follow("#view=count&n=18");
  await countBatches(user, 20);
  await user.page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    window.batchesLeft = undefined;
    const isBusy = ({ unanswered }) => unanswered.size > 0;
    window.workers.findLast(isBusy).dispatchEvent(new ErrorEvent("error"));
  });
  // That worker reported its death. Its successor dies in silence.
  await user.page.evaluate(() => window.workers.at(-1).terminate());
  await user.releaseWorkers();
  await user.sees("solutions", "666,090,624");
  await user.sees("fundamental", "83,263,591");
});

test("a paused count stays paused, even one that starts by itself", async (t) => {
  const user = await open(t, "#view=count&n=4", { setUp: limitBatches });
  await user.sees("solutions", "2");
  await user.page.evaluate(() => void Object.assign(window, { batchesLeft: 10 }));
  await user.follow("#view=count&n=17");
  await eventually(() => user.page.evaluate(() => window.isHolding), true);
  await user.click("start");
  const percent = await pausedPercent(user);
  await user.releaseWorkers();
  for (const leaveAndReturn of [
    () => user.follow("#view=try&n=17").then(() => user.follow("#view=count&n=17")),
    () => user.page.reload(),
  ]) {
    await leaveAndReturn();
    await user.settles();
    assert.equal(await pausedPercent(user), percent);
  }
});

test("damaged progress is dropped with a word", async (t) => {
  const user = await open(t, "#view=count&n=18", { setUp: limitBatches });
  await countBatches(user, 20);
  await user.follow("#n=4");
  await user.page.reload();
  const saved = await user.page.evaluate((key) => sessionStorage[key], KEY);
  for (const damaged of [saved.replace(/solutions\W+/, "$&1"), saved.slice(0, -9), "{}"]) {
    await user.page.evaluate(([key, text]) => sessionStorage.setItem(key, text), [KEY, damaged]);
    await user.page.reload();
    await user.follow("#view=count&n=18");
    await user.sees("dropped", /was damaged/);
    await user.sees("start", "Start");
    await user.follow("#n=4");
  }
  await user.follow("#view=count&n=18");
  await finish(user);
});

test("progress saved by another build is dropped with a word", async (t) => {
  const page = readFileSync(new URL(FILE_URL), "utf8");
  // The same engine, with another date in its gzip header.
  const other = page.replace('data-wasm="H4sIAAAA', 'data-wasm="H4sIAAEA');
  assert.notEqual(other, page);
  const url = await host(t, { "/other": other });
  const user = await open(t, "#view=count&n=18", { url: `${url}other`, setUp: limitBatches });
  await countBatches(user, 20);
  await user.page.goto(`${url}#view=count&n=18`);
  await user.sees("dropped", /another version/);
  await user.sees("start", "Start");
});
