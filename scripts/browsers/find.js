// Where this computer keeps the browsers that the tests can drive.

import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readManifest } from "../run.js";
import { cacheFolder, fileChosenBy, findOnPath, isOnPath } from "../setup/machine.js";

/** @import { Machine } from "../setup/machine.js" */

/** @typedef {"chromium" | "firefox" | "webkit"} BrowserName */

/** The version of the oldest Firefox that the page promises to run in. */
export const OLD_FIREFOX_VERSION = readManifest(ROOT).minimumBrowsers.Firefox;

/** A larger file is a real browser, and not worth reading. */
const MAX_LAUNCHER_BYTES = 20_000;

const BROWSER_FILES = {
  chromium: {
    // The headless shell opens a page in under half the time, since it builds no window round it.
    commands: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    macos: [
      "Google Chrome.app/Contents/MacOS/Google Chrome",
      "Chromium.app/Contents/MacOS/Chromium",
    ],
    windows: ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"],
  },
  firefox: {
    commands: ["firefox-esr", "firefox"],
    macos: ["Firefox.app/Contents/MacOS/firefox"],
    windows: ["Mozilla Firefox/firefox.exe"],
  },
};

/**
 * Ubuntu's browsers are snaps, or short scripts that start one. A snap can read
 * neither a temporary profile nor a page outside the home folder.
 * @param {string} path
 */
function isSnap(path) {
  if (path.includes("/snap/bin/")) return true;
  const isShort = statSync(path).size < MAX_LAUNCHER_BYTES;
  return isShort && readFileSync(path, "latin1").includes("/snap/bin/");
}

/**
 * The browsers that macOS and Windows keep off the PATH.
 * @param {Machine} machine
 * @param {"chromium" | "firefox"} name
 */
function findApplications({ env, system }, name) {
  if (system !== "macos" && system !== "windows") return [];
  const usualFolders = {
    macos: ["/Applications", env.HOME && join(env.HOME, "Applications")],
    windows: [env.ProgramFiles, env["ProgramFiles(x86)"], env.LOCALAPPDATA],
  };
  const folders = usualFolders[system].filter((folder) => folder !== undefined);
  const files = BROWSER_FILES[name][system];
  const paths = files.flatMap((file) => folders.map((folder) => join(folder, file)));
  return paths.filter(existsSync);
}

/**
 * The path of an installed browser that can be automated; for WebKit, that of its driver.
 * The variables CHROMIUM and FIREFOX override the search.
 * @param {Machine} machine
 * @param {BrowserName} name
 * @returns {string | undefined}
 */
export function findBrowser(machine, name) {
  if (name === "webkit") {
    const [driver] = findOnPath(machine, ["WebKitWebDriver"]);
    return isOnPath(machine, "Xvfb") ? driver : undefined;
  }
  const installed = [
    ...findOnPath(machine, BROWSER_FILES[name].commands),
    ...findApplications(machine, name),
  ];
  return fileChosenBy(machine, name.toUpperCase()) ?? installed.find((path) => !isSnap(path));
}

/**
 * Where the set-up puts the old Firefox.
 * @param {Machine} machine
 */
export function oldFirefoxFolder(machine) {
  return join(cacheFolder(machine), `firefox-${OLD_FIREFOX_VERSION}`);
}

/**
 * The path of the old Firefox, if it is there. The variable OLD_FIREFOX names another.
 * @param {Machine} machine
 */
export function findOldFirefox(machine) {
  const cached = join(oldFirefoxFolder(machine), "bin/FirefoxApp/firefox");
  return fileChosenBy(machine, "OLD_FIREFOX") ?? [cached].find(existsSync);
}
