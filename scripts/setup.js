// `setup.js [build | lint | quick | test]` installs what that job lacks, before the long build starts.

import { LAUNCHERS } from "./browsers.js";
import { install } from "./install.js";
import { thisMachine } from "./machine.js";
import { findDownloads, findMissing } from "./needs.js";

/** The tests use `require` on an ES module, and Vite. */
function checkNode() {
  if (process.features.require_module) return;
  throw new Error(
    `Install a current Node: the tests need 20.19, 22.12 or later, and this is ${process.version}.`,
  );
}

/** A browser can be there and still not start, most often for want of a system library. */
async function checkBrowsers() {
  for (const [name, launch] of Object.entries(LAUNCHERS)) {
    try {
      await (await launch()).close();
    } catch (error) {
      const cause = /** @type {Error} */ (error).message.replace(/[\s═║╔╗╚╝]+/g, " ");
      throw new Error(
        `Repair ${name}, or run "npm run test:quick" instead: it would not start (${cause.slice(0, 400)}).`,
      );
    }
  }
}

const goal = process.argv[2] ?? "build";
try {
  if (goal === "quick" || goal === "test") checkNode();
  const machine = thisMachine();
  install(() => findMissing(goal, machine, findDownloads()), machine, console.error);
  if (goal === "test") await checkBrowsers();
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exit(1);
}
