// What each npm script needs, how to tell whether it is there, and where it comes from.

import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  findBrowser,
  findOldFirefox,
  OLD_FIREFOX_VERSION,
  oldFirefoxFolder,
} from "../browsers/find.js";
import { TARGET } from "../build/wasm.js";
import { ROOT } from "../run.js";
import { hasApt, isLinux, isOnPath, outputOf, succeeds } from "./machine.js";
import { findPython2, python2Folder } from "./python2.js";

/** @import { BrowserName } from "../browsers/find.js" */
/** @import { Machine, System } from "./machine.js" */

/**
 * One thing that is missing. With no command, packages or browser, the user has to install it.
 * @typedef {object} Need
 * @property {string} name
 * @property {boolean} [isOptional] Whether only some tests need it, which can be skipped.
 * @property {string[]} [command] A command that installs it.
 * @property {string[]} [apt] Debian packages.
 * @property {BrowserName} [playwright] A browser that Playwright downloads.
 * @property {string} [hint] How to install it by hand.
 */

/**
 * What npm and Playwright have already fetched.
 * @typedef {object} Downloads
 * @property {boolean} hasPackages
 * @property {(name: BrowserName) => boolean} hasBrowser
 */

/** @typedef {(machine: Machine, downloads: Downloads) => Generator<Need>} Check */

export const NPM_PACKAGES = "the npm packages";
export const PYTHON_2 = "Python 2";
export const OLD_FIREFOX = `Firefox ${OLD_FIREFOX_VERSION}`;

/** npm rewrites the lock file just after it has installed. */
const LOCK_FILE_MARGIN_MS = 5000;

const NPM_INSTALL = [
  "npm",
  "ci",
  "--include=dev",
  // Or this would run `prepare`, which is the build.
  "--ignore-scripts",
  "--no-audit",
  "--no-fund",
  "--no-dry-run",
  "--no-global",
];

/** @type {Record<System, string>} */
const LINKER_HINTS = {
  debian: "sudo apt-get install build-essential",
  ubuntu: "sudo apt-get install build-essential",
  linux: "your system's gcc package",
  macos: "xcode-select --install",
  windows: 'Visual Studio Build Tools, with "Desktop development with C++"',
};

/**
 * @typedef {object} ListingTool
 * @property {string} name
 * @property {string} command
 * @property {string} apt
 * @property {Partial<Record<System, string>>} hints
 */

/** @type {ListingTool[]} */
const LISTING_TOOLS = [
  {
    name: "Python 3",
    command: "python3",
    apt: "python3",
    hints: { macos: "xcode-select --install", windows: "from the Microsoft Store, as python3" },
  },
  {
    name: "a C++ compiler",
    command: "c++",
    apt: "g++",
    hints: { macos: "xcode-select --install", windows: "MinGW-w64, with c++ on the PATH" },
  },
  {
    name: "a JDK",
    command: "javac",
    apt: "default-jdk-headless",
    hints: { macos: "brew install --cask temurin", windows: "Temurin, with javac on the PATH" },
  },
];

/** @type {[name: string, id: BrowserName][]} */
const OTHER_ENGINES = [
  ["Firefox", "firefox"],
  ["WebKit", "webkit"],
];

/**
 * When a file of the project last changed, or 0 if it is missing.
 * @param {string} path
 */
function modifiedAt(path) {
  return statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** @param {BrowserName} name */
function hasPlaywrightBrowser(name) {
  const playwright = createRequire(import.meta.url)("playwright-core");
  try {
    return existsSync(playwright[name].executablePath());
  } catch {
    // Playwright has no build of it for this system.
    return false;
  }
}

/** @returns {Downloads} */
export function findDownloads() {
  const installedAt = modifiedAt("node_modules/.package-lock.json");
  const isStale = modifiedAt("package-lock.json") > installedAt + LOCK_FILE_MARGIN_MS;
  const hasPackages = modifiedAt("node_modules/esbuild") > 0 && !isStale;
  return { hasPackages, hasBrowser: (name) => hasPackages && hasPlaywrightBrowser(name) };
}

/**
 * @param {Machine} machine
 * @param {string} command
 */
const lacks = (machine, command) => !succeeds(machine, [command, "--version"]);

/**
 * Cargo links macros and build scripts for this computer, even in a build of wasm. Only rustc
 * knows where its linker is, which on Windows is not on the PATH, so it links an empty program.
 * @param {Machine} machine
 */
function canLink(machine) {
  const folder = mkdtempSync(join(tmpdir(), "nqueens-linker-"));
  const isLinked = succeeds(machine, ["rustc", "-", "--out-dir", folder], "fn main() {}");
  rmSync(folder, { recursive: true });
  return isLinked;
}

/**
 * @param {Machine} machine
 * @param {string} name
 * @param {string[]} args
 * @returns {Need}
 */
function fromRustup(machine, name, args) {
  return isOnPath(machine, "rustup") ? { name, command: ["rustup", ...args] } : { name };
}

/** @type {Check} */
function* toBuild(machine, { hasPackages }) {
  if (!hasPackages) yield { name: NPM_PACKAGES, command: NPM_INSTALL };

  const wasmLibrary = outputOf(machine, ["rustc", "--print", "target-libdir", "--target", TARGET]);
  if (!wasmLibrary) throw new Error("Install Rust from https://rustup.rs, then try again.");
  if (!existsSync(wasmLibrary)) {
    yield fromRustup(machine, `Rust's ${TARGET} target`, ["target", "add", TARGET]);
  }
  if (!canLink(machine)) yield { name: "a C linker", hint: LINKER_HINTS[machine.system] };
}

/** @param {Machine} machine */
const clippy = (machine) => fromRustup(machine, "clippy", ["component", "add", "clippy"]);

/** @type {Check} */
function* toLint(machine) {
  if (lacks(machine, "clippy-driver")) yield clippy(machine);
  if (lacks(machine, "rustfmt")) {
    yield fromRustup(machine, "rustfmt", ["component", "add", "rustfmt"]);
  }
}

/**
 * The listings' test runs each program that the page shows.
 * @type {Check}
 */
function* toRunListings(machine) {
  if (lacks(machine, "clippy-driver")) yield clippy(machine);
  for (const { name, command, apt, hints } of LISTING_TOOLS) {
    if (!lacks(machine, command)) continue;
    yield hasApt(machine) ? { name, apt: [apt] } : { name, hint: hints[machine.system] };
  }
}

/**
 * The system's packages for a browser, if it has any that can be automated.
 * @param {Machine} machine
 * @param {BrowserName} name
 */
function browserPackages(machine, name) {
  if (name === "webkit" && hasApt(machine)) {
    const isRenamed = outputOf(machine, ["apt-cache", "show", "webkitgtk-webdriver"]);
    return [isRenamed ? "webkitgtk-webdriver" : "webkit2gtk-driver", "xvfb"];
  }
  // Ubuntu's packages of the other two only install snaps.
  if (machine.system !== "debian") return undefined;
  return [name === "firefox" ? "firefox-esr" : "chromium-headless-shell"];
}

/**
 * @param {Machine} machine
 * @param {Downloads} downloads
 * @param {[name: string, id: BrowserName]} browser
 * @returns {Generator<Need>}
 */
function* toRunBrowser(machine, { hasBrowser }, [name, id]) {
  if (findBrowser(machine, id) || hasBrowser(id)) return;
  const apt = browserPackages(machine, id);
  yield apt ? { name, apt } : { name, playwright: id };
}

/** @type {Check} */
const toRunChromium = (machine, downloads) =>
  toRunBrowser(machine, downloads, ["Chromium", "chromium"]);

/** @type {Check} */
function* toRunOtherEngines(machine, downloads) {
  for (const browser of OTHER_ENGINES) yield* toRunBrowser(machine, downloads, browser);
}

/**
 * conda-forge keeps old releases, which Debian and Playwright do not.
 * @param {Machine} machine
 * @param {{name: string, release: string, folder: string, variable: string}} program
 * @returns {Need}
 */
function fromCondaForge(machine, { name, release, folder, variable }) {
  const conda = ["micromamba", "mamba", "conda"].find((name) => isOnPath(machine, name));
  if (!conda || !isLinux(machine)) {
    const hint = `set ${variable} to its path or, on Linux, put micromamba or conda on the PATH`;
    return { name, hint };
  }
  const create = [conda, "create", "--yes", "--quiet", "--prefix", folder];
  const channel = ["--override-channels", "--channel", "conda-forge"];
  return { name, command: [...create, ...channel, release] };
}

/** @type {Check} */
function* toRunPython2(machine) {
  if (findPython2(machine)) return;
  yield fromCondaForge(machine, {
    name: PYTHON_2,
    release: "python=2.7",
    folder: python2Folder(machine),
    variable: "PYTHON2",
  });
}

/** @type {Check} */
function* toRunOldFirefox(machine) {
  if (!findOldFirefox(machine)) {
    const firefox = fromCondaForge(machine, {
      name: OLD_FIREFOX,
      release: `firefox=${OLD_FIREFOX_VERSION}`,
      folder: oldFirefoxFolder(machine),
      variable: "OLD_FIREFOX",
    });
    yield firefox;
    if (!firefox.command) return;
  }
  // The one system library that it needs and a current Firefox does not.
  const library = "libdbus-glib-1-2";
  if (hasApt(machine) && !succeeds(machine, ["dpkg", "--status", library])) {
    yield { name: library, apt: [library] };
  }
}

const FOR_SLOW_TESTS = [
  toRunListings,
  toRunPython2,
  toRunChromium,
  toRunOtherEngines,
  toRunOldFirefox,
];

/** @type {Map<string, {required: Check[], optional: Check[]}>} */
const GOALS = new Map([
  ["build", { required: [toBuild], optional: [] }],
  ["lint", { required: [toBuild, toLint], optional: [] }],
  ["quick", { required: [toBuild], optional: [] }],
  ["test", { required: [toBuild], optional: [toRunChromium] }],
  ["slow", { required: [toBuild], optional: FOR_SLOW_TESTS }],
]);

/**
 * Whether tests may be skipped. In CI, a pass has to mean that every test ran.
 * @param {Machine} machine
 */
export const maySkip = ({ env }) => !env.CI;

/**
 * @param {string} goal
 * @param {Machine} machine
 * @param {Downloads} downloads
 * @returns {Need[]}
 */
export function findMissing(goal, machine, downloads) {
  const checks = GOALS.get(goal);
  if (!checks) throw new Error(`Choose one of ${[...GOALS.keys()].join(", ")}, not "${goal}".`);

  const required = checks.required.flatMap((check) => [...check(machine, downloads)]);
  const optional = checks.optional.flatMap((check) => [...check(machine, downloads)]);
  return [...required, ...optional.map((need) => ({ ...need, isOptional: maySkip(machine) }))];
}
