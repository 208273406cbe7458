// Numbers as the page reads and writes them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { grouped, readWhole } from "../../www/text/numbers.js";

test("numbers are read as people type them", () => {
  for (const text of [" 1000 ", "1,000", "1 000", "+1000", "01000", "１０００"]) {
    assert.equal(readWhole(text, "k", 1, 2000), 1000n);
  }
});

test("anything else is refused with the range", () => {
  const notWhole = ["", " ", "1.5", "1,5", "1.000", "1e3", "0x10", "abc"];
  const outOfRange = ["0", "-1", "2001", "9".repeat(99)];
  for (const text of [...notWhole, ...outOfRange]) {
    assert.throws(
      () => readWhole(text, "k", 1, 2000),
      /^RangeError: k must be a whole number from 1 to 2,000, /,
    );
  }
});

test("counts past 2^53 keep every digit", () => {
  const text = "234,907,967,154,122,527";
  assert.equal(grouped(readWhole(text, "k", 1, 2n ** 60n)), text);
});
