// Compiles the Rust engine to wasm, and writes its JavaScript glue to target/glue.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ROOT, run } from "../run.js";
import { outputOf, thisMachine } from "../setup/machine.js";

export const TARGET = "wasm32-unknown-unknown";

const CARGO_OPTIONS = ["--locked", "--target-dir", "target"];
const WASM_OPT_OPTIONS = [
  "-O3",
  // A browser compiles each function when it is first called, so huge ones hold up the first board.
  "--one-caller-inline-max-function-size=40",
  "--strip-debug",
  "--strip-producers",
];
const COMPILED = join(ROOT, `target/${TARGET}/release/nqueens.wasm`);
const GLUE = join(ROOT, "target/glue");
const BOUND = join(GLUE, "nqueens_bg.wasm");
const OPTIMIZED = join(GLUE, "small.wasm");
const INPUT_HASH = join(GLUE, "input.sha256");

/** All that the glue and the optimized wasm depend on. The lock files hold the tools' versions. */
const INPUTS = [
  COMPILED,
  "Cargo.lock",
  "package-lock.json",
  "scripts/build/glue/src/main.rs",
  "scripts/build/wasm.js",
];

/** Panic messages name source files. These flags take the builder's folders out of the names. */
function remapFlags() {
  const cargoHome = resolve(ROOT, process.env.CARGO_HOME || join(homedir(), ".cargo"));
  const sysroot = outputOf(thisMachine(), ["rustc", "--print", "sysroot"]);
  return [
    `--remap-path-prefix=${resolve(ROOT)}=.`,
    `--remap-path-prefix=${cargoHome}=cargo`,
    `--remap-path-prefix=${sysroot}=rust`,
  ];
}

/**
 * Cargo adds flags given with `--config` to those of .cargo/config.toml, but lets
 * RUSTFLAGS replace both. RUSTFLAGS is meant for the host, so the wasm goes without.
 */
function compileRust() {
  const { RUSTFLAGS, CARGO_ENCODED_RUSTFLAGS, ...env } = process.env;
  if (RUSTFLAGS || CARGO_ENCODED_RUSTFLAGS) {
    const variable = "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS";
    console.error(`The wasm is built without RUSTFLAGS. To add flags, set ${variable}.`);
  }
  const config = `target.${TARGET}.rustflags=${JSON.stringify(remapFlags())}`;
  // Cargo optimizes across crates only if it builds no rlib beside the wasm.
  const library = ["--lib", "--crate-type", "cdylib", "--target", TARGET];
  run("cargo", ["rustc", "--release", ...library, "--config", config, ...CARGO_OPTIONS], { env });
}

function hashInputs() {
  const hash = createHash("sha256");
  for (const path of INPUTS) hash.update(readFileSync(resolve(ROOT, path)));
  return hash.digest("hex");
}

/** @param {string} hash */
function wasBuiltFrom(hash) {
  const isBuilt = existsSync(OPTIMIZED) && existsSync(INPUT_HASH);
  return isBuilt && readFileSync(INPUT_HASH, "utf8") === hash;
}

/** The optimized wasm. */
export function compileEngine() {
  compileRust();
  const hash = hashInputs();
  if (!wasBuiltFrom(hash)) {
    // So that a build that is stopped halfway does not pass for a whole one.
    rmSync(INPUT_HASH, { force: true });
    run("cargo", ["run", "--quiet", "--package", "glue", ...CARGO_OPTIONS, "--", COMPILED, GLUE]);
    run("wasm-opt", [...WASM_OPT_OPTIONS, BOUND, "-o", OPTIMIZED]);
    writeFileSync(INPUT_HASH, hash);
  }
  return readFileSync(OPTIMIZED);
}
