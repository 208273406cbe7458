// Every test: Rust, then JavaScript under Node, then the page in browsers.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./run.js";

/** @param {string} folder */
const testsIn = (folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => `${folder}/${name}`);

run("cargo", ["test", "--locked"], { loud: true });
const files = [...testsIn("tests/node"), ...testsIn("tests/browser")];
run(process.execPath, ["--test", "--test-reporter=spec", ...files], { loud: true });
