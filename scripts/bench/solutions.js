// Listing, loading, stepping, and the main thread.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT, run } from "../run.js";
import {
  inPage,
  median,
  megabytes,
  openApp,
  openLibrary,
  percentile,
  report,
  timeCode,
} from "./measure.js";
import { loadTime, solutionStepTimes } from "./timings.js";

/** @import { Browser } from "playwright-core" */
/** @import { Instruments } from "./instruments.js" */

const FRAME_MS = 16.7;

/** @param {Browser} browser */
export async function solutions(browser) {
  await listing(browser);
  await loading(browser);
  for (const n of [8, 16]) await stepping(browser, n);
  for (const n of [28, 30, 32]) await steppingLargeBoards(browser, n);
  await longTasks(browser);
  await memory(browser);
}

function buildTextbookSolver() {
  const example = ["--example", "textbook", "--target-dir", "target"];
  const fastest = ["--release", "--config", "profile.release.opt-level=3"];
  run("cargo", ["build", "--quiet", ...example, ...fastest]);
}

/** The solver times itself, and prints the number of solutions and its milliseconds. */
function timeTextbookSolver() {
  const output = execFileSync(join(ROOT, "target/release/examples/textbook"), { encoding: "utf8" });
  const [, ms] = output.split(" ");
  return Number(ms);
}

/** @param {Browser} browser */
async function listing(browser) {
  buildTextbookSolver();
  const textbook = await median(5, timeTextbookSolver);
  const page = await openLibrary(browser);
  const ours = await median(5, () => timeCode(page, "queens.solveNQueens(13)"));
  await page.close();
  report("solveNQueens(13), wasm", ours, "ms");
  report("  textbook solver, native", textbook, "ms");
  report("  speed-up", textbook / ours, "×", { atLeast: 5 });
}

/** @param {Browser} browser */
async function loading(browser) {
  const board = await median(11, () => loadTime(browser, "board", "", { settleMs: 0 }));
  const controls = await median(11, () => loadTime(browser, "controls", "", { settleMs: 0 }));
  report("Load to first board, in a context just made", board, "ms", { atMost: 200 });
  report("  to its controls", controls, "ms");
}

/**
 * @param {Browser} browser
 * @param {number} n
 */
async function stepping(browser, n) {
  const slowStep = percentile(await solutionStepTimes(browser, n), 0.95);
  report(`Key press to step drawn, n=${n}, 95th percentile`, slowStep, "ms", { atMost: FRAME_MS });
}

/**
 * Runs in the page: 24 steps on at five a second, and 24 back.
 * @param {Instruments} instruments
 */
async function timeStepsOnAndBack({ time, press, textOf }) {
  const moves = [...Array(24).fill(1), ...Array(24).fill(-1)];
  const times = [];
  let k = 1;
  for (const move of moves) {
    k += move;
    const caption = new RegExp(`^Solution ${k}\\b`);
    const step = () => press(move > 0 ? "ArrowRight" : "ArrowLeft");
    const nextIsDue = new Promise((resolve) => setTimeout(resolve, 200));
    times.push(await time(step, () => caption.test(textOf("caption"))));
    await nextIsDue;
  }
  return times;
}

/**
 * @param {Browser} browser
 * @param {number} n
 */
async function steppingLargeBoards(browser, n) {
  const page = await openApp(browser, `#view=solutions&n=${n}`);
  await page.waitForSelector("[data-queen]");
  // A person looks at the first board for a while, and the page searches ahead meanwhile.
  await page.waitForTimeout(4000);
  const slowest = Math.max(...(await inPage(page, timeStepsOnAndBack)));
  await page.close();
  report(`Slowest of 24 steps on and 24 back, n=${n}`, slowest, "ms", { atMost: 2 * FRAME_MS });
}

/** @param {Browser} browser */
async function longTasks(browser) {
  const page = await openApp(browser, "");
  for (const n of [1, 4, 8, 12, 14, 16, 17, 22, 27, 32]) {
    for (const view of ["solutions", "search", "try", "count", "check"]) {
      await page.evaluate((hash) => location.assign(hash), `#view=${view}&n=${n}`);
      for (const key of ["ArrowRight", "h", "s", "End"]) {
        await page.waitForTimeout(200);
        await page.keyboard.press(key);
      }
    }
  }
  const tasks = await inPage(page, ({ longTasks }) => longTasks);
  await page.close();
  report("Main-thread tasks over 50 ms, every view, n=1 to 32", tasks.length, "", { atMost: 0 });
  if (tasks.length > 0) report("  the longest", Math.max(...tasks), "ms");
}

/**
 * Runs in the page: steps from one solution to another, a hundred key presses at a time.
 * @param {Instruments} instruments
 * @param {{from: number, to: number}} numbers
 */
async function stepInBursts({ time, press, textOf }, { from, to }) {
  const burst = 100;
  function pressMany() {
    for (let i = 0; i < burst; i++) press("ArrowRight");
  }
  for (let k = from + burst; k <= to; k += burst) {
    const start = `Solution ${k.toLocaleString("en")} `;
    await time(pressMany, () => textOf("caption").startsWith(start));
  }
}

/** @param {Browser} browser */
async function memory(browser) {
  const page = await openApp(browser, "#view=solutions&n=14&k=2");
  await page.waitForSelector("[data-queen]");
  await inPage(page, stepInBursts, { from: 2, to: 2002 });
  const before = await megabytes(page);
  await inPage(page, stepInBursts, { from: 2002, to: 102_002 });
  const growth = (await megabytes(page)) / before;
  await page.close();
  report("Memory after 100,000 steps at n=14, over that before", growth, "×", { atMost: 1.1 });
}
