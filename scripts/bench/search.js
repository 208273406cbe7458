// Seeking and playing in the Backtracking view.

import { inPage, megabytes, openApp, report } from "./measure.js";
import { seekTimes } from "./timings.js";

/** @import { Browser } from "playwright-core" */
/** @import { Instruments } from "./instruments.js" */

const WARM_UP_MS = 1000;
const PLAY_MS = 4000;

/** @param {Browser} browser */
export async function search(browser) {
  const slowest = Math.max(...(await seekTimes(browser, 200)));
  report("Slowest of 200 seeks at n=12, drawn", slowest, "ms", { atMost: 50 });
  for (const n of [8, 16]) await playing(browser, n, "1,000 per s");
  await playing(browser, 8, "1,000 per s", "&step=12000&present=1");
  await playing(browser, 16, "Fastest");
  await memory(browser);
}

/**
 * Runs in the page: how many frames a second show a new step.
 * @param {Instruments} instruments
 * @param {number} ms
 */
async function newStepsASecond({ textOf }, ms) {
  const shown = new Set();
  const start = await new Promise(requestAnimationFrame);
  let now = start;
  while (now < start + ms) {
    now = await new Promise(requestAnimationFrame);
    shown.add(textOf("position"));
  }
  return (1000 * shown.size) / (now - start);
}

/**
 * @param {Browser} browser
 * @param {number} n
 * @param {string} speed
 */
async function playing(browser, n, speed, options = "") {
  const page = await openApp(browser, `#view=search&n=${n}&code=off${options}`);
  await page.waitForSelector(".tree");
  await page.selectOption('[data-part="speed"]', speed);
  await inPage(page, ({ longTasks }) => longTasks.splice(0));
  await page.click('[data-part="play"]');
  await page.waitForTimeout(WARM_UP_MS);
  const rate = await inPage(page, newStepsASecond, PLAY_MS);
  const tasks = await inPage(page, ({ longTasks }) => longTasks.length);
  await page.close();
  const name = `Frames with a new step, n=${n}, ${speed}${options && ", tree presented"}`;
  report(name, Math.round(rate), "a second", { atLeast: speed === "Fastest" ? 55 : 60 });
  report("  main-thread tasks over 50 ms while playing", tasks, "", { atMost: 0 });
}

/**
 * Runs in the page: plays until a step is passed, and says where play stopped.
 * @param {Instruments} instruments
 * @param {number} step
 */
async function playPast({ time, press, textOf }, step) {
  const reached = () => Number(textOf("position").replace(/\D/g, ""));
  const togglePlay = () => press(" ");
  await time(togglePlay, () => reached() > step);
  togglePlay();
  return reached();
}

/** @param {Browser} browser */
async function memory(browser) {
  const page = await openApp(browser, "#view=search&n=16");
  await page.selectOption('[data-part="speed"]', "Fastest");
  const start = await inPage(page, playPast, 20e6);
  const before = await megabytes(page);
  await inPage(page, playPast, start + 10e6);
  const growth = (await megabytes(page)) / before;
  await page.close();
  report("Memory after ten million steps at n=16, over that before", growth, "×", { atMost: 1.1 });
}
