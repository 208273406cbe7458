// Counts of completions, against plain JavaScript and other builds; and the jumps that use them.

import { pathToFileURL } from "node:url";
import { openLibrary, percentile, report, seeded, THIS_BUILD, timeCode } from "./measure.js";
import { REGIONS, randomQueens } from "./positions.js";
import { ratiosOf, reportRatios, takeTurns } from "./turns.js";

/** @import { Browser, Page } from "playwright-core" */
/** @import { Queen } from "./positions.js" */

/** @typedef {{n: number, queens: Queen[]}} Position */
/** @typedef {{name: string, page: Page, counter: string}} Entrant */

/** @type {Position} */
const ONE_COLOUR = {
  n: 22,
  queens: [
    [16, 14],
    [4, 8],
    [5, 21],
    [0, 6],
    [11, 5],
  ],
};

/** For each n, the numbers of queens that are given. */
const GIVEN = {
  8: [1],
  10: [1],
  12: [1, 3],
  16: [2, 5],
  18: [3],
  22: [6, 10],
  27: [12, 16],
  32: [17, 21],
};

/** All in the first half, since a jump to the second is a mirrored one to the first. */
const JUMPS_AT_17 = [1_000_000, 10_000_000, 30_000_000, 47_000_000];

/** Below this, a call is largely reading its arguments and setting up: see its delay instead. */
const TRIVIAL_MS = 0.05;

const NO_SLOWER = { atMost: 1 };

/**
 * The baseline: bitmask backtracking over the empty rows, with the queens' attacks masked out.
 * @param {number} n
 * @param {Queen[]} queens They do not attack each other.
 */
function plainCompletions(n, queens) {
  const rows = [];
  const open = [];
  for (let row = 0; row < n; row++) {
    if (queens.some((queen) => queen[0] === row)) continue;
    let squares = (-1 >>> (32 - n)) | 0;
    for (const [queenRow, col] of queens) {
      const distance = Math.abs(row - queenRow);
      squares &= ~((1 << col) | ((1 << col) << distance) | ((1 << col) >>> distance));
    }
    if (squares === 0) return 0;
    rows.push(row);
    open.push(squares);
  }
  return rows.length === 0 ? 1 : fillRows(Int32Array.from(rows), Int32Array.from(open));
}

/**
 * Its stack is a typed array, since a recursive call would box every mask of more than 31 bits.
 * @param {Int32Array} rows
 * @param {Int32Array} open
 */
function fillRows(rows, open) {
  const stack = new Int32Array(4 * rows.length);
  const last = rows.length - 1;
  let found = 0;
  let depth = 0;
  let untried = open[0];
  let columns = 0;
  let diagonals = 0;
  let antis = 0;
  if (last === 0) return 1;
  while (untried !== 0 || depth > 0) {
    if (untried === 0) {
      depth--;
      untried = stack[4 * depth];
      columns = stack[4 * depth + 1];
      diagonals = stack[4 * depth + 2];
      antis = stack[4 * depth + 3];
      continue;
    }
    const queen = untried & -untried;
    untried ^= queen;
    const distance = rows[depth + 1] - rows[depth];
    const nextDiagonals = (diagonals | queen) << distance;
    const nextAntis = ((antis | queen) >>> distance) | 0;
    const free = open[depth + 1] & ~(columns | queen | nextDiagonals | nextAntis);
    if (free === 0) continue;
    if (depth + 1 === last) {
      found++;
      continue;
    }
    stack[4 * depth] = untried;
    stack[4 * depth + 1] = columns;
    stack[4 * depth + 2] = diagonals;
    stack[4 * depth + 3] = antis;
    depth++;
    untried = free;
    columns |= queen;
    diagonals = nextDiagonals;
    antis = nextAntis;
  }
  return found;
}

/**
 * Runs in the page: repeats a count until the browser's coarse clock can time it.
 * @param {(n: number, queens: Queen[]) => number} counter
 * @param {Position} position
 */
function timeCount(counter, { n, queens }) {
  const start = performance.now();
  let calls = 0;
  let count = 0;
  while (performance.now() - start < 10) {
    for (const until = 2 * calls + 1; calls < until; calls++) count = counter(n, queens);
  }
  return { count, ms: (performance.now() - start) / calls };
}

/**
 * For each entrant, its time in each round. They must all agree on the count.
 * @param {Entrant[]} entrants
 * @param {Position} position
 * @param {number} rounds
 */
async function timePosition(entrants, position, rounds) {
  const text = JSON.stringify(position);
  const counts = new Set();
  const times = await takeTurns(entrants, rounds, async ({ page, counter }) => {
    /** @type {ReturnType<typeof timeCount>} */
    const { count, ms } = await page.evaluate(`(${timeCount})(${counter}, ${text})`);
    counts.add(count);
    return ms;
  });
  if (counts.size > 1) throw new Error(`The counts differ for ${text}: ${[...counts]}.`);
  return times;
}

function seededPositions() {
  const random = seeded();
  return Object.entries(REGIONS).flatMap(([where, region]) =>
    Object.entries(GIVEN).flatMap(([size, counts]) =>
      counts.map((count) => {
        const n = Number(size);
        return {
          name: `n=${n}, ${count} ${where}`,
          n,
          queens: randomQueens(n, count, random, region),
        };
      }),
    ),
  );
}

/**
 * @param {Entrant[]} entrants This build first.
 * @param {number} rounds
 */
async function reportSeeded(entrants, rounds) {
  const timed = [];
  for (const position of seededPositions()) {
    timed.push({ name: position.name, times: await timePosition(entrants, position, rounds) });
  }
  const isTrivial = timed.map(({ times }) => percentile(times[0], 0.5) < TRIVIAL_MS);
  const real = timed.filter((_, i) => !isTrivial[i]);
  console.log(
    `${timed.length} seeded positions, of which ${real.length} take us ${TRIVIAL_MS} ms or more`,
  );
  for (let i = 1; i < entrants.length; i++) {
    const ratios = real.map(({ times }) => percentile(ratiosOf(times[0], times[i]), 0.5));
    const worst = Math.max(...ratios);
    report(`  over ${entrants[i].name}, median`, percentile(ratios, 0.5), "×");
    report(`    worst: ${real[ratios.indexOf(worst)].name}`, worst, "×", NO_SLOWER);
    const delays = timed.map(({ times }) => percentile(times[0], 0.5) - percentile(times[i], 0.5));
    report(
      "    the most that any other takes longer",
      1000 * Math.max(0, ...delays.filter((_, j) => isTrivial[j])),
      "µs",
    );
  }
}

/**
 * @param {Browser} browser
 * @param {{baseline?: string[], quick?: boolean}} options The baselines are paths of built pages.
 */
export async function completions(browser, { baseline: paths = [], quick }) {
  const rounds = quick ? 3 : 5;
  /** @type {Entrant[]} */
  const builds = [];
  for (const name of ["this build", ...paths]) {
    const page = await openLibrary(browser, builds.length === 0 ? THIS_BUILD : pathToFileURL(name));
    builds.push({ name, page, counter: "queens.countCompletions" });
  }
  const plain = { name: "plain JavaScript", page: builds[0].page, counter: "plainCompletions" };
  await plain.page.addScriptTag({ content: `${fillRows}\n${plainCompletions}` });
  const entrants = [...builds, plain];
  // Lets the browser optimise each way of counting before it is timed.
  for (const position of seededPositions().slice(0, 12)) await timePosition(entrants, position, 1);

  const oneColour = await timePosition(entrants, ONE_COLOUR, rounds);
  reportRatios("Completions of five queens on one colour, n=22", entrants.slice(1), oneColour);
  await reportSeeded(entrants, rounds);

  const jumps = JUMPS_AT_17.map((index) => `queens.solutionAt(17, ${index})`).join("; ");
  const jumpTimes = await takeTurns(builds, rounds, ({ page }) => timeCode(page, jumps));
  reportRatios(`${JUMPS_AT_17.length} jumps at n=17, in all`, builds.slice(1), jumpTimes);
  for (const { page } of builds) await page.close();
}
