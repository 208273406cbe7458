// Formatters, linters and the type check. The build must have run: the types include its glue.

import { run } from "./run.js";

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-Dwarnings"]);
run("cargo", ["clippy", "--locked", "--target", "wasm32-unknown-unknown", "--", "-Dwarnings"]);
run("biome", ["check", "--error-on-warnings"]);
run("tsc", ["--project", "www"]);
run("tsc", ["--project", "www/views/search/listings/languages"]);
run("tsc", ["--project", "scripts"]);
