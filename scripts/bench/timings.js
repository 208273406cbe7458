// Timings that any build of the page can give, in milliseconds. They reach it only through its
// links, keys, roles and `data-part` marks.

import { countCompletions } from "../../dist/nqueens.js";
import { inPage, openApp, seeded } from "./measure.js";

/** @import { Browser, Page } from "playwright-core" */
/** @import { Instruments } from "./instruments.js" */

/** @typedef {Parameters<typeof openApp>[2]} Options */

/** A person's key held down repeats about this often. */
const KEY_REPEAT_MS = 40;

/** Far longer than any of these timings takes, unless the page has changed its words. */
const PATIENCE_MS = 120_000;

/** @param {number} number */
const grouped = (number) => number.toLocaleString("en");

/**
 * Opens the app, measures, and closes it.
 * @template Result
 * @param {Browser} browser
 * @param {string} hash
 * @param {Options} options
 * @param {(page: Page) => Promise<Result>} measure
 */
async function withApp(browser, hash, options, measure) {
  const page = await openApp(browser, hash, options);
  // Closing the page fails whatever waits on it.
  const reason = `${page.url()} did not show what the benchmark waits for.`;
  const watchdog = setTimeout(() => page.close({ reason }), PATIENCE_MS);
  try {
    return await measure(page);
  } finally {
    clearTimeout(watchdog);
    await page.close();
  }
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {RegExp} hasText
 */
function waitForPart(page, name, hasText) {
  return page.locator(`[data-part="${name}"]`, { hasText }).waitFor({ state: "attached" });
}

/**
 * From opening the file to a stage of its start.
 * @param {Browser} browser
 * @param {keyof Instruments["loadedAt"]} stage
 * @param {string} hash
 * @param {Options} options
 */
export function loadTime(browser, stage, hash, options) {
  return withApp(browser, hash, options, (page) =>
    inPage(page, ({ loadedAt }, stage) => loadedAt[stage], stage),
  );
}

/**
 * Runs in the page: presses → once for each text, which a part must then start with.
 * @param {Instruments} instruments
 * @param {{name: string, starts: string[], pauseMs: number}} steps
 */
async function timeSteps({ time, press, textOf }, { name, starts, pauseMs }) {
  const times = [];
  for (const start of starts) {
    const step = () => press("ArrowRight");
    times.push(await time(step, () => textOf(name).startsWith(start)));
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
  return times;
}

/**
 * From a key press to the next solution drawn, for solutions 3 to 92.
 * @param {Browser} browser
 * @param {number} n
 * @param {Options} [options]
 */
export function solutionStepTimes(browser, n, options) {
  const starts = Array.from({ length: 90 }, (_, i) => `Solution ${i + 3} `);
  return withApp(browser, `#view=solutions&n=${n}&k=2`, options, async (page) => {
    await waitForPart(page, "caption", /Solution 2 of/);
    return inPage(page, timeSteps, { name: "caption", starts, pauseMs: KEY_REPEAT_MS });
  });
}

/**
 * From a key press to the search's next step drawn, for its first 60 steps at n = 8.
 * @param {Browser} browser
 * @param {Options} [options]
 */
export function searchStepTimes(browser, options) {
  const starts = Array.from({ length: 60 }, (_, i) => `Step ${i + 1} `);
  return withApp(browser, "#view=search&n=8", options, async (page) => {
    await waitForPart(page, "position", /Step 0 of/);
    return inPage(page, timeSteps, { name: "position", starts, pauseMs: KEY_REPEAT_MS });
  });
}

/**
 * Runs in the page.
 * @param {Instruments} instruments
 * @param {{step: number, start: string}[]} seeks
 */
async function timeSeeks({ time, part, textOf }, seeks) {
  const times = [];
  for (const { step, start } of seeks) {
    const slide = () => {
      part("slider").valueAsNumber = step;
      part("slider").dispatchEvent(new Event("input", { bubbles: true }));
    };
    times.push(await time(slide, () => textOf("position").startsWith(start)));
  }
  return times;
}

/**
 * From a move of the slider to that step drawn, for seeded steps of the search at n = 12.
 * @param {Browser} browser
 * @param {number} count
 * @param {Options} [options]
 */
export function seekTimes(browser, count, options) {
  return withApp(browser, "#view=search&n=12", options, async (page) => {
    await waitForPart(page, "position", /Step 0 of/);
    const lastStep = Number(await page.getAttribute('[data-part="slider"]', "max"));
    const random = seeded();
    const steps = Array.from({ length: count }, () => random(lastStep));
    const seeks = steps.map((step) => ({ step, start: `Step ${grouped(step)} ` }));
    return inPage(page, timeSeeks, seeks);
  });
}

/**
 * From a press of Next solution at step 0 to the first solution drawn.
 * @param {Browser} browser
 * @param {number} n
 */
export function nextSolutionTime(browser, n) {
  return withApp(browser, `#view=search&n=${n}`, {}, async (page) => {
    await waitForPart(page, "position", /Step 0/);
    return inPage(page, ({ time, press, textOf }) => {
      const nextSolution = () => press("s");
      return time(nextSolution, () => /^Step [1-9]/.test(textOf("position")));
    });
  });
}

/**
 * From a click on "How was this found?" at the first solution to the first step of its replay drawn.
 * @param {Browser} browser
 * @param {number} n
 */
export function retraceTime(browser, n) {
  return withApp(browser, `#view=solutions&n=${n}&k=1`, {}, async (page) => {
    await waitForPart(page, "how", /How/);
    return inPage(page, ({ time, part, textOf }) => {
      const ask = () => part("how").click();
      return time(ask, () => /^Step [1-9]/.test(textOf("position")));
    });
  });
}

/**
 * Runs in the page.
 * @param {Instruments} instruments
 * @param {{square: number, count: string}[]} moves
 */
async function timeMoves({ time, textOf }, moves) {
  const times = [];
  for (const { square, count } of moves) {
    /** @type {NodeListOf<HTMLElement>} */
    const squares = document.querySelectorAll("[role=gridcell]");
    const click = () => squares[square].click();
    times.push(await time(click, () => textOf("caption").includes(count)));
  }
  return times;
}

/**
 * From a move in Try to its count, at n = 12 with counts on the squares. A queen goes on and off
 * every fifth square of an empty board, since those counts have the most to do.
 * @param {Browser} browser
 * @param {Options} [options]
 */
export function moveTimes(browser, options) {
  const n = 12;
  const total = grouped(countCompletions(n, []));
  /** @type {{square: number, count: string}[]} */
  const moves = [];
  for (let square = 0; square < n * n; square += 5) {
    const queen = [Math.floor(square / n), square % n];
    moves.push({ square, count: grouped(countCompletions(n, [queen])) });
    moves.push({ square, count: total });
  }
  return withApp(browser, `#view=try&n=${n}&through=1`, options, async (page) => {
    await waitForPart(page, "caption", new RegExp(total));
    return inPage(page, timeMoves, moves);
  });
}
