// Some browsers compile SIMD wrongly. The wasm avoids what they are known to get wrong,
// and gives an error, never a wrong total, in one that gets something else wrong.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import binaryen from "binaryen";
import * as engine from "#glue";
import { ROOT } from "../../scripts/run.js";

const wasm = readFileSync(join(ROOT, "target/glue/small.wasm"));
const text = binaryen.readBinary(wasm).emitText();

test("the wasm has no instruction that a supported browser is known to get wrong", () => {
  const has = (instruction) => instruction.test(text);
  assert.ok(has(/\(v128\.and\s+\(local\./), "its SIMD instructions can be read");
  assert.ok(!has(/\(v128\.bitselect/), "Firefox 102 and 115 miscompile bitselect's constant masks");
  // WebKit bug 258302. It does no harm to an operand that is not kept.
  assert.ok(
    !has(/\(v128\.any_true\s+\(local\./),
    "old Safari on ARM overwrites any_true's operand",
  );
});

/** The wasm as a faulty browser might run it, with one of the counter's instructions wrong. */
function miscompiled() {
  assert.ok(text.includes("(v128.andnot"), "the counter has that instruction");
  const module = binaryen.parseText(text.replaceAll("(v128.andnot", "(v128.and"));
  return new WebAssembly.Module(module.emitBinary());
}

engine.initSync({ module: miscompiled() });

function finish(job) {
  while (!job.run(1000));
}

function countInBatches(n) {
  let solutions = 0;
  let distinct = 0;
  for (let { start, end } of engine.countShares(n)) {
    while (start < end) {
      const batch = engine.countBatch(n, start, end);
      solutions += batch.solutions;
      distinct += batch.distinct;
      start = batch.next;
    }
  }
  engine.confirmCount(n, solutions, distinct);
}

const ROUTES_TO_A_TOTAL = {
  totalNQueens: () => engine.totalNQueens(11),
  countFundamental: () => engine.countFundamental(11),
  countCompletions: () => engine.countCompletions(11, []),
  solutionAt: () => engine.solutionAt(11, 0),
  checkAnswer: () => engine.checkAnswer("Total: 2680", 11),
  "the Solutions view": () => finish(engine.solutions(11, { to: "first", distinct: false })),
  "the Try view": () => finish(engine.analyse(11, [], false)),
  "the Count view": () => countInBatches(11),
};

for (const [name, count] of Object.entries(ROUTES_TO_A_TOTAL)) {
  test(`where the counter runs wrongly, ${name} says that this browser miscounts`, () => {
    assert.throws(count, { name: "Error", message: /^This browser miscounts: .* n = 11 / });
  });
}
