// `setup/index.js [build | lint | quick | test | slow]` installs what that job lacks, before the long build.

import { LAUNCHERS } from "../browsers/launch.js";
import { checkOldFirefox } from "../browsers/old-firefox.js";
import { messageOf } from "../run.js";
import { saveSkipped } from "../test/skipped.js";
import { install } from "./install.js";
import { thisMachine } from "./machine.js";
import { findDownloads, findMissing, maySkip, OLD_FIREFOX } from "./needs.js";

/** @import { Machine } from "./machine.js" */
/** @import { Skipped } from "../test/skipped.js" */

/** Playwright follows a cause with pages of its log. */
const MAX_CAUSE_LENGTH = 400;

/**
 * The browsers that the tests of each goal start.
 * @type {Record<string, string[]>}
 */
const BROWSERS = { quick: [], test: ["Chromium"], slow: [...Object.keys(LAUNCHERS), OLD_FIREFOX] };

/** The tests use `require` on an ES module, and Vite. */
function checkNode() {
  if (process.features.require_module) return;
  const needed = "the tests need 20.19, 22.12 or later";
  throw new Error(`Install a current Node: ${needed}, and this is ${process.version}.`);
}

/**
 * An error as one short line, without the box that Playwright draws round its advice.
 * @param {unknown} error
 */
function causeOf(error) {
  const oneLine = messageOf(error).replace(/[\s═║╔╗╚╝]+/g, " ");
  return oneLine.trim().slice(0, MAX_CAUSE_LENGTH);
}

/**
 * A browser can be there and still not start, most often for want of a system library.
 * @param {string} goal
 * @param {Machine} machine
 * @param {Skipped} missing Those that are not even there.
 * @returns {Promise<Skipped>}
 */
async function findBrokenBrowsers(goal, machine, missing) {
  /** @type {Skipped} */
  const broken = {};

  /**
   * @param {string} name
   * @param {() => unknown} start
   */
  async function check(name, start) {
    if (name in missing || !BROWSERS[goal].includes(name)) return;
    try {
      await start();
    } catch (error) {
      broken[name] = `Repair ${name}, then try again: it would not start (${causeOf(error)}).`;
      if (!maySkip(machine)) throw new Error(broken[name]);
    }
  }

  for (const [name, launch] of Object.entries(LAUNCHERS)) {
    await check(name, () => launch().then((browser) => browser.close()));
  }
  await check(OLD_FIREFOX, checkOldFirefox);
  return broken;
}

/** @param {string} goal */
async function setUp(goal) {
  const runsTests = goal in BROWSERS;
  if (runsTests) checkNode();

  const machine = thisMachine();
  const findNeeds = () => findMissing(goal, machine, findDownloads());
  const missing = install(findNeeds, machine, console.error);
  if (!runsTests) return;
  const broken = await findBrokenBrowsers(goal, machine, missing);
  saveSkipped({ ...missing, ...broken });
}

try {
  await setUp(process.argv[2] ?? "build");
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
