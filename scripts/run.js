import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The project's folder. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a command in the project's folder, and exits if it fails. Its output goes
 * to stderr unless `loud`, because `npm pack --json` owns stdout during a build.
 * @param {string} command
 * @param {string[]} args
 * @param {{loud?: boolean}} [options]
 */
export function run(command, args, { loud = false } = {}) {
  // On Windows, npm and the tools that it installs are batch files.
  const shell = process.platform === "win32" && command !== process.execPath;
  const { status, error } = spawnSync(command, args, { cwd: ROOT, shell, stdio: ["ignore", loud ? 1 : 2, 2] });
  if (error) console.error(`Could not run ${command}: ${error.message}. Is it installed?`);
  if (status !== 0) process.exit(status ?? 1);
}
