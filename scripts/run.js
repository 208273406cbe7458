// Starts the programs that the other scripts need, never through a shell.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The project's folder. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * The package.json in a folder.
 * @param {string} folder
 */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** The npm package of each tool. */
const PACKAGES = new Map([
  ["biome", "@biomejs/biome"],
  ["playwright-core", "playwright-core"],
  ["tsc", "typescript"],
  ["wasm-opt", "binaryen"],
]);

/** The script of the npm that is running, or else of the one that Windows' Node comes with. */
function npmScript() {
  const running = process.env.npm_execpath;
  if (running?.endsWith("npm-cli.js")) return running;
  return join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
}

/**
 * The program and arguments that start a command. On Windows, npm and the tools
 * that it installs are batch files, which need a shell; their scripts need only Node.
 * @param {string} command
 * @param {string[]} args
 * @returns {[program: string, args: string[]]}
 */
export function commandLine(command, args) {
  const packageName = PACKAGES.get(command);
  if (packageName) {
    const folder = join(ROOT, "node_modules", packageName);
    const script = join(folder, readManifest(folder).bin[command]);
    return [process.execPath, [script, ...args]];
  }
  if (command === "npm" && process.platform === "win32") {
    return [process.execPath, [npmScript(), ...args]];
  }
  return [command, args];
}

/**
 * Runs a command in the project's folder, and exits if it fails. Its output goes
 * to stderr unless `toStdout`, because `npm pack --json` owns stdout during a build.
 * @param {string} command
 * @param {string[]} args
 * @param {{toStdout?: boolean, env?: NodeJS.ProcessEnv}} [options]
 */
export function run(command, args, { toStdout = false, env } = {}) {
  const output = toStdout ? process.stdout : process.stderr;
  const { status, error } = spawnSync(...commandLine(command, args), {
    cwd: ROOT,
    env,
    stdio: ["ignore", output.fd, process.stderr.fd],
  });
  if (error) console.error(`Could not run ${command}: ${error.message}. Is it installed?`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * What was thrown, in words.
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
