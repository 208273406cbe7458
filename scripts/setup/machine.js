// What this computer is, and which programs it has. Nothing here changes it.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ROOT } from "../run.js";

/** @typedef {"debian" | "ubuntu" | "linux" | "macos" | "windows"} System */

/**
 * @typedef {object} Machine
 * @property {System} system `debian` and `ubuntu` include their derivatives.
 * @property {boolean} isRoot
 * @property {boolean} hasTerminal Whether sudo can ask for a password.
 * @property {NodeJS.ProcessEnv} env
 */

const OS_RELEASE = "/etc/os-release";

/**
 * @param {string} platform
 * @param {string} osRelease The text of /etc/os-release.
 * @returns {System}
 */
export function systemOf(platform, osRelease) {
  if (platform === "win32") return "windows";
  if (platform === "darwin") return "macos";
  if (/^ID(_LIKE)?=.*\bubuntu\b/m.test(osRelease)) return "ubuntu";
  if (/^ID(_LIKE)?=.*\bdebian\b/m.test(osRelease)) return "debian";
  return "linux";
}

/** @returns {Machine} */
export function thisMachine() {
  const osRelease = existsSync(OS_RELEASE) ? readFileSync(OS_RELEASE, "utf8") : "";
  return {
    system: systemOf(process.platform, osRelease),
    isRoot: process.getuid?.() === 0,
    hasTerminal: Boolean(process.stdin.isTTY),
    env: process.env,
  };
}

/** @param {Machine} machine */
export const hasApt = ({ system }) => system === "debian" || system === "ubuntu";

/** @param {Machine} machine */
export const isLinux = ({ system }) => system !== "macos" && system !== "windows";

/**
 * What a command prints, or undefined if it is missing or fails. Running a program is a
 * better test than finding it: macOS and Windows ship stubs for `c++` and `python3`.
 * @param {Machine} machine
 * @param {string[]} command The program, then its arguments.
 * @param {string} [input]
 */
export function outputOf({ env }, [program, ...args], input) {
  const { status, stdout } = spawnSync(program, args, {
    cwd: ROOT,
    env,
    input,
    encoding: "utf8",
  });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * @param {Machine} machine
 * @param {string[]} command The program, then its arguments.
 * @param {string} [input]
 */
export function succeeds(machine, command, input) {
  return outputOf(machine, command, input) !== undefined;
}

/**
 * The files with these names on the PATH.
 * @param {Machine} machine
 * @param {string[]} names
 */
export function findOnPath({ env, system }, names) {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const suffix = system === "windows" ? ".exe" : "";
  const paths = folders.flatMap((folder) => names.map((name) => join(folder, name + suffix)));
  return paths.filter(existsSync);
}

/**
 * @param {Machine} machine
 * @param {string} name
 */
export function isOnPath(machine, name) {
  return findOnPath(machine, [name]).length > 0;
}

/**
 * The file that an environment variable names, if it is set.
 * @param {Machine} machine
 * @param {string} variable
 */
export function fileChosenBy({ env }, variable) {
  const path = env[variable];
  if (!path) return undefined;
  if (!existsSync(path)) throw new Error(`Correct or unset ${variable}: there is no file ${path}.`);
  return path;
}

/**
 * Where the set-up puts the programs that it downloads. Every clone of the project shares it.
 * @param {Machine} machine
 */
export function cacheFolder({ env }) {
  return join(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "nqueens");
}
