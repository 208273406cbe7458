// Made-up machines, whose PATH holds only stand-in commands. Each is the body of a shell script.

import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { folderOf } from "./files.js";

export const FAILS = "exit 1";
export const LOGS = 'echo "$0" "$@" >> "$PATH/log"';

export const RUST = { rustc: "echo /", rustup: "", "clippy-driver": "", rustfmt: "" };
export const COMPILERS = { ...RUST, python3: "", "c++": "", javac: "", java: "" };
export const EVERYTHING = {
  ...COMPILERS,
  chromium: "",
  firefox: "",
  WebKitWebDriver: "",
  Xvfb: "",
  dpkg: "",
};

export const NEEDS_A_SHELL = {
  skip: process.platform === "win32" && "the stand-ins are shell scripts",
};

/** It is root's, with no terminal, and has the old Firefox and Python 2, unless told otherwise. */
export function machineOf(t, system, commands, { env, ...options } = {}) {
  const scripts = Object.entries(commands).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`]);
  const PATH = folderOf(t, { ...Object.fromEntries(scripts), log: "" });
  symlinkSync("/usr/bin/env", join(PATH, "env"));
  return {
    system,
    isRoot: true,
    hasTerminal: false,
    env: {
      PATH,
      XDG_CACHE_HOME: PATH,
      OLD_FIREFOX: process.execPath,
      PYTHON2: process.execPath,
      ...env,
    },
    ...options,
  };
}
