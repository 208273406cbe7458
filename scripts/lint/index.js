// Formatters, linters and the type check. The build must have run: the types include its glue.

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT, run } from "../run.js";
import { wrongImports } from "./imports.js";

const files = readdirSync(join(ROOT, "www"), { recursive: true, encoding: "utf8" });
for (const file of files.filter((file) => file.endsWith(".js"))) {
  const source = readFileSync(join(ROOT, "www", file), "utf8");
  for (const to of wrongImports(file.replaceAll(sep, "/"), source)) {
    console.error(`www/${file} may not import ${to}: see the order in docs/architecture.md.`);
    process.exitCode = 1;
  }
}

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-Dwarnings"]);
run("cargo", ["clippy", "--locked", "--target", "wasm32-unknown-unknown", "--", "-Dwarnings"]);
run("biome", ["check", "--error-on-warnings"]);
run("tsc", ["--project", "www"]);
run("tsc", ["--project", "www/views/search/listings/languages"]);
run("tsc", ["--project", "scripts"]);
