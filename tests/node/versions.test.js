// The version of the project, and those of Node that it runs on.

import assert from "node:assert/strict";
import { test } from "node:test";
import semver from "semver";
import { ROOT, readManifest } from "../../scripts/run.js";
import { readText } from "./files.js";

const { version, engines } = readManifest(ROOT);
const lock = JSON.parse(readText("package-lock.json"));

test("the package, the crate, their lock files and the install command have one version", () => {
  assert.equal(lock.version, version);
  const patterns = {
    "Cargo.toml": /name = "nqueens"\nversion = "(.+)"/,
    "Cargo.lock": /name = "nqueens"\nversion = "(.+)"/,
    "docs/api.md": /nqueens-(.+)\.tgz/,
  };
  for (const [path, pattern] of Object.entries(patterns)) {
    assert.equal(pattern.exec(readText(path))[1], version, path);
  }
});

test("each part of the changelog is headed by a version, from this one down", () => {
  const headings = readText("docs/changelog.md").match(/(?<=^## ).+/gm);
  assert.equal(headings[0], version);
  assert.deepEqual(headings, semver.rsort(headings.filter((heading) => semver.valid(heading))));
});

test("engines allows just the versions of Node that the README names", () => {
  const [, older, newer] = /Node (\d+\.\d+), (\d+\.\d+) or later/.exec(readText("README.md"));
  assert.equal(engines.node, `^${older}.0 || >=${newer}.0`);
});

test("engines allows no version of Node that a dependency refuses", () => {
  // npm leaves out an optional package that does not suit the machine.
  const required = Object.entries(lock.packages).filter(([, { optional }]) => !optional);
  for (const [path, entry] of required) {
    const range = entry.engines?.node ?? "*";
    assert.ok(semver.subset(engines.node, range), `${path} needs Node ${range}`);
  }
});
