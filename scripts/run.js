// Starts the programs that the other scripts need, never through a shell.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The project's folder. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The package.json in a folder. @param {string} folder */
export const readManifest = (folder) =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The npm package of each tool. */
const PACKAGES = new Map([
  ["biome", "@biomejs/biome"],
  ["playwright-core", "playwright-core"],
  ["tsc", "typescript"],
  ["wasm-opt", "binaryen"],
]);

/**
 * The program and arguments that start a command. On Windows, npm and the tools
 * that it installs are batch files, which need a shell; their scripts need only Node.
 * @param {string} command
 * @param {string[]} args
 * @returns {[program: string, args: string[]]}
 */
export function commandLine(command, args) {
  const name = PACKAGES.get(command);
  if (name) {
    const folder = join(ROOT, "node_modules", name);
    return [process.execPath, [join(folder, readManifest(folder).bin[command]), ...args]];
  }
  if (command === "npm" && process.platform === "win32") {
    const { npm_execpath: running } = process.env;
    const bundled = join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
    return [process.execPath, [running?.endsWith("npm-cli.js") ? running : bundled, ...args]];
  }
  return [command, args];
}

/**
 * Runs a command in the project's folder, and exits if it fails. Its output goes
 * to stderr unless `loud`, because `npm pack --json` owns stdout during a build.
 * @param {string} command
 * @param {string[]} args
 * @param {{loud?: boolean, env?: NodeJS.ProcessEnv}} [options]
 */
export function run(command, args, { loud = false, env } = {}) {
  const { status, error } = spawnSync(...commandLine(command, args), {
    cwd: ROOT,
    env,
    stdio: ["ignore", loud ? 1 : 2, 2],
  });
  if (error) console.error(`Could not run ${command}: ${error.message}. Is it installed?`);
  if (status !== 0) process.exit(status ?? 1);
}
