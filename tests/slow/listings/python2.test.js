// LeetCode offers "Python", which is 2.7, beside "Python3". One copy has to serve both.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { solveNQueens } from "../../../dist/nqueens.js";
import { thisMachine } from "../../../scripts/setup/machine.js";
import { PYTHON_2 } from "../../../scripts/setup/needs.js";
import { findPython2 } from "../../../scripts/setup/python2.js";
import { skipWithout } from "../../../scripts/test/skipped.js";
import { listings } from "../../node/listings.js";
import { PYTHON } from "./runner.js";

/** The last is a repeat, which nothing left by an earlier call may change. */
const SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 4];

const JUDGE = `
import json, sys
assert sys.version_info[:2] == (2, 7)
solution = Solution()
print json.dumps([solution.solveNQueens(n) for n in [${SIZES}]])
`;

for (const program of PYTHON.programs) {
  const { leetcode } = listings.listingOf(program, PYTHON.id);
  if (!leetcode) continue;
  test(`${program} for LeetCode is right in Python 2.7`, skipWithout(PYTHON_2), () => {
    const python = findPython2(thisMachine());
    assert.ok(python, 'Python 2 is missing: "npm run test:slow" sets it up.');
    const printed = execFileSync(python, ["-"], { input: leetcode + JUDGE, encoding: "utf8" });
    assert.deepEqual(
      JSON.parse(printed),
      SIZES.map((n) => solveNQueens(n)),
    );
  });
}
