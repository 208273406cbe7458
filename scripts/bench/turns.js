// Timing in turns, so that all meet the same load on the machine.

import { percentile, rounded } from "./measure.js";

/**
 * For each entrant, its time in each round. The one that goes first changes with the round.
 * @template Entrant
 * @param {Entrant[]} entrants
 * @param {number} rounds
 * @param {(entrant: Entrant) => Promise<number>} time
 */
export async function takeTurns(entrants, rounds, time) {
  /** @type {number[][]} */
  const times = entrants.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < entrants.length; turn++) {
      const index = (round + turn) % entrants.length;
      times[index].push(await time(entrants[index]));
    }
  }
  return times;
}

/** @param {number[]} times */
const medianText = (times) => `${rounded(percentile(times, 0.5))} ms`;

/**
 * Our time over theirs, in each round.
 * @param {number[]} ours
 * @param {number[]} theirs
 */
export const ratiosOf = (ours, theirs) => ours.map((ms, round) => ms / theirs[round]);

/**
 * The median of the rounds' ratios, with their range.
 * @param {number[]} ours
 * @param {number[]} theirs
 */
function ratioText(ours, theirs) {
  /** @param {number} fraction */
  const ratioAt = (fraction) => percentile(ratiosOf(ours, theirs), fraction).toFixed(2);
  return `${ratioAt(0.5)}× (${ratioAt(0)} to ${ratioAt(1)})`;
}

/**
 * @param {string} name
 * @param {{name: string}[]} rivals
 * @param {number[][]} times Ours in each round, and then each rival's.
 */
export function reportRatios(name, rivals, [ours, ...others]) {
  console.log(`${name.padEnd(64)}${medianText(ours)}`);
  for (const [i, theirs] of others.entries()) {
    const over = `  over ${rivals[i].name}`.padEnd(63);
    console.log(`${over} ${medianText(theirs).padEnd(12)}${ratioText(ours, theirs)}`);
  }
}
