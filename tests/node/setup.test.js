// The set-up's decisions, on made-up machines whose PATH holds only stand-in commands.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { install, planSteps } from "../../scripts/install.js";
import { findBrowser, systemOf } from "../../scripts/machine.js";
import { findMissing } from "../../scripts/needs.js";
import { ROOT, readManifest } from "../../scripts/run.js";
import { folderOf } from "./files.js";

// Each command is the body of a shell script.
const RUST = { rustc: "echo /", rustup: "", "clippy-driver": "", rustfmt: "" };
const COMPILERS = { ...RUST, python3: "", "c++": "" };
const BROWSERS = {
  chromium: "",
  firefox: "",
  WebKitWebDriver: "",
  Xvfb: "",
  "fc-list": "echo DejaVu",
};
const EVERYTHING = { ...COMPILERS, ...BROWSERS };
const FAILS = "exit 1";
const LOGS = 'echo "$0" "$@" >> "$PATH/log"';

const NO_BROWSERS = { hasPackages: true, hasBrowser: () => false };
const APT_UPDATE = "apt-get update -qq";
const APT_INSTALL = "env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq";
const DOWNLOAD = "playwright-core install --no-shell";

function machineOf(t, system, commands, { isRoot = true, hasTerminal = false } = {}) {
  const scripts = Object.entries(commands).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`]);
  const PATH = folderOf(t, { ...Object.fromEntries(scripts), log: "" });
  symlinkSync("/usr/bin/env", join(PATH, "env"));
  return { system, isRoot, hasTerminal, env: { PATH } };
}

function plan(machine, goal = "test", downloads = NO_BROWSERS) {
  return planSteps(findMissing(goal, machine, downloads), machine).map(({ command }) =>
    command.join(" "),
  );
}

/** Installs what the tests need, and gives the announcement and the commands run, in order. */
function logOfInstall(machine) {
  const log = join(machine.env.PATH, "log");
  const announce = (message) => appendFileSync(log, `${message}\n`);
  install(() => findMissing("test", machine, NO_BROWSERS), machine, announce);
  return readFileSync(log, "utf8").replaceAll(`${machine.env.PATH}/`, "").trim().split("\n");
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

test("each npm script sets up for its own job before it builds", () => {
  const { scripts } = readManifest(ROOT);
  for (const [name, goal] of Object.entries({
    test: "test",
    "test:quick": "quick",
    lint: "lint",
  })) {
    assert.ok(scripts[name].startsWith(`node scripts/setup.js ${goal} && `), name);
  }
});

describe("the set-up", {
  skip: process.platform === "win32" && "the stand-ins are shell scripts",
}, () => {
  test("installs nothing where all is there", (t) => {
    assert.deepEqual(plan(machineOf(t, "debian", EVERYTHING, { isRoot: false })), []);
  });

  test("takes all from apt on Debian", (t) => {
    const packages =
      "python3 g++ chromium firefox-esr webkit2gtk-driver xvfb fontconfig fonts-dejavu-core";
    assert.deepEqual(plan(machineOf(t, "debian", RUST)), [
      APT_UPDATE,
      `${APT_INSTALL} ${packages}`,
    ]);
  });

  test("uses sudo if it needs no password or can ask for one, and otherwise names the packages", (t) => {
    const user = (sudo, hasTerminal) =>
      machineOf(
        t,
        "debian",
        { ...EVERYTHING, "c++": FAILS, ...sudo },
        { isRoot: false, hasTerminal },
      );
    const withSudo = [`sudo ${APT_UPDATE}`, `sudo ${APT_INSTALL} g++`];
    const message = 'Install a C++ compiler with "apt-get install g++" as root, then try again.';
    assert.deepEqual(plan(user({ sudo: "" }, false)), withSudo);
    assert.deepEqual(plan(user({ sudo: FAILS }, true)), withSudo);
    assert.throws(() => plan(user({ sudo: FAILS }, false)), { message });
    assert.throws(() => plan(user({}, true)), { message });
  });

  test("passes over Ubuntu's snaps for Playwright's browsers", (t) => {
    const snaps = {
      ...EVERYTHING,
      chromium: "exec /snap/bin/chromium",
      firefox: "exec /snap/bin/firefox",
    };
    assert.deepEqual(plan(machineOf(t, "ubuntu", snaps)), [
      `${DOWNLOAD} --with-deps chromium firefox`,
    ]);
    assert.deepEqual(plan(machineOf(t, "ubuntu", snaps, { isRoot: false })), [
      `${DOWNLOAD} chromium firefox`,
    ]);
    const withChrome = machineOf(t, "ubuntu", { ...snaps, "google-chrome": "" });
    assert.equal(findBrowser(withChrome, "chromium"), join(withChrome.env.PATH, "google-chrome"));
  });

  test("downloads Playwright's browsers on other systems, after Playwright itself, and only once", (t) => {
    const machine = machineOf(t, "linux", { ...COMPILERS, "fc-list": "echo DejaVu" });
    const [npm, download] = plan(machine, "test", { ...NO_BROWSERS, hasPackages: false });
    assert.match(npm, /^npm ci /);
    assert.equal(download, `${DOWNLOAD} chromium firefox webkit`);
    assert.deepEqual(plan(machine, "test", { hasPackages: true, hasBrowser: () => true }), []);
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
    assert.deepEqual(plan(windows), [`${DOWNLOAD} firefox webkit`]);
  });

  test("says what to install where a compiler is only a stub", (t) => {
    assert.throws(() => plan(machineOf(t, "macos", { ...COMPILERS, "c++": FAILS })), {
      message: "Install a C++ compiler (xcode-select --install), then try again.",
    });
    assert.throws(
      () => plan(machineOf(t, "windows", RUST)),
      /Install Python 3 \(.+\) and a C\+\+ compiler \(MinGW/,
    );
  });

  test("gets only what the job needs from rustup, and no browser for the quick tests", (t) => {
    const commands = { rustc: "echo /no/such/folder", python3: "", "c++": "" };
    const machine = machineOf(t, "debian", { ...commands, rustup: "" });
    const [target, clippy] = [
      "rustup target add wasm32-unknown-unknown",
      "rustup component add clippy",
    ];
    assert.deepEqual(plan(machine, "build"), [target]);
    assert.deepEqual(plan(machine, "quick"), [target, clippy]);
    assert.deepEqual(plan(machine, "lint"), [target, clippy, "rustup component add rustfmt"]);
    assert.throws(
      () => plan(machineOf(t, "debian", commands), "lint"),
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
    assert.deepEqual(
      logOfInstall(machineOf(t, "debian", { ...EVERYTHING, python3: FAILS, "apt-get": aptGet })),
      [
        "Installing Python 3:",
        `  ${APT_UPDATE}`,
        `  ${APT_INSTALL} python3`,
        APT_UPDATE,
        "apt-get install -y -qq python3",
      ],
    );
  });

  test("uses the WebKit driver's newer package name once apt's update has shown it", (t) => {
    const { Xvfb, ...commands } = {
      ...EVERYTHING,
      "apt-get": `${LOGS}; if [ $1 = update ]; then : > "$PATH/lists"; else : > "$PATH/Xvfb"; fi`,
      "apt-cache": '[ -e "$PATH/lists" ] && echo Package: $2',
    };
    assert.equal(
      logOfInstall(machineOf(t, "ubuntu", commands)).at(-1),
      "apt-get install -y -qq webkitgtk-webdriver xvfb",
    );
  });

  test("names an install that failed, or that did not help", (t) => {
    const withAptGet = (body) =>
      machineOf(t, "debian", { ...EVERYTHING, python3: FAILS, "apt-get": body });
    assert.throws(() => logOfInstall(withAptGet(FAILS)), {
      message: `Install Python 3 yourself, then try again: "${APT_INSTALL} python3" failed.`,
    });
    assert.throws(() => logOfInstall(withAptGet("")), {
      message: "Put Python 3 on the PATH, then try again.",
    });
  });

  test("stops with one sentence without Rust, or with a browser that will not start", (t) => {
    function complaintOf(commands) {
      const { env } = machineOf(t, "debian", commands);
      const options = {
        cwd: ROOT,
        env: { ...env, PLAYWRIGHT_BROWSERS_PATH: env.PATH },
        encoding: "utf8",
      };
      const { status, stderr } = spawnSync(process.execPath, ["scripts/setup.js", "test"], options);
      assert.equal(status, 1);
      return stderr;
    }
    assert.equal(complaintOf({}), "Install Rust from https://rustup.rs, then try again.\n");
    assert.match(
      complaintOf({ ...EVERYTHING, chromium: FAILS }),
      /^Repair Chromium, .+ would not start .+\n$/,
    );
  });
});

test("the set-up loads in a fresh clone, where no package is installed", (t) => {
  const clone = folderOf(t, {});
  for (const path of ["scripts", "package.json"])
    cpSync(join(ROOT, path), join(clone, path), { recursive: true });
  // With nothing on the PATH, it gets as far as naming what is missing.
  const { stderr } = spawnSync(process.execPath, ["scripts/setup.js"], {
    cwd: clone,
    env: { PATH: "" },
    encoding: "utf8",
  });
  assert.match(stderr, /rustup/);
  assert.doesNotMatch(stderr, /Cannot find (package|module)/);
});
