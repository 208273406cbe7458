import assert from "node:assert/strict";
import { test } from "node:test";
import { grouped, readWhole } from "../../www/numbers.js";

test("numbers are read as people type them", () => {
  for (const text of [" 1000 ", "1,000", "1 000", "+1000", "01000", "１０００"])
    assert.equal(readWhole(text, "k", 1, 2000), 1000n);
});

test("anything else is refused with the range", () => {
  for (const text of [
    "",
    " ",
    "0",
    "-1",
    "1.5",
    "1,5",
    "1.000",
    "1e3",
    "0x10",
    "abc",
    "2001",
    "9".repeat(99),
  ]) {
    assert.throws(
      () => readWhole(text, "k", 1, 2000),
      /^RangeError: k must be a whole number from 1 to 2,000, /,
    );
  }
});

test("counts past 2^53 keep every digit", () => {
  assert.equal(
    grouped(readWhole("234,907,967,154,122,527", "k", 1, 2n ** 60n)),
    "234,907,967,154,122,527",
  );
});
