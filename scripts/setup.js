// Installs what a fresh clone lacks: the npm packages and Rust's wasm target.

import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./run.js";

const TARGET = "wasm32-unknown-unknown";

/** @param {string} path */
const modified = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm rewrites the lock file just after installing, hence the margin.
if (
  !modified("node_modules/esbuild") ||
  modified("package-lock.json") > modified("node_modules/.package-lock.json") + 5000
) {
  // Without --ignore-scripts this would run `prepare`, which is this build.
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--no-dry-run", "--no-global"]);
}

const rustc = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
if (rustc.error) {
  console.error("Building N-Queens needs Rust. Install it from https://rustup.rs and try again.");
  process.exit(1);
}
if (!existsSync(rustc.stdout.trim())) run("rustup", ["target", "add", TARGET]);
