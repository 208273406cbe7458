// What each npm script needs, how to tell whether it is there, and where it comes from.

import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { TARGET } from "./compile.js";
import { findBrowser, outputOf } from "./machine.js";
import { ROOT } from "./run.js";

/** @import { BrowserName, Machine, System } from "./machine.js" */

/**
 * One thing that is missing. With none of the four sources, the user has to install it.
 * @typedef {object} Need
 * @property {string} name
 * @property {string[]} [npm] Arguments for npm.
 * @property {string[]} [rustup] Arguments for rustup.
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

/** @returns {Downloads} */
export function findDownloads() {
  /** @param {string} path */
  const modified = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // npm rewrites the lock file just after installing, hence the margin.
  const isStale =
    modified("package-lock.json") > modified("node_modules/.package-lock.json") + 5000;
  const hasPackages = modified("node_modules/esbuild") > 0 && !isStale;
  const require = createRequire(import.meta.url);
  return {
    hasPackages,
    hasBrowser: (name) =>
      hasPackages && existsSync(require("playwright-core")[name].executablePath()),
  };
}

/** @param {Machine} machine */
const hasApt = ({ system }) => system === "debian" || system === "ubuntu";

/** @param {Machine} machine @param {string} command */
const lacks = (machine, command) => outputOf(machine, [command, "--version"]) === undefined;

/** @param {Machine} machine @param {Downloads} downloads @returns {Generator<Need>} */
function* toBuild(machine, { hasPackages }) {
  if (!hasPackages) {
    // Without --ignore-scripts this would run `prepare`, which is the build.
    const npm = [
      "ci",
      "--include=dev",
      "--ignore-scripts",
      "--no-audit",
      "--no-fund",
      "--no-dry-run",
      "--no-global",
    ];
    yield { name: "the npm packages", npm };
  }
  const library = outputOf(machine, ["rustc", "--print", "target-libdir", "--target", TARGET]);
  if (!library) throw new Error("Install Rust from https://rustup.rs, then try again.");
  if (!existsSync(library))
    yield { name: `Rust's ${TARGET} target`, rustup: ["target", "add", TARGET] };
}

/** @param {Machine} machine @returns {Generator<Need>} */
function* clippy(machine) {
  if (lacks(machine, "clippy-driver"))
    yield { name: "clippy", rustup: ["component", "add", "clippy"] };
}

/** @param {Machine} machine @returns {Generator<Need>} */
function* toLint(machine) {
  yield* clippy(machine);
  if (lacks(machine, "rustfmt")) yield { name: "rustfmt", rustup: ["component", "add", "rustfmt"] };
}

/** @type {{name: string, command: string, apt: string, hints: Partial<Record<System, string>>}[]} */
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
];

/** The listings' test runs each program that the page shows. @param {Machine} machine @returns {Generator<Need>} */
function* toRunListings(machine) {
  yield* clippy(machine);
  for (const { name, command, apt, hints } of LISTING_TOOLS) {
    if (lacks(machine, command))
      yield hasApt(machine) ? { name, apt: [apt] } : { name, hint: hints[machine.system] };
  }
}

/** The system's packages for a browser, if it has any that can be automated. @param {Machine} machine @param {BrowserName} name */
function browserPackages(machine, name) {
  if (name === "webkit" && hasApt(machine)) {
    const isRenamed = outputOf(machine, ["apt-cache", "show", "webkitgtk-webdriver"]);
    return [isRenamed ? "webkitgtk-webdriver" : "webkit2gtk-driver", "xvfb"];
  }
  // Ubuntu's packages of the other two only install snaps.
  if (machine.system === "debian") return [name === "firefox" ? "firefox-esr" : "chromium"];
}

/** @param {Machine} machine @param {Downloads} downloads @returns {Generator<Need>} */
function* toOpenPages(machine, { hasBrowser }) {
  for (const name of ["Chromium", "Firefox", "WebKit"]) {
    const id = /** @type {BrowserName} */ (name.toLowerCase());
    if (findBrowser(machine, id) || hasBrowser(id)) continue;
    const apt = browserPackages(machine, id);
    yield apt ? { name, apt } : { name, playwright: id };
  }
  if (machine.system === "macos" || machine.system === "windows" || outputOf(machine, ["fc-list"]))
    return;
  yield hasApt(machine)
    ? { name: "fonts", apt: ["fontconfig", "fonts-dejavu-core"] }
    : { name: "fonts", hint: "fontconfig and DejaVu" };
}

const GOALS = {
  build: [toBuild],
  lint: [toBuild, toLint],
  quick: [toBuild, toRunListings],
  test: [toBuild, toRunListings, toOpenPages],
};

/**
 * @param {string} goal
 * @param {Machine} machine
 * @param {Downloads} downloads
 * @returns {Need[]}
 */
export function findMissing(goal, machine, downloads) {
  if (!Object.hasOwn(GOALS, goal))
    throw new Error(`Choose one of ${Object.keys(GOALS).join(", ")}, not "${goal}".`);
  return GOALS[/** @type {keyof typeof GOALS} */ (goal)].flatMap((check) => [
    ...check(machine, downloads),
  ]);
}
