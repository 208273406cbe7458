// The counter: against peers, on several workers, and behind a jump.

/** @import { Browser } from "playwright-core" */
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  inPage,
  median,
  openApp,
  openLibrary,
  percentile,
  report,
  seeded,
  timeCode,
  workerMegabytes,
} from "./measure.js";

const PUBLISHED = JSON.parse(
  readFileSync(new URL("../../tests/reference/published.json", import.meta.url), "utf8"),
);
/** Lets the browser optimise the counter before it is timed. */
const WARM_UP = "queens.totalNQueens(16)";

/** The baseline. @param {number} all @param {number} columns @param {number} diagonals @param {number} antis @returns {number} */
function backtrack(all, columns, diagonals, antis) {
  if (columns === all) return 1;
  let count = 0;
  for (let free = all & ~(columns | diagonals | antis); free; free &= free - 1) {
    const bit = free & -free;
    count += backtrack(all, columns | bit, (diagonals | bit) << 1, (antis | bit) >> 1);
  }
  return count;
}

/** @param {Browser} browser @param {{peer?: string[]}} options */
export async function count(browser, { peer: peers = [] }) {
  const page = await openLibrary(browser);
  await timeCode(page, WARM_UP);
  const sixteen = await againstPeers(page, 16, 5, peers);
  await againstPeers(page, 17, 3, peers);
  await againstPeers(page, 18, 3, peers);
  const plain = await timeCode(page, `(${backtrack})(0xffff, 0, 0, 0)`);
  report("Plain JavaScript bitmask backtracking, n=16", plain / 1000, "s");
  report("  speed-up", plain / sixteen, "×", { atLeast: 45 });
  await page.close();
  await scaling(browser);
  await jumping(browser, sixteen);
}

/** n = 19 and n = 20, once each. @param {Browser} browser @param {{peer?: string[]}} options */
export async function large(browser, { peer: peers = [] }) {
  const library = await openLibrary(browser);
  await timeCode(library, WARM_UP);
  for (const n of [19, 20]) await againstPeers(library, n, 1, peers);
  await library.close();
  for (const n of [19, 20]) {
    const page = await openApp(browser, `#view=count&n=${n}`);
    console.log(`  ${await page.getByText(/^This will take/).textContent()}`);
    report(`n=${n} in the Count view, two workers`, (await countInView(page, 2)) / 1000, "s");
    console.log(
      `  ${await page.textContent('[data-part="solutions"]')} solutions, ${await page.textContent('[data-part="fundamental"]')} distinct`,
    );
    report("  memory of the largest worker", Math.max(...(await workerMegabytes(page))), "MB", {
      atMost: 64,
    });
    await page.close();
  }
}

/**
 * Reports our time on one thread, and its ratio to each peer's. Returns ours.
 * @param {import("playwright-core").Page} page @param {number} n @param {number} runs @param {string[]} peers
 */
async function againstPeers(page, n, runs, peers) {
  const checked = `if (queens.totalNQueens(${n}) !== ${PUBLISHED.solutions.by_n[n]}) throw new Error("Wrong total.")`;
  const ours = await median(runs, () => timeCode(page, checked));
  report(`totalNQueens(${n}), one thread`, ours / 1000, "s");
  for (const peer of peers) {
    const theirs = await median(runs, () => timePeer(peer, n));
    report(`  ${peer}`, theirs / 1000, "s");
    report("  our time over theirs", ours / theirs, "×", { atMost: 0.4 });
  }
  return ours;
}

/** @param {string} command With `{n}` for the size. @param {number} n */
function timePeer(command, n) {
  const start = performance.now();
  const output = execSync(command.replaceAll("{n}", `${n}`), { encoding: "utf8" });
  const ms = performance.now() - start;
  if (!output.replace(/[,_]/g, "").includes(`${PUBLISHED.solutions.by_n[n]}`))
    throw new Error(`${command} did not print the total for n = ${n}.`);
  return ms;
}

/** @param {import("playwright-core").Page} page @param {number} workers */
async function countInView(page, workers) {
  await page.getByText(/^(This will take|Counted here)/).waitFor();
  await page.click('[data-part="options"]');
  await page.selectOption('[data-part="workers"]', `${workers}`);
  await page.keyboard.press("Escape");
  const ms = await inPage(page, ({ time, part }) =>
    time(
      () => part("start").click(),
      () => part("start").textContent === "Count again",
    ),
  );
  if ((await page.getByText(/^Agrees/).count()) !== 2)
    throw new Error("The count differs from the published one.");
  return ms;
}

/** @param {Browser} browser */
async function scaling(browser) {
  const page = await openApp(browser, "#view=count&n=18");
  const ratio = await median(
    5,
    async () => (await countInView(page, 1)) / (await countInView(page, 2)),
  );
  report("Two workers over one, n=18", ratio, "×", { atLeast: 1.8 });
  report("  memory of the largest worker", Math.max(...(await workerMegabytes(page))), "MB", {
    atMost: 64,
  });
  await page.close();
}

/** @param {Browser} browser @param {number} counting How long counting n = 16 takes. */
async function jumping(browser, counting) {
  const random = seeded();
  /** @type {number[]} */
  const later = [];
  const first = await median(3, async () => {
    const page = await openApp(browser, "");
    await page.waitForSelector("[data-queen]");
    const jump = (/** @type {number} */ k) =>
      inPage(
        page,
        ({ time, part }, k) => {
          const isThere = () =>
            part("caption").textContent?.startsWith(`Solution ${k.toLocaleString("en")} `);
          return time(() => location.assign(`#view=solutions&n=16&k=${k}`), isThere);
        },
        k,
      );
    const times = [];
    for (let i = 0; i <= 20; i++) times.push(await jump(1 + random(14_772_512)));
    await page.close();
    later.push(...times.slice(1));
    return times[0];
  });
  report("First jump to a solution of n=16, in a fresh page", first, "ms");
  report("  over the time of counting them", first / counting, "×", { atMost: 8 });
  report("  slowest of 60 later jumps", percentile(later, 1), "ms", { atMost: 100 });
}
