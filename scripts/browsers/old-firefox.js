// Starts the oldest Firefox that the page promises to run in. Neither Playwright nor Puppeteer
// drives one so old, so a page that it opens has to report back by itself.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { thisMachine } from "../setup/machine.js";
import { findOldFirefox, OLD_FIREFOX_VERSION } from "./find.js";

/** @typedef {Record<string, boolean | number | string>} Preferences */

/**
 * It must neither update itself nor, with its old security holes, reach any other computer.
 * @type {Preferences}
 */
const ISOLATED = {
  "app.update.auto": false,
  "browser.aboutwelcome.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
};

function oldFirefoxPath() {
  const path = findOldFirefox(thisMachine());
  if (!path)
    throw new Error(`Firefox ${OLD_FIREFOX_VERSION} is missing: "npm run test:slow" sets it up.`);
  return path;
}

/** Throws if it lacks a system library, since it loads them all before it prints its version. */
export function checkOldFirefox() {
  execFileSync(oldFirefoxPath(), ["--version"], { stdio: "pipe" });
}

/**
 * A new profile's folder.
 * @param {Preferences} preferences
 */
function makeProfile(preferences) {
  const folder = mkdtempSync(join(tmpdir(), "nqueens-firefox-"));
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(folder, "user.js"), lines.join(""));
  return folder;
}

/**
 * @param {string} url
 * @param {Preferences} preferences
 */
export function openInOldFirefox(url, preferences) {
  const program = oldFirefoxPath();
  const profile = makeProfile({ ...ISOLATED, ...preferences });
  const args = ["--headless", "--no-remote", "--profile", profile, url];
  const firefox = spawn(program, args, { stdio: "ignore" });
  const exited = once(firefox, "exit");
  return {
    exited,
    async close() {
      firefox.kill();
      await exited;
      // Its child processes may write to the profile for a moment longer.
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
