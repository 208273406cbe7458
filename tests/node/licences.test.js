// The licence notices in the files that are shipped.

import assert from "node:assert/strict";
import { test } from "node:test";
import { noticesOf, packagesOf } from "../../scripts/build/licences.js";
import { folderOf, readText } from "./files.js";

const BUNDLED_PACKAGES = {
  "dist/index.html": ["d3-hierarchy", "fflate", "lit-html", "uqr", "valibot"],
  "dist/nqueens.js": ["fflate"],
};
/** Two that the engine uses itself, and two that only those use. */
const SOME_LINKED_CRATES = ["serde-wasm-bindgen", "wide", "serde_core", "cfg-if"];
/** A macro, a tool of the build and a tool of the tests. */
const SOME_UNLINKED_CRATES = ["serde_derive", "wasm-bindgen-cli-support", "proptest"];

const crateVersion = (name) =>
  new RegExp(`name = "${name}"\\nversion = "(.+)"`).exec(readText("Cargo.lock"))[1];
const wordsOf = (text) => text.trim().replace(/\s+/g, " ");

for (const [path, packages] of Object.entries(BUNDLED_PACKAGES)) {
  const text = wordsOf(readText(path));

  test(`${path} has the notices of the crates in the wasm, and of no others`, () => {
    const names = (crate) => text.includes(` ${crate} ${crateVersion(crate)} (`);
    assert.deepEqual(SOME_LINKED_CRATES.filter(names), SOME_LINKED_CRATES);
    assert.deepEqual(SOME_UNLINKED_CRATES.filter(names), []);
    const notice = /serde-wasm-bindgen \S+ \(MIT\) [^=]*Copyright[^=]*Permission is hereby granted/;
    assert.ok(notice.test(text));
  });

  test(`${path} has the whole licence of each npm package in it, and names no others`, () => {
    const locked = Object.entries(JSON.parse(readText("package-lock.json")).packages);
    const named = locked
      .map(([folder, { version }]) => ({ name: folder.replace("node_modules/", ""), version }))
      .filter(({ name, version }) => text.includes(` ${name} ${version} (`))
      .map(({ name }) => name);
    assert.deepEqual(named, packages);
    for (const name of packages) {
      const file = name === "valibot" ? "LICENSE.md" : "LICENSE";
      assert.ok(text.includes(wordsOf(readText(`node_modules/${name}/${file}`))), name);
    }
  });
}

test("a file belongs to the innermost package round it, with or without a scope", () => {
  const files = [
    "www/main.js",
    "node_modules/@types/jsdom/base.d.ts",
    "node_modules/@types/jsdom/node_modules/entities/dist/index.js",
  ];
  const names = packagesOf(files).map(({ name }) => name);
  assert.deepEqual(names, ["@types/jsdom", "entities"]);
});

test("the build stops at a dependency with no licence, or one that would end a comment", (t) => {
  const noticesWith = (files) => noticesOf([{ name: "example", folder: folderOf(t, files) }]);
  assert.throws(() => noticesWith({ "README.md": "" }), /example has no licence file/);
  for (const LICENSE of ["a */ b", "a --> b"]) {
    assert.throws(() => noticesWith({ LICENSE }), /would end its comment/);
  }
});
