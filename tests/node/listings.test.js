// The three programs of the Search view, run for real.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { solutions } from "../../dist/nqueens.js";
import { readListing } from "../../www/listings/listing.js";

const cwd = mkdtempSync(join(tmpdir(), "nqueens-listings-"));
after(() => rmSync(cwd, { recursive: true }));

// Warnings are errors, which lints each listing in its own language.
const COMMANDS = {
  "sets.py": [["python3", "-Werror", "sets.py"]],
  "arrays.cpp": [["c++", "-Wall", "-Wextra", "-Werror", "-o", "arrays", "arrays.cpp"], ["./arrays"]],
  "bitmasks.rs": [["clippy-driver", "-Dwarnings", "bitmasks.rs"], ["./bitmasks"]],
};

for (const [name, commands] of Object.entries(COMMANDS)) {
  test(`${name}, as copied from the page, prints the engine's solutions`, () => {
    const source = readFileSync(new URL(`../../www/listings/${name}`, import.meta.url), "utf8");
    for (const n of [1, 3, 6, 8]) {
      const { program } = readListing(source, n);
      assert.doesNotMatch(program, /@/);
      writeFileSync(join(cwd, name), program);
      const output = commands.map(([command, ...args]) => execFileSync(command, args, { cwd, encoding: "utf8" }));
      assert.equal(output.at(-1), [...solutions(n)].map((board) => `${board.join(" ")}\n`).join(""));
    }
  });
}
