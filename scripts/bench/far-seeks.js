// The Backtracking view's way to the first solution of the largest boards, against plain JavaScript.

import { percentile, report, timeCode } from "./measure.js";
import { firstSolutions } from "./plain-search.js";
import { nextSolutionTime, retraceTime } from "./timings.js";
import { ratiosOf, takeTurns } from "./turns.js";

/** @import { Browser } from "playwright-core" */

const ROUNDS = 5;
const SEEKS = { "Next solution from step 0": nextSolutionTime, "How was this found?": retraceTime };

/** @param {Browser} browser */
export async function farSeeks(browser) {
  const blank = await browser.newPage();
  await blank.evaluate(`void (globalThis.firstSolutions = ${firstSolutions})`);
  /** @type {typeof nextSolutionTime} */
  const plainTime = (_, n) => timeCode(blank, `firstSolutions(${n}, 1)`);

  for (const n of [30, 32]) {
    const entrants = [plainTime, ...Object.values(SEEKS)];
    const [plain, ...ours] = await takeTurns(entrants, ROUNDS, (time) => time(browser, n));
    report(`Plain JavaScript to the first solution of n=${n}`, percentile(plain, 0.5), "ms");
    for (const [i, name] of Object.keys(SEEKS).entries()) {
      report(`${name}, n=${n}, drawn`, percentile(ours[i], 0.5), "ms");
      const ratio = percentile(ratiosOf(ours[i], plain), 0.5);
      report("  over plain JavaScript", ratio, "×", { atMost: 1 });
    }
  }
  await blank.close();
}
