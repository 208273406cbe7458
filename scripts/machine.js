// What this computer is, and which programs it has. Nothing here changes it.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "./run.js";

/** @typedef {"debian" | "ubuntu" | "linux" | "macos" | "windows"} System */

/**
 * @typedef {object} Machine
 * @property {System} system `debian` and `ubuntu` include their derivatives.
 * @property {boolean} isRoot
 * @property {boolean} hasTerminal Whether sudo can ask for a password.
 * @property {NodeJS.ProcessEnv} env
 */

/** @param {string} platform @param {string} osRelease The text of /etc/os-release. @returns {System} */
export function systemOf(platform, osRelease) {
  if (platform === "win32") return "windows";
  if (platform === "darwin") return "macos";
  if (/^ID(_LIKE)?=.*\bubuntu\b/m.test(osRelease)) return "ubuntu";
  return /^ID(_LIKE)?=.*\bdebian\b/m.test(osRelease) ? "debian" : "linux";
}

/** @returns {Machine} */
export function thisMachine() {
  const osRelease = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  return {
    system: systemOf(process.platform, osRelease),
    isRoot: process.getuid?.() === 0,
    hasTerminal: Boolean(process.stdin.isTTY),
    env: process.env,
  };
}

/**
 * What a command prints, or undefined if it is missing or fails. Running a program is a
 * better test than finding it: macOS and Windows ship stubs for `c++` and `python3`.
 * @param {Machine} machine
 * @param {string[]} commandLine
 */
export function outputOf({ env }, [command, ...args]) {
  const { status, stdout } = spawnSync(command, args, {
    cwd: ROOT,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  return status === 0 ? stdout.trim() : undefined;
}

/** The files with these names on the PATH. @param {Machine} machine @param {string[]} names */
export function findOnPath({ env, system }, names) {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const suffix = system === "windows" ? ".exe" : "";
  return folders
    .flatMap((folder) => names.map((name) => join(folder, name + suffix)))
    .filter(existsSync);
}

/**
 * Ubuntu's browsers are snaps, or short scripts that start one. A snap can read
 * neither a temporary profile nor a page outside the home folder.
 * @param {string} path
 */
function isSnap(path) {
  if (path.includes("/snap/bin/")) return true;
  return statSync(path).size < 20_000 && readFileSync(path, "latin1").includes("/snap/bin/");
}

const BROWSER_FILES = {
  chromium: {
    commands: ["chromium", "chromium-browser", "google-chrome"],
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

/** @param {Machine} machine @param {"chromium" | "firefox"} name */
function findApplications({ env, system }, name) {
  if (system !== "macos" && system !== "windows") return [];
  const folders =
    system === "macos"
      ? ["/Applications", env.HOME && join(env.HOME, "Applications")]
      : [env.ProgramFiles, env["ProgramFiles(x86)"], env.LOCALAPPDATA];
  const files = BROWSER_FILES[name][system];
  return files
    .flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])))
    .filter(existsSync);
}

/** @typedef {"chromium" | "firefox" | "webkit"} BrowserName */

/**
 * The path of an installed browser that can be automated; for WebKit, that of its driver.
 * The variables CHROMIUM and FIREFOX override the search.
 * @param {Machine} machine
 * @param {BrowserName} name
 * @returns {string | undefined}
 */
export function findBrowser(machine, name) {
  if (name === "webkit")
    return findOnPath(machine, ["Xvfb"])[0] && findOnPath(machine, ["WebKitWebDriver"])[0];
  const variable = name.toUpperCase();
  const chosen = machine.env[variable];
  if (chosen && !existsSync(chosen))
    throw new Error(`Correct or unset ${variable}: there is no file ${chosen}.`);
  const installed = [
    ...findOnPath(machine, BROWSER_FILES[name].commands),
    ...findApplications(machine, name),
  ];
  return chosen || installed.find((path) => !isSnap(path));
}
