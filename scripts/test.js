// Every test: Rust, then JavaScript under Node, then, unless told `quick`, the page in browsers.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ROOT, run } from "./run.js";

/** A browser, its page's workers and the test that drives them keep two cores busy. */
const CORES_FOR_A_BROWSER = 2;

/** @param {string} folder @param {number} filesAtOnce */
function runTestsIn(folder, filesAtOnce) {
  const files = readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => `${folder}/${name}`);
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${filesAtOnce}`];
  run(process.execPath, [...options, ...files], { loud: true });
}

const cores = availableParallelism();
run("cargo", ["test", "--locked"], { loud: true });
runTestsIn("tests/node", cores);
if (process.argv[2] !== "quick")
  runTestsIn("tests/browser", Math.max(1, Math.floor(cores / CORES_FOR_A_BROWSER)));
