// The set-up's decisions, on made-up machines.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { findBrowser, OLD_FIREFOX_VERSION } from "../../scripts/browsers/find.js";
import { ROOT } from "../../scripts/run.js";
import { install, planSteps } from "../../scripts/setup/install.js";
import { systemOf } from "../../scripts/setup/machine.js";
import { findMissing, OLD_FIREFOX, PYTHON_2 } from "../../scripts/setup/needs.js";
import { folderOf, readText } from "./files.js";
import { COMPILERS, EVERYTHING, FAILS, LOGS, machineOf, NEEDS_A_SHELL, RUST } from "./machines.js";

const NO_BROWSERS = { hasPackages: true, hasBrowser: () => false };
const ALL_BROWSERS = { hasPackages: true, hasBrowser: () => true };
const APT_UPDATE = "apt-get update -qq";
const APT_INSTALL = "env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq";
const DOWNLOAD = "playwright-core install --no-shell";

/** The commands that the set-up would run. */
function plan(machine, goal = "slow", downloads = NO_BROWSERS) {
  const steps = planSteps(findMissing(goal, machine, downloads), machine);
  return steps.map(({ command }) => command.join(" "));
}

/** Sets up for a goal. `log` has the announcement and the commands run, in order. */
function setUp(machine, goal = "slow", downloads = ALL_BROWSERS) {
  const logFile = join(machine.env.PATH, "log");
  const announce = (message) => appendFileSync(logFile, `${message}\n`);
  const skipped = install(() => findMissing(goal, machine, downloads), machine, announce);
  const log = readFileSync(logFile, "utf8").replaceAll(`${machine.env.PATH}/`, "");
  return { skipped, log: log.trim().split("\n") };
}

/** A copy of the scripts, with no package installed. */
function freshClone(t) {
  const clone = folderOf(t, {});
  for (const path of ["scripts", "package.json"]) {
    cpSync(join(ROOT, path), join(clone, path), { recursive: true });
  }
  return clone;
}

function runScript(cwd, env, ...args) {
  return spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });
}

test("derivatives count as the system that they come from", () => {
  assert.equal(systemOf("linux", 'NAME="Debian GNU/Linux"\nID=debian\n'), "debian");
  assert.equal(systemOf("linux", "ID=raspbian\nID_LIKE=debian\n"), "debian");
  assert.equal(systemOf("linux", "ID=ubuntu\nID_LIKE=debian\n"), "ubuntu");
  assert.equal(systemOf("linux", 'ID=linuxmint\nID_LIKE="ubuntu debian"\n'), "ubuntu");
  assert.equal(systemOf("linux", "ID=fedora\n"), "linux");
  assert.equal(systemOf("darwin", ""), "macos");
  assert.equal(systemOf("win32", ""), "windows");
});

test("the set-up loads in a fresh clone, and names Rust if that is missing", (t) => {
  const { status, stderr } = runScript(freshClone(t), { PATH: "" }, "scripts/setup/index.js");
  assert.equal(stderr, "Install Rust from https://rustup.rs, then try again.\n");
  assert.equal(status, 1);
});

describe("the set-up", NEEDS_A_SHELL, () => {
  test("installs and skips nothing where all is there", (t) => {
    const machine = machineOf(t, "debian", EVERYTHING, { isRoot: false });
    assert.deepEqual(setUp(machine, "slow", NO_BROWSERS), { skipped: {}, log: [""] });
  });

  test("takes all from apt on Debian", (t) => {
    const machine = machineOf(t, "debian", { ...COMPILERS, python3: FAILS, "c++": FAILS });
    const browsers = "chromium-headless-shell firefox-esr webkit2gtk-driver xvfb";
    assert.deepEqual(plan(machine), [
      APT_UPDATE,
      `${APT_INSTALL} python3 g++ ${browsers} libdbus-glib-1-2`,
    ]);
  });

  test("gets Chromium for npm test, and no other browser or compiler", (t) => {
    const env = { OLD_FIREFOX: "", PYTHON2: "" };
    const machine = machineOf(t, "debian", { ...RUST, conda: "" }, { env });
    assert.deepEqual(plan(machine, "test"), [APT_UPDATE, `${APT_INSTALL} chromium-headless-shell`]);
  });

  test("uses sudo if it needs no password or can ask for one, or else names the package", (t) => {
    function userWith(sudo, hasTerminal) {
      const commands = { ...EVERYTHING, "c++": FAILS, ...sudo };
      return machineOf(t, "debian", commands, { isRoot: false, hasTerminal });
    }
    const withSudo = [`sudo ${APT_UPDATE}`, `sudo ${APT_INSTALL} g++`];
    assert.deepEqual(plan(userWith({ sudo: "" }, false)), withSudo);
    assert.deepEqual(plan(userWith({ sudo: FAILS }, true)), withSudo);

    const skipped = {
      "a C++ compiler": 'Install a C++ compiler ("apt-get install g++" as root), then try again.',
    };
    assert.deepEqual(setUp(userWith({ sudo: FAILS }, false)).skipped, skipped);
    assert.deepEqual(setUp(userWith({}, true)).skipped, skipped);
  });

  test("passes over Ubuntu's snaps for Playwright's browsers", (t) => {
    const snaps = {
      ...EVERYTHING,
      chromium: "exec /snap/bin/chromium",
      firefox: "exec /snap/bin/firefox",
    };
    assert.deepEqual(plan(machineOf(t, "ubuntu", snaps)), [
      `${DOWNLOAD} --with-deps chromium`,
      `${DOWNLOAD} --with-deps firefox`,
    ]);
    assert.deepEqual(plan(machineOf(t, "ubuntu", snaps, { isRoot: false })), [
      `${DOWNLOAD} chromium`,
      `${DOWNLOAD} firefox`,
    ]);
    const withChrome = machineOf(t, "ubuntu", { ...snaps, "google-chrome": "" });
    assert.equal(findBrowser(withChrome, "chromium"), join(withChrome.env.PATH, "google-chrome"));
  });

  test("downloads Playwright's browsers elsewhere, after Playwright itself, and once", (t) => {
    const machine = machineOf(t, "linux", COMPILERS);
    const [npm, ...downloads] = plan(machine, "slow", { ...NO_BROWSERS, hasPackages: false });
    assert.match(npm, /^npm ci /);
    assert.deepEqual(downloads, [
      `${DOWNLOAD} chromium`,
      `${DOWNLOAD} firefox`,
      `${DOWNLOAD} webkit`,
    ]);
    assert.deepEqual(plan(machine, "slow", ALL_BROWSERS), []);
  });

  test("finds the applications of macOS and Windows, and downloads the rest", (t) => {
    const mac = machineOf(t, "macos", COMPILERS);
    mac.env.HOME = folderOf(t, {
      "Applications/Firefox.app/Contents/MacOS/firefox": "",
      "Applications/Google Chrome.app/Contents/MacOS/Google Chrome": "",
    });
    assert.deepEqual(plan(mac), [`${DOWNLOAD} webkit`]);

    const windows = machineOf(t, "windows", COMPILERS);
    windows.env["ProgramFiles(x86)"] = folderOf(t, { "Microsoft/Edge/Application/msedge.exe": "" });
    assert.deepEqual(plan(windows), [`${DOWNLOAD} firefox`, `${DOWNLOAD} webkit`]);
  });

  test("says what to install where Rust has no linker", (t) => {
    const rustc = '[ "$1" = --print ] && echo /';
    const build = (system) => setUp(machineOf(t, system, { rustc }), "build");
    assert.throws(() => build("ubuntu"), {
      message: "Install a C linker (sudo apt-get install build-essential), then try again.",
    });
    assert.throws(() => build("macos"), /a C linker \(xcode-select --install\)/);
    assert.throws(() => build("windows"), /a C linker \(Visual Studio Build Tools/);
  });

  test("gets only what the job needs from rustup, and no browser for the quick tests", (t) => {
    const commands = { ...COMPILERS, rustc: "echo /nowhere", "clippy-driver": FAILS };
    commands.rustfmt = FAILS;
    const machine = machineOf(t, "debian", commands);
    const target = "rustup target add wasm32-unknown-unknown";
    const clippy = "rustup component add clippy";
    assert.deepEqual(plan(machine, "build"), [target]);
    assert.deepEqual(plan(machine, "quick"), [target]);
    assert.deepEqual(plan(machine, "lint"), [target, clippy, "rustup component add rustfmt"]);

    const { rustup, ...withoutRustup } = commands;
    assert.throws(
      () => setUp(machineOf(t, "debian", withoutRustup), "lint"),
      /Install Rust's .+, clippy and rustfmt, then/,
    );
  });

  test("lets a variable choose a browser, and refuses one that names no file", (t) => {
    const machine = machineOf(t, "debian", EVERYTHING);
    machine.env.FIREFOX = process.execPath;
    assert.equal(findBrowser(machine, "firefox"), process.execPath);
    machine.env.CHROMIUM = "/no/such/file";
    assert.throws(() => plan(machine), {
      message: "Correct or unset CHROMIUM: there is no file /no/such/file.",
    });
  });

  test("says what it will install before it does", (t) => {
    const aptGet = `${LOGS}; [ $1 = update ] || echo '#!/bin/sh' > "$PATH/python3"`;
    const machine = machineOf(t, "debian", { ...EVERYTHING, python3: FAILS, "apt-get": aptGet });
    const { log, skipped } = setUp(machine);
    assert.deepEqual(log, [
      "Installing Python 3:",
      `  ${APT_UPDATE}`,
      `  ${APT_INSTALL} python3`,
      APT_UPDATE,
      "apt-get install -y -qq python3",
    ]);
    assert.deepEqual(skipped, {});
  });

  test("uses the WebKit driver's newer package name once apt's update has shown it", (t) => {
    const { Xvfb, ...commands } = {
      ...EVERYTHING,
      "apt-get": `${LOGS}; if [ $1 = update ]; then : > "$PATH/lists"; else : > "$PATH/Xvfb"; fi`,
      "apt-cache": '[ -e "$PATH/lists" ] && echo Package: $2',
    };
    const { log } = setUp(machineOf(t, "ubuntu", commands), "slow", NO_BROWSERS);
    assert.equal(log.at(-1), "apt-get install -y -qq webkitgtk-webdriver xvfb");
  });

  test("gets the old Firefox from conda-forge, into the cache, and once", (t) => {
    const withoutIt = { env: { OLD_FIREFOX: "" } };
    const machine = machineOf(t, "debian", { ...EVERYTHING, conda: "" }, withoutIt);
    const folder = join(machine.env.XDG_CACHE_HOME, `nqueens/firefox-${OLD_FIREFOX_VERSION}`);
    const source = `--override-channels --channel conda-forge firefox=${OLD_FIREFOX_VERSION}`;
    assert.deepEqual(plan(machine), [`conda create --yes --quiet --prefix ${folder} ${source}`]);

    const program = join(folder, "bin/FirefoxApp/firefox");
    mkdirSync(dirname(program), { recursive: true });
    appendFileSync(program, "");
    assert.deepEqual(plan(machine), []);
  });
});

describe("what only some tests need", NEEDS_A_SHELL, () => {
  const noPython = (aptGet) => ({ ...EVERYTHING, python3: FAILS, "apt-get": aptGet });
  const cases = [
    {
      when: "a compiler is only a stub",
      system: "macos",
      commands: { ...COMPILERS, "c++": FAILS },
      name: "a C++ compiler",
      reason: /^Install a C\+\+ compiler \(xcode-select --install\), then try again\.$/,
    },
    {
      when: "nothing can get the old Firefox",
      env: { OLD_FIREFOX: "" },
      commands: EVERYTHING,
      name: OLD_FIREFOX,
      reason: /^Install Firefox \d+ \(set OLD_FIREFOX .+ micromamba or conda/,
    },
    {
      when: "nothing can get Python 2",
      env: { PYTHON2: "" },
      commands: EVERYTHING,
      name: PYTHON_2,
      reason: /^Install Python 2 \(set PYTHON2 .+ micromamba or conda/,
    },
    {
      when: "an install fails",
      commands: noPython(FAILS),
      name: "Python 3",
      reason: /^Install Python 3 yourself, then try again: ".+ install .+ python3" failed\.$/,
    },
    {
      when: "an install does not help",
      commands: noPython(""),
      name: "Python 3",
      reason: /^Put Python 3 on the PATH, then try again\.$/,
    },
  ];
  for (const { when, system = "debian", commands, env, name, reason } of cases) {
    test(`is skipped with the reason, but stops CI, where ${when}`, (t) => {
      const { skipped } = setUp(machineOf(t, system, commands, { env }));
      assert.deepEqual(Object.keys(skipped), [name]);
      assert.match(skipped[name], reason);

      const inCi = machineOf(t, system, commands, { env: { ...env, CI: "true" } });
      assert.throws(() => setUp(inCi), { message: reason });
    });
  }

  test("is never skipped by .ci/run", () => {
    assert.match(readText(".ci/run"), /^export CI=true$/m);
  });

  test("is skipped, but stops CI, where a browser will not start", (t) => {
    const clone = freshClone(t);
    symlinkSync(join(ROOT, "node_modules"), join(clone, "node_modules"));
    const broken = { chromium: FAILS, firefox: FAILS, Xvfb: FAILS };
    const { env } = machineOf(t, "debian", { ...EVERYTHING, ...broken, cargo: FAILS });

    const inCi = runScript(clone, { ...env, CI: "true" }, "scripts/setup/index.js", "test");
    assert.match(inCi.stderr, /^Repair Chromium, .+ would not start .+\n$/);
    assert.equal(inCi.status, 1);

    function skipsOf(goal) {
      assert.equal(runScript(clone, env, "scripts/setup/index.js", goal).status, 0);
      return runScript(clone, env, "scripts/test/index.js", goal).stdout;
    }
    const inTest = skipsOf("test");
    assert.match(inTest, /Skipped the tests that need Chromium\.\n +Repair Chromium/);
    assert.doesNotMatch(inTest, /Firefox|WebKit/);
    assert.match(
      skipsOf("slow"),
      /Skipped the tests that need WebKit\.\n +Repair WebKit, .+Xvfb stopped/,
    );
  });
});
