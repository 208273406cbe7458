// The counter: against peers, on several workers, and behind a jump.

/** @import { Browser, Page } from "playwright-core" */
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

/** Our time over a peer's. */
const AGAINST_PEER = { atMost: 0.2 };
const WORKER_MEGABYTES = { atMost: 64 };
const SOLUTIONS_OF_16 = Number(PUBLISHED.solutions.by_n[16]);

/** @typedef {{peer?: string[]}} Options Commands, each with `{n}` for the size. */

/**
 * The baseline.
 * @param {number} all
 * @param {number} columns
 * @param {number} diagonals
 * @param {number} antis
 * @returns {number}
 */
function backtrack(all, columns, diagonals, antis) {
  if (columns === all) return 1;
  let count = 0;
  for (let free = all & ~(columns | diagonals | antis); free; free &= free - 1) {
    const bit = free & -free;
    count += backtrack(all, columns | bit, (diagonals | bit) << 1, (antis | bit) >> 1);
  }
  return count;
}

/**
 * @param {Browser} browser
 * @param {Options} options
 */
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

/**
 * n = 19 and n = 20, once each.
 * @param {Browser} browser
 * @param {Options} options
 */
export async function large(browser, { peer: peers = [] }) {
  const library = await openLibrary(browser);
  await timeCode(library, WARM_UP);
  for (const n of [19, 20]) await againstPeers(library, n, 1, peers);
  await library.close();
  for (const n of [19, 20]) {
    const page = await openApp(browser, `#view=count&n=${n}`);
    console.log(`  ${await page.getByText(/will take/).textContent()}`);
    const ms = await countInView(page, 2);
    report(`n=${n} in the Count view, two workers`, ms / 1000, "s");
    await reportMemory(page);
    await page.close();
  }
}

/** @param {Page} page */
async function reportMemory(page) {
  const largest = Math.max(...(await workerMegabytes(page)));
  report("  memory of the largest worker", largest, "MB", WORKER_MEGABYTES);
}

/**
 * Reports our time on one thread, and its ratio to each peer's. Returns ours.
 * @param {Page} page
 * @param {number} n
 * @param {number} runs
 * @param {string[]} peers
 */
async function againstPeers(page, n, runs, peers) {
  // The library throws if its total is not the published one.
  const ours = await median(runs, () => timeCode(page, `queens.totalNQueens(${n})`));
  report(`totalNQueens(${n}), one thread`, ours / 1000, "s");
  for (const peer of peers) {
    const theirs = await median(runs, () => timePeer(peer, n));
    report(`  ${peer}`, theirs / 1000, "s");
    report("  our time over theirs", ours / theirs, "×", AGAINST_PEER);
  }
  return ours;
}

/**
 * @param {string} command
 * @param {number} n
 */
function timePeer(command, n) {
  const start = performance.now();
  const output = execSync(command.replaceAll("{n}", `${n}`), { encoding: "utf8" });
  const ms = performance.now() - start;
  const ungrouped = output.replace(/[,_]/g, "");
  if (!ungrouped.includes(PUBLISHED.solutions.by_n[n])) {
    throw new Error(`${command} did not print the total for n = ${n}.`);
  }
  return ms;
}

/**
 * The view offers to count again only once it has reached the published totals.
 * @param {Page} page
 * @param {number} workers
 */
async function countInView(page, workers) {
  await page.getByText(/will take|^Counted here in/).waitFor();
  await page.click('[data-part="method"]');
  await page.getByText(/would take (about|under)/).waitFor();
  await page.selectOption('[data-part="workers"]', `${workers}`);
  await page.click('[data-part="method"]');
  return inPage(page, ({ time, part }) => {
    const isDone = () => Boolean(part("again"));
    return time(() => (part("again") ?? part("start")).click(), isDone);
  });
}

/** @param {Browser} browser */
async function scaling(browser) {
  const page = await openApp(browser, "#view=count&n=18");
  const ratio = await median(5, async () => {
    const alone = await countInView(page, 1);
    const together = await countInView(page, 2);
    return alone / together;
  });
  report("Two workers over one, n=18", ratio, "×", { atLeast: 1.8 });
  await reportMemory(page);
  await page.close();
}

/**
 * @param {Page} page
 * @param {number} k
 */
function timeJump(page, k) {
  return inPage(
    page,
    ({ time, textOf }, k) => {
      const isThere = () => textOf("caption").startsWith(`Solution ${k.toLocaleString("en")} `);
      return time(() => location.assign(`#view=solutions&n=16&k=${k}`), isThere);
    },
    k,
  );
}

/**
 * @param {Browser} browser
 * @param {number} countingMs How long counting n = 16 takes.
 */
async function jumping(browser, countingMs) {
  const random = seeded();
  /** @type {number[]} */
  const later = [];
  const first = await median(3, async () => {
    const page = await openApp(browser, "");
    await page.waitForSelector("[data-queen]");
    const jump = () => timeJump(page, 1 + random(SOLUTIONS_OF_16));
    const firstMs = await jump();
    for (let i = 0; i < 20; i++) later.push(await jump());
    await page.close();
    return firstMs;
  });
  report("First jump to a solution of n=16, in a fresh page", first, "ms");
  report("  over the time of counting them", first / countingMs, "×", { atMost: 8 });
  report("  slowest of 60 later jumps", percentile(later, 1), "ms", { atMost: 100 });
}
