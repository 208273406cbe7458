// What the build makes, and what the project claims about it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ROOT, readManifest } from "../../scripts/run.js";
import { folderOf } from "./files.js";

const WASM = "target/glue/small.wasm";
const read = (path, encoding = "utf8") => readFileSync(join(ROOT, path), encoding);

function runModule(source, variables) {
  const options = {
    cwd: ROOT,
    env: { ...process.env, ...variables },
    encoding: "utf8",
    stdio: "pipe",
  };
  return execFileSync(
    process.execPath,
    ["--throw-deprecation", "--input-type=module", "--eval", source],
    options,
  );
}

test("the page is at most 300,000 bytes gzipped", () => {
  const { length } = gzipSync(read("dist/index.html"));
  assert.ok(length <= 300_000, `it is ${length} bytes`);
});

test("the wasm names none of the builder's folders", () => {
  const wasm = read(WASM, "utf8");
  assert.ok(wasm.includes(".rs"), "its source paths can be read");
  for (const folder of [ROOT, homedir(), process.env.CARGO_HOME, process.env.RUSTUP_HOME]) {
    if (folder?.length > 1) assert.ok(!wasm.includes(join(folder, sep)), folder);
  }
});

test("a second build leaves the wasm as it is, even with RUSTFLAGS set", () => {
  const modified = () => statSync(join(ROOT, WASM)).mtimeMs;
  const before = modified();
  const compile = 'import { compileEngine } from "./scripts/compile.js"; compileEngine();';
  for (const variables of [
    {},
    { RUSTFLAGS: "-Copt-level=1" },
    { CARGO_ENCODED_RUSTFLAGS: "-Copt-level=1" },
  ]) {
    runModule(compile, variables);
    assert.equal(modified(), before, JSON.stringify(variables));
  }
});

test("the page and the README give the browser versions of package.json", () => {
  const browsers = Object.entries(readManifest(ROOT).minimumBrowsers).map((browser) =>
    browser.join(" "),
  );
  for (const path of ["dist/index.html", "README.md"]) {
    const stated = new Set(read(path).match(/(Chrome|Firefox|Safari) \d+(\.\d+)*/g));
    assert.deepEqual([...stated], browsers, path);
  }
});

test("on Windows too, arguments reach npm untouched by a shell", (t) => {
  const folder = folderOf(t, { "npm-cli.js": "console.log(process.argv[2])" });
  const source = `
    import { run } from "./scripts/run.js";
    Object.defineProperty(process, "platform", { value: "win32" });
    run("npm", ["two words & more"], { loud: true });`;
  assert.equal(
    runModule(source, { npm_execpath: join(folder, "npm-cli.js") }),
    "two words & more\n",
  );
});

test("the lock file names no registry, so that any mirror serves", () => {
  assert.ok(!read("package-lock.json").includes('"resolved"'));
});

test("the documented git install has the option that npm 12 demands", () => {
  assert.match(read("docs/api.md"), /`npm install --allow-git=root git\+/);
});

test("the workflow's actions are versions that run on Node 24", () => {
  const firstVersions = {
    checkout: 5,
    "setup-node": 5,
    "upload-pages-artifact": 5,
    "deploy-pages": 5,
  };
  const uses = [...read(".github/workflows/pages.yml").matchAll(/uses: actions\/(\S+)@v(\d+)/g)];
  assert.ok(uses.length > 0);
  for (const [use, action, version] of uses)
    assert.ok(Number(version) >= firstVersions[action], use);
});
