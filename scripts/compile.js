// Compiles the Rust engine to wasm, and writes its JavaScript glue to target/glue.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { outputOf, thisMachine } from "./machine.js";
import { ROOT, run } from "./run.js";

export const TARGET = "wasm32-unknown-unknown";

const CARGO_OPTIONS = ["--locked", "--target-dir", "target"];
const COMPILED = join(ROOT, `target/${TARGET}/release/nqueens.wasm`);
const GLUE = join(ROOT, "target/glue");
const OPTIMIZED = join(GLUE, "small.wasm");
const ZIPPED = join(GLUE, "small.wasm.gz");
const INPUT_HASH = join(GLUE, "input.sha256");

/** Panic messages name source files. These flags take the builder's folders out of the names. */
function remapFlags() {
  const cargoHome = resolve(ROOT, process.env.CARGO_HOME || join(homedir(), ".cargo"));
  return [
    `--remap-path-prefix=${resolve(ROOT)}=.`,
    `--remap-path-prefix=${cargoHome}=cargo`,
    `--remap-path-prefix=${outputOf(thisMachine(), ["rustc", "--print", "sysroot"])}=rust`,
  ];
}

/**
 * Cargo adds flags given with `--config` to those of .cargo/config.toml, but lets
 * RUSTFLAGS replace both. RUSTFLAGS is meant for the host, so the wasm goes without.
 */
function runCargo() {
  const { RUSTFLAGS, CARGO_ENCODED_RUSTFLAGS, ...env } = process.env;
  if (RUSTFLAGS || CARGO_ENCODED_RUSTFLAGS) {
    console.error(
      "The wasm is built without RUSTFLAGS. To add flags, set CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS.",
    );
  }
  const config = `target.${TARGET}.rustflags=${JSON.stringify(remapFlags())}`;
  // Cargo optimizes across crates only if it builds no rlib beside the wasm.
  const library = ["--lib", "--crate-type", "cdylib", "--target", TARGET];
  run("cargo", ["rustc", "--release", ...library, "--config", config, ...CARGO_OPTIONS], { env });
}

/** A hash of all that the glue and the optimized wasm depend on. The lock files hold the tools' versions. */
function hashInputs() {
  const hash = createHash("sha256");
  for (const path of [
    COMPILED,
    "Cargo.lock",
    "package-lock.json",
    "scripts/glue/src/main.rs",
    "scripts/compile.js",
  ]) {
    hash.update(readFileSync(resolve(ROOT, path)));
  }
  return hash.digest("hex");
}

/** The optimized wasm, as it is and zipped. */
export async function compileEngine() {
  runCargo();
  const hash = hashInputs();
  const isFresh =
    existsSync(ZIPPED) && existsSync(INPUT_HASH) && readFileSync(INPUT_HASH, "utf8") === hash;
  if (!isFresh) {
    rmSync(INPUT_HASH, { force: true });
    run("cargo", ["run", "--quiet", "--package", "glue", ...CARGO_OPTIONS, "--", COMPILED, GLUE]);
    run("wasm-opt", [
      "-O3",
      "--strip-debug",
      "--strip-producers",
      join(GLUE, "nqueens_bg.wasm"),
      "-o",
      OPTIMIZED,
    ]);
    writeFileSync(ZIPPED, gzipSync(readFileSync(OPTIMIZED), { level: 9 }));
    writeFileSync(INPUT_HASH, hash);
  }
  return { wasm: readFileSync(OPTIMIZED), zipped: readFileSync(ZIPPED) };
}
