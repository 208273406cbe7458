import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { checkAnswer, solutions } from "../../dist/nqueens.js";

const hardPaste = (name) =>
  readFileSync(new URL(`../reference/hard-pastes/${name}`, import.meta.url), "utf8");

test("checkAnswer reads the hard pastes", () => {
  for (const [name, entry] of Object.entries(JSON.parse(hardPaste("expected.json")))) {
    const { refuse, give_n: needsSize, may_refuse: _, ...expected } = entry;
    const check = () => checkAnswer(hardPaste(name), needsSize ? expected.n : undefined);
    if (refuse) {
      assert.throws(check, /paste what it prints|one size at a time\.$/, name);
    } else {
      const report = check();
      for (const [key, value] of Object.entries(expected))
        assert.deepEqual(report[key], value, `${name}: ${key}`);
    }
  }
});

test("a report gives the stated total, whether all is right, and the bugs by their ids", () => {
  const summary = (text, n) => {
    const { stated, passed, complete, causes } = checkAnswer(text, n);
    return { stated, passed, complete, causes };
  };
  const all = JSON.stringify([...solutions(8)]);
  assert.deepEqual(summary(all), { stated: null, passed: true, complete: true, causes: [] });
  assert.deepEqual(summary(`${all}\nTotal: 91`), {
    stated: 91,
    passed: false,
    complete: true,
    causes: [],
  });
  assert.deepEqual(summary("92", 8), { stated: 92, passed: true, complete: false, causes: [] });
  assert.deepEqual(summary("40320", 8), {
    stated: 40320,
    passed: false,
    complete: false,
    causes: ["no-diagonals"],
  });
  assert.deepEqual(summary("[[], []]", 4).causes, ["not-copied"]);
});

test("a text that would exhaust the heap is refused, and the module goes on working", () => {
  assert.throws(() => checkAnswer("[]".repeat(1e7), 32), /more boards than any answer/);
  assert.equal(checkAnswer("1 3 0 2\n2 0 3 1").passed, true);
});

test("a report gives the outcome and the skipped lines", () => {
  const { outcome, skipped } = checkAnswer("Queens\n\n1 3 0 2\nDone");
  assert.deepEqual({ outcome, skipped }, { outcome: "one", skipped: [1, 4] });
  assert.throws(() => checkAnswer("1 3 0 2\n2 0 3 1\nKilled"), /^Error: On line 3, /);
});

test("a right total beside a trace is an error, and a failed panel gets its verdict", () => {
  const misread = (name) =>
    readFileSync(new URL(`../reference/misread-pastes/${name}`, import.meta.url), "utf8");
  assert.throws(() => checkAnswer(misread("trace-then-total.txt")), /On line 2, .* a trace/);
  assert.equal(checkAnswer(misread("judge-says-failed.txt")).outcome, "one");
});

test("a total past the exact integers is compared whole, and reported as the nearest", () => {
  const { passed, stated } = checkAnswer("234907967154122528", 27);
  assert.deepEqual({ passed, stated }, { passed: true, stated: Number(234907967154122528n) });
  assert.equal(checkAnswer("234907967154122529", 27).passed, false);
});
