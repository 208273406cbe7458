// The programs of the Backtracking view, run for real: their output, their variables and their bugs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import * as engine from "#glue";
import { checkAnswer, solutions } from "../../dist/nqueens.js";
import { readListing } from "../../www/views/search/listings/listing.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const source = (name) => `${read(`www/views/search/listings/${name}`)}`;
const BUGS = JSON.parse(source("bugs.json"));
engine.initSync({ module: read("target/glue/small.wasm") });

const cwd = mkdtempSync(join(tmpdir(), "nqueens-listings-"));
after(() => rmSync(cwd, { recursive: true }));

// Warnings are errors, which lints each listing in its own language.
const COMMANDS = {
  "scan.py": [["python3", "-Werror", "scan.py"]],
  "sets.py": [["python3", "-Werror", "sets.py"]],
  "arrays.cpp": [
    ["c++", "-Wall", "-Wextra", "-Werror", "-o", "arrays", "arrays.cpp"],
    ["./arrays"],
  ],
  "bitmasks.rs": [["clippy-driver", "-Dwarnings", "bitmasks.rs"], ["./bitmasks"]],
};

function run(name, program) {
  writeFileSync(join(cwd, name), program);
  const options = { cwd, encoding: "utf8", maxBuffer: 2 ** 28 };
  return COMMANDS[name].map(([command, ...args]) => execFileSync(command, args, options)).at(-1);
}

/** Every frame of a search, after the empty board. */
function* frames(n, listing, bug) {
  for (let step = 1, isLast = false; !isLast; step++) {
    const job = engine.search(n, bug, {
      from: step - 1,
      to: { by: { steps: 1, coarse: false, pause: false } },
      listing,
    });
    const [frame] = job.run(Number.POSITIVE_INFINITY);
    job.free();
    isLast = frame.isLast;
    if (frame.step === step) yield frame;
  }
}

/** What the page shows under the listing, by variable. */
function shownValues({ kind, variables: { listing, numbers, queens, tables } }) {
  const contents = ({ entries }) =>
    listing === "sets"
      ? entries.map(({ label }) => label).sort((a, b) => a - b)
      : entries.map(({ isSet }) => +isSet);
  return {
    kind,
    ...Object.fromEntries([...numbers, ...tables.map((table) => [table.name, contents(table)])]),
    queens,
  };
}

const PYTHON_TRACE = `
import json, sys
def trace(kind):
  frame = sys._getframe(1)
  values = {k: v for k, v in frame.f_locals.items() if type(v) is int}
  values.update({k: sorted(v) for k, v in globals().items() if type(v) is set})
  print(json.dumps(dict(values, kind=kind, queens=queens)))
`;
const CPP_TRACE = `
#include <iostream>
#include <vector>
template <class T> void list(const char* name, const T& values) {
  std::cout << ",\\"" << name << "\\":[";
  for (unsigned i = 0; i < values.size(); i++) std::cout << (i ? "," : "") << values[i];
  std::cout << "]";
}
#define NUMBER(name) std::cout << ",\\"" #name "\\":" << name;
#define TRACE(kind, numbers) { std::cout << "{\\"kind\\":\\"" kind "\\""; NUMBER(row) numbers \\
  list("cols", cols); list("diags", diags); list("antis", antis); list("queens", queens); std::cout << "}\\n"; }
`;
const RUST_TRACE = `
fn bits(word: u32) -> Vec<u32> { (0..N).map(|bit| word >> bit & 1).collect() }
fn trace(kind: &str, more: String, row: usize, words: [u32; 3], queens: &Queens) {
  let [cols, diags, antis] = words.map(bits);
  println!(r#"{{"kind":"{kind}",{more}"row":{row},"cols":{cols:?},"diags":{diags:?},"antis":{antis:?},"queens":{queens:?}}}"#);
}
`;

/** For each language: a statement that prints the variables, and how a refusal and the printer are added. */
const TRACERS = {
  py: {
    statement: (kind) => `trace("${kind}")`,
    finish: (text) =>
      PYTHON_TRACE +
      text.replace(
        text.includes("return True") ? "return True" : "continue",
        'trace("reject"); $&',
      ),
  },
  cpp: {
    statement: (kind) =>
      kind === "solution"
        ? 'if (row == n) TRACE("solution", )'
        : `TRACE("${kind}", NUMBER(col) NUMBER(diag) NUMBER(anti))`,
    finish: (text) =>
      CPP_TRACE + text.replace("continue;", `{ ${TRACERS.cpp.statement("reject")} continue; }`),
  },
  rs: {
    statement(kind) {
      const col = kind === "reject" ? "" : '"col":{col},';
      const more =
        kind === "solution" ? "String::new()" : `format!(r#"${col}"free":{:?},"#, bits(free))`;
      const call = `trace("${kind}", ${more}, row, [cols, diags, antis], queens);`;
      return kind === "solution" ? `if row == N { ${call} }` : call;
    },
    finish: (text) =>
      text.replace("& !antis;", `$& ${TRACERS.rs.statement("reject")}`) + RUST_TRACE,
  },
};

/** The variables at each step, as the real program prints them from its marked lines. */
function traced(name, n, edits) {
  const { statement, finish } = TRACERS[name.split(".")[1]];
  const { lines } = readListing(source(name), n, edits);
  const lastRemove = lines.findLastIndex(({ tags }) => tags.includes("remove"));
  const texts = lines.map(({ text, tags }, i) => {
    const indent = /^ */.exec(text)[0];
    const before = tags.includes("call") ? "place" : tags.includes("solution") && "solution";
    return `${before ? `${indent}${statement(before)}\n` : ""}${text}${i === lastRemove ? `\n${indent}${statement("remove")}` : ""}`;
  });
  const output = run(name, finish(texts.join("\n"))).split("\n");
  return output.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
}

for (const name of Object.keys(COMMANDS)) {
  const [listing] = name.split(".");

  test(`${name}, as copied from the page, prints the engine's solutions`, () => {
    for (const n of [1, 3, 8]) {
      const { program, shown } = readListing(source(name), n);
      assert.doesNotMatch(program, /@/);
      assert.match(shown.map(({ text }) => text).join(), / choose.* explore.* unchoose/);
      assert.equal(
        run(name, program),
        [...solutions(n)].map((board) => `${board.join(" ")}\n`).join(""),
      );
    }
  });

  test(`${name} holds, at each marked line, the values that the page shows`, () => {
    let [shown, real] = [[...frames(6, listing)].map(shownValues), traced(name, 6)];
    if (listing === "bitmasks") {
      // It refuses all of a row's squares at once, on entering the call.
      const entries = new Map(
        real.filter(({ kind }) => kind === "reject").map((step) => [`${step.queens}`, step]),
      );
      for (const step of shown)
        if (step.kind === "reject") assert.deepEqual(step, entries.get(`${step.queens}`));
      [shown, real] = [shown, real].map((steps) => steps.filter(({ kind }) => kind !== "reject"));
    }
    assert.deepEqual(shown, real);
  });
}

for (const [bug, { edits }] of Object.entries(BUGS)) {
  test(`sets.py, really changed to ${bug}, takes the engine's steps, and the checker names the bug`, () => {
    assert.ok(readListing(source("sets.py"), 5, edits).shown.some(({ change }) => change));
    for (const n of [2, 4, 5])
      assert.deepEqual([...frames(n, "sets", bug)].map(shownValues), traced("sets.py", n, edits));
    for (const n of [5, 6]) {
      const { program } = readListing(source("sets.py"), n, edits);
      const output = run("sets.py", program.replace(/^for board[\s\S]*/m, "print(found)\n"));
      const { passed, causes } = checkAnswer(output, n);
      assert.ok(passed || causes.includes(bug), `n = ${n}: ${causes}`);
    }
  });
}
