// Listing, loading, stepping, and the main thread.

/** @import { Browser } from "playwright-core" */
import { execFileSync } from "node:child_process";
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

/** @param {Browser} browser */
export async function solutions(browser) {
  await listing(browser);
  /** @param {number} settleMs */
  const load = (settleMs) => async () => {
    const page = await openApp(browser, "", settleMs);
    return Number(await page.evaluate("firstBoardAt").finally(() => page.close()));
  };
  report("Load to first board, in a context just made", await median(11, load(0)), "ms", {
    atMost: 200,
  });
  report("  in one that has settled for 2 s", await median(5, load(2000)), "ms", { atMost: 200 });
  for (const n of [8, 16]) await stepping(browser, n);
  for (const n of [28, 30, 32]) await steppingLargeBoards(browser, n);
  await longTasks(browser);
  await memory(browser);
}

/** @param {Browser} browser */
async function listing(browser) {
  run("cargo", [
    "build",
    "--quiet",
    "--release",
    "--example",
    "textbook",
    "--target-dir",
    "target",
    "--config",
    "profile.release.opt-level=3",
  ]);
  const textbook = await median(5, () =>
    Number(`${execFileSync(`${ROOT}target/release/examples/textbook`)}`.split(" ")[1]),
  );
  const page = await openLibrary(browser);
  const ours = await median(5, () => timeCode(page, "queens.solveNQueens(13)"));
  await page.close();
  report("solveNQueens(13), wasm", ours, "ms");
  report("  textbook solver, native", textbook, "ms");
  report("  speed-up", textbook / ours, "×", { atLeast: 5 });
}

/** @param {Browser} browser @param {number} n */
async function stepping(browser, n) {
  const page = await openApp(browser, `#view=solutions&n=${n}&k=2`);
  await page.waitForSelector(".gallery button");
  const times = await inPage(page, async ({ time, press, part }) => {
    const times = [];
    for (let k = 3; k <= 92; k++) {
      times.push(
        await time(
          () => press("ArrowRight"),
          () => part("caption").textContent?.startsWith(`Solution ${k} `),
        ),
      );
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
    return times;
  });
  await page.close();
  report(`Key press to step drawn, n=${n}, 95th percentile`, percentile(times, 0.95), "ms", {
    atMost: 16.7,
  });
}

/**
 * Four seconds after the first board: 24 steps on at five a second, and 24 back.
 * @param {Browser} browser @param {number} n
 */
async function steppingLargeBoards(browser, n) {
  const page = await openApp(browser, `#view=solutions&n=${n}`);
  await page.waitForSelector("[data-queen]");
  await page.waitForTimeout(4000);
  const times = await inPage(page, async ({ time, press, part }) => {
    const times = [];
    for (let i = 1; i <= 48; i++) {
      const isThere = () =>
        part("caption").textContent?.startsWith(`Solution ${25 - Math.abs(24 - i)}.`);
      const pace = new Promise((resolve) => setTimeout(resolve, 200));
      times.push(await time(() => press(i <= 24 ? "ArrowRight" : "ArrowLeft"), isThere));
      await pace;
    }
    return times;
  });
  await page.close();
  report(`Slowest of 24 steps on and 24 back, n=${n}`, Math.max(...times), "ms", { atMost: 33.4 });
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

/** @param {Browser} browser */
async function memory(browser) {
  const page = await openApp(browser, "#view=solutions&n=14&k=2");
  await page.waitForSelector(".gallery button");
  /** @param {number} from @param {number} to */
  const step = (from, to) =>
    inPage(
      page,
      async ({ time, press, part }, [from, to]) => {
        const pressMany = () => Array.from({ length: 100 }, () => press("ArrowRight"));
        for (let k = from + 100; k <= to; k += 100)
          await time(pressMany, () => part("slider").valueAsNumber === k + 1);
      },
      [from, to],
    );
  await step(0, 2000);
  const before = await megabytes(page);
  await step(2000, 102_000);
  report(
    "Memory after 100,000 steps at n=14, over that before",
    (await megabytes(page)) / before,
    "×",
    {
      atMost: 1.1,
    },
  );
  await page.close();
}
