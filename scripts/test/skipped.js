// The tests that this computer cannot run. The set-up finds them, and `index.js` tells the tests.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../run.js";

/**
 * For the name of each thing that tests need and lack, a sentence on why and what to do.
 * @typedef {Record<string, string>} Skipped
 */

const FILE = join(ROOT, "target/skipped.json");

/** @param {Skipped} skipped */
export function saveSkipped(skipped) {
  mkdirSync(dirname(FILE), { recursive: true });
  writeFileSync(FILE, JSON.stringify(skipped));
}

/** @returns {Skipped} */
export function loadSkipped() {
  return JSON.parse(readFileSync(FILE, "utf8"));
}

/**
 * The environment in which tests see these skips. A test file that is run by hand skips nothing.
 * @param {Skipped} skipped
 */
export function environmentWith(skipped) {
  return { ...process.env, NQUEENS_SKIPPED: JSON.stringify(skipped) };
}

/**
 * The options for a test that needs something.
 * @param {string} name As `needs.js` has it, such as `WebKit` or `Python 3`.
 * @returns {{skip: string | false}}
 */
export function skipWithout(name) {
  const skipped = JSON.parse(process.env.NQUEENS_SKIPPED ?? "{}");
  return { skip: skipped[name] ?? false };
}
