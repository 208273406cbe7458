// The Python listings, traced as they really run, against the steps and values that the page shows.
// `listings.test.js` holds the other languages to Python's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as engine from "#glue";
import { readLanguages, readProgram } from "../../scripts/listings.js";
import { withEdits } from "../../scripts/listings-source.js";
import { listings, runAll, withStatements } from "./listings-runner.js";

engine.initSync({ module: readFileSync(new URL("../../target/glue/small.wasm", import.meta.url)) });
const PYTHON = readLanguages().find(({ id }) => id === "python");

/** Every frame of a search, after the empty board. */
function* frames(n, listing, bug) {
  for (let step = 1, isLast = false; !isLast; step++) {
    const to = { by: { steps: 1, coarse: false, pause: false } };
    const job = engine.search(n, bug, { from: step - 1, to, listing });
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

const TRACE = `
import json, sys
def trace(kind):
    values = {k: v for k, v in sys._getframe(1).f_locals.items() if type(v) is int}
    for name in ("cols", "diags", "antis"):
        table = globals().get(name)
        if table is not None:
            values[name] = sorted(table) if type(table) is set else list(map(int, table))
    print(json.dumps(dict(values, kind=kind, queens=queens)))
`;

/** The variables at each step, as the real program prints them from its tagged lines. */
function traced(program, n, edits = {}) {
  const lines = withEdits(readProgram(PYTHON, program), edits, PYTHON.comment);
  const kinds = { call: "place", solution: "solution", reject: "reject" };
  const lastRemove = lines.findLast(({ tags }) => tags.includes("remove"));
  const text = withStatements(lines, n, {
    before: ({ tags }) => (kinds[tags[0]] ? [`trace("${kinds[tags[0]]}")`] : []),
    after: (line) => (line === lastRemove ? ['trace("remove")'] : []),
  });
  const output = runAll(PYTHON, { traced: TRACE + text }).traced.split("\n");
  return output.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
}

for (const program of ["scan", "sets", "arrays"]) {
  test(`${program} holds, at each step, the values that the page shows`, () => {
    assert.deepEqual([...frames(6, program)].map(shownValues), traced(program, 6));
  });
}

for (const [bug, { edits }] of Object.entries(listings.BUGS)) {
  test(`sets, really changed to ${bug}, takes the engine's steps with its values`, () => {
    for (const n of [2, 4, 5])
      assert.deepEqual([...frames(n, "sets", bug)].map(shownValues), traced("sets", n, edits));
  });
}
