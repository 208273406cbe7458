// `test/index.js [quick | test | slow]` runs those tests, once the set-up and the build have run.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ROOT, run } from "../run.js";
import { environmentWith, loadSkipped } from "./skipped.js";

/** Every test in these folders opens a page in Chromium. */
const CHROMIUM_FOLDERS = [join("tests", "browser"), join("tests", "slow", "sweeps")];

const skipped = loadSkipped();

/** @param {string} file */
function canRun(file) {
  return !("Chromium" in skipped && CHROMIUM_FOLDERS.some((folder) => file.startsWith(folder)));
}

/** @param {string} folder */
function runTestsIn(folder) {
  const paths = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  const tests = paths.filter((path) => path.endsWith(".test.js"));
  const files = tests.map((path) => join(folder, path)).filter(canRun);
  // Given no file, Node would run every test that it can find.
  if (files.length === 0) return;
  const options = [
    "--test",
    "--test-reporter=spec",
    `--test-concurrency=${availableParallelism()}`,
  ];
  run(process.execPath, [...options, ...files], { toStdout: true, env: environmentWith(skipped) });
}

function listSkipped() {
  for (const [name, reason] of Object.entries(skipped)) {
    console.log(`\nSkipped the tests that need ${name}.\n  ${reason}`);
  }
}

// The list comes last, where it is seen, even if a test fails.
process.on("exit", listSkipped);

const goal = process.argv[2];
if (goal === "slow") {
  runTestsIn("tests/slow");
} else {
  run("cargo", ["test", "--locked"], { toStdout: true });
  runTestsIn("tests/node");
  if (goal === "test") runTestsIn("tests/browser");
}
