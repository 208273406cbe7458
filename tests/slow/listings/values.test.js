// The Python listings, traced as they really run, against the steps and values that the page shows.
// `programs.test.js` holds the other languages to Python's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import * as engine from "#glue";
import { readProgram } from "../../../scripts/build/listings/index.js";
import { withEdits } from "../../../scripts/build/listings/source.js";
import { PROGRAMS } from "../../../www/views/search/programs.js";
import { readText } from "../../node/files.js";
import { listings } from "../../node/listings.js";
import { needsToolsOf, PYTHON, runAll } from "./runner.js";

engine.initSync({
  module: readFileSync(new URL("../../../target/glue/small.wasm", import.meta.url)),
});
const { BUGS, listingOf } = listings;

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

/** What the page shows of the program's variables, in the tracer's form. */
function shownValues({ kind, calls, walked, variables: { queens, matrix, tables } }, { keeps }) {
  const contents = ({ labels, set }) => (keeps === "sets" ? labels : set).toSorted((a, b) => a - b);
  return {
    kind,
    calls: calls.map(({ row, col }) => [row, col ?? null]),
    queens: queens ?? null,
    matrix: matrix ?? null,
    tables: Object.fromEntries(tables.map((table) => [table.name, contents(table)])),
    walked,
  };
}

/** For each n, the steps that the copied program takes. */
function traced(sizes, program, bug) {
  const lines = withEdits(readProgram(PYTHON, program), BUGS[bug]?.edits ?? {}, PYTHON.comment);
  const tags = lines.filter(({ change }) => change !== "removed").map((line) => line.tags);
  const tracer = readText("tests/slow/listings/trace.py");
  const scriptFor = (n) => {
    const text = listingOf(program, PYTHON.id, bug).program(n);
    return `${tracer}\ntrace(${JSON.stringify(text)}, ${JSON.stringify(tags)})`;
  };
  const outputs = runAll(PYTHON, Object.fromEntries(sizes.map((n) => [`n${n}`, scriptFor(n)])));
  return sizes.map((n) =>
    (outputs[`n${n}`].match(/^\{.*/gm) ?? []).map((line) => JSON.parse(line)),
  );
}

/**
 * Bitmasks never comes to an attacked square. Where the page shows a refusal, the program stands at
 * the head of its loop: on its first turn, or after a removal. A new call is shown with the `free`
 * that it has on that first turn.
 */
function withRefusals(steps, shown) {
  const pending = steps.toReversed();
  let latest;
  const expanded = shown.map(({ kind }) => {
    if (pending.at(-1)?.kind === "first-turn") latest = pending.pop();
    if (kind === "reject") return { ...latest, kind };
    latest = pending.pop();
    const next = pending.at(-1);
    return next?.kind === "first-turn" ? { ...latest, tables: next.tables } : latest;
  });
  return [...expanded, ...pending];
}

function assertSameSteps(sizes, program, bug) {
  const traits = PROGRAMS[program];
  for (const [index, steps] of traced(sizes, program, bug).entries()) {
    const shown = [...frames(sizes[index], traits, bug)];
    const real = traits.takesWholeRow ? withRefusals(steps, shown) : steps;
    assert.equal(shown.length, real.length);
    for (const [step, { conditions, ...values }] of real.entries()) {
      assert.deepEqual(shownValues(shown[step], traits), values);
      const { failed } = shown[step].variables;
      if (values.kind === "reject") assert.ok(conditions.includes(failed), `step ${step + 1}`);
    }
  }
}

describe("the page shows the real program's steps, stack and values", needsToolsOf(PYTHON), () => {
  for (const program of PYTHON.programs) test(program, () => assertSameSteps([1, 3, 6], program));
  for (const bug of Object.keys(BUGS))
    test(`sets with ${bug}`, () => assertSameSteps([2, 4, 5], "sets", bug));
});
