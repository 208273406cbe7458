// Every test: Rust, then JavaScript under Node, then, unless told `quick`, the page in browsers.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ROOT, run } from "../run.js";
import { environmentWith, loadSkipped } from "./skipped.js";

/** A browser, its page's workers and the test that drives them keep two cores busy. */
const CORES_FOR_A_BROWSER = 2;

/** Without one of these, `tests/browser` is skipped as a whole: nearly all of it needs them. */
const BROWSER_TESTS_NEED = ["Chromium", "fonts"];

const skipped = loadSkipped();

/**
 * @param {string} folder
 * @param {number} filesAtOnce
 */
function runTestsIn(folder, filesAtOnce) {
  const names = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".test.js"));
  const files = names.map((name) => `${folder}/${name}`);
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${filesAtOnce}`];
  run(process.execPath, [...options, ...files], { toStdout: true, env: environmentWith(skipped) });
}

function listSkipped() {
  for (const [name, reason] of Object.entries(skipped)) {
    const tests = BROWSER_TESTS_NEED.includes(name) ? "all browser tests, which" : "the tests that";
    console.log(`\nSkipped ${tests} need ${name}.\n  ${reason}`);
  }
}

// The list comes last, where it is seen, even if a test fails.
process.on("exit", listSkipped);

const cores = availableParallelism();
run("cargo", ["test", "--locked"], { toStdout: true });
runTestsIn("tests/node", cores);

const isQuick = process.argv[2] === "quick";
const canOpenPages = !BROWSER_TESTS_NEED.some((name) => name in skipped);
if (!isQuick && canOpenPages) {
  runTestsIn("tests/browser", Math.max(1, Math.floor(cores / CORES_FOR_A_BROWSER)));
}
