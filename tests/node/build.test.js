// What the build makes, and what the project claims about it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as library from "../../dist/nqueens.js";
import { ROOT, readManifest } from "../../scripts/run.js";
import { folderOf, readText } from "./files.js";

const WASM = "target/glue/small.wasm";

/** Runs JavaScript in the project's folder, and gives what it prints. */
function runModule(source, variables) {
  const args = ["--throw-deprecation", "--input-type=module", "--eval", source];
  const env = { ...process.env, ...variables };
  return execFileSync(process.execPath, args, { cwd: ROOT, env, encoding: "utf8", stdio: "pipe" });
}

/** The text of one section of docs/api.md. */
function apiSection(heading) {
  const sections = readText("docs/api.md").split(/^## /m);
  return sections.find((section) => section.startsWith(`${heading}\n`));
}

/** The first group of each match, sorted. */
function capturesIn(text, pattern) {
  return [...text.matchAll(pattern)].map(([, capture]) => capture).sort();
}

test("the page is at most 400,000 bytes gzipped", () => {
  const { length } = gzipSync(readText("dist/index.html"));
  assert.ok(length <= 400_000, `it is ${length} bytes`);
});

test("the wasm names none of the builder's folders", () => {
  const wasm = readText(WASM);
  assert.ok(wasm.includes(".rs"), "its source paths can be read");
  const folders = [ROOT, homedir(), process.env.CARGO_HOME, process.env.RUSTUP_HOME];
  // A home folder of "/" is in every path.
  for (const folder of folders.filter((folder) => folder?.length > 1)) {
    assert.ok(!wasm.includes(join(folder, sep)), folder);
  }
});

test("a second build leaves the wasm as it is, even with RUSTFLAGS set", () => {
  const modifiedAt = () => statSync(join(ROOT, WASM)).mtimeMs;
  const before = modifiedAt();
  const compile = 'import { compileEngine } from "./scripts/build/wasm.js"; compileEngine();';
  const flags = "-Copt-level=1";
  for (const variables of [{}, { RUSTFLAGS: flags }, { CARGO_ENCODED_RUSTFLAGS: flags }]) {
    runModule(compile, variables);
    assert.equal(modifiedAt(), before, JSON.stringify(variables));
  }
});

test("the page and the README give the browser versions of package.json", () => {
  const { minimumBrowsers } = readManifest(ROOT);
  const promised = Object.entries(minimumBrowsers).map(([name, version]) => `${name} ${version}`);
  for (const path of ["dist/index.html", "README.md"]) {
    const stated = readText(path).match(/(Chrome|Firefox|Safari) \d+(\.\d+)*/g);
    assert.deepEqual(new Set(stated), new Set(promised), path);
  }
});

test("the API page names exactly the library's functions", () => {
  const documented = capturesIn(apiSection("JavaScript"), /^\| `(\w+)\(\w/gm);
  assert.deepEqual(documented, Object.keys(library).sort());
});

test("the API page names exactly what the crate makes public", () => {
  const source = readText("src/lib.rs").replace(/^#\[doc\(hidden\)\]\n.+/gm, "");
  const declarations = source.match(/^pub (use|mod) [^;]+;/gm).join("");
  const publicNames = capturesIn(declarations, /(\w+)[,;}]/g);
  const table = apiSection("Rust").match(/^\|.+/gm).join("");
  assert.deepEqual(capturesIn(table, /`(\w+)`/g), publicNames);
});

test("on Windows too, arguments reach npm untouched by a shell", (t) => {
  const folder = folderOf(t, { "npm-cli.js": "console.log(process.argv[2])" });
  const source = `
    import { run } from "./scripts/run.js";
    Object.defineProperty(process, "platform", { value: "win32" });
    run("npm", ["two words & more"], { toStdout: true });`;
  const printed = runModule(source, { npm_execpath: join(folder, "npm-cli.js") });
  assert.equal(printed, "two words & more\n");
});

test("a checkout with autocrlf has the same bytes as any other", (t) => {
  const files = {
    "source.js": "one\ntwo\n",
    "tests/reference/pastes/windows.txt": "one\r\ntwo\r\n",
    "tests/reference/other-pastes/windows.txt": "one\r\ntwo\r\n",
  };
  const cwd = folderOf(t, { ...files, ".gitattributes": readText(".gitattributes") });
  // A git hook that runs the tests sets variables that point at this project's own repository.
  const git = (...args) => execFileSync("git", args, { cwd, env: { PATH: process.env.PATH } });
  git("init", "--quiet");
  git("add", ".");
  git("-c", "core.autocrlf=true", "checkout-index", "--all", "--prefix=checkout/");
  for (const [path, text] of Object.entries(files)) {
    assert.equal(readFileSync(join(cwd, "checkout", path), "utf8"), text, path);
  }
});

test("the lock file names no registry, so that any mirror serves", () => {
  assert.ok(!readText("package-lock.json").includes('"resolved"'));
});
