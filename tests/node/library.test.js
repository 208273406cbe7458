// The built wasm, under Node.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as limits from "#limits";
import * as queens from "../../dist/nqueens.js";
import { readText } from "./files.js";

const reference = (name) => readText(`tests/reference/${name}`);
const published = JSON.parse(reference("published.json"));

function assertOutOfRange(call, message) {
  assert.throws(call, { name: "RangeError", message });
}

test("solveNQueens gives LeetCode's answer, afresh on every call", () => {
  const expected = [
    [".Q..", "...Q", "Q...", "..Q."],
    ["..Q.", "Q...", "...Q", ".Q.."],
  ];
  queens.solveNQueens(4)[0].pop();
  assert.deepEqual(queens.solveNQueens(4), expected);
  assert.deepEqual(queens.solveNQueens(1), [["Q"]]);
  assert.deepEqual(queens.solveNQueens(3), []);
});

test("counts are the published ones, for odd and even n", () => {
  for (let n = 1; n <= 18; n++) {
    assert.equal(`${queens.totalNQueens(n)}`, published.solutions.by_n[n]);
    if (n < 18) assert.equal(`${queens.countFundamental(n)}`, published.fundamental.by_n[n]);
  }
});

test("the iterator, the list, the count and the index agree", () => {
  for (let n = 1; n <= 11; n++) {
    const boards = [...queens.solutions(n)];
    assert.equal(boards.length, queens.totalNQueens(n));
    const columnsOf = (rows) => rows.map((row) => row.indexOf("Q"));
    assert.deepEqual(queens.solveNQueens(n).map(columnsOf), boards);
    const byIndex = boards.map((_, index) => queens.solutionAt(n, index));
    assert.deepEqual(byIndex, boards);
  }
});

test("first solutions are the published ones, up to n = 32", () => {
  for (const [n, first] of Object.entries(published.first_solution.by_n)) {
    assert.deepEqual(queens.solutions(Number(n)).next().value ?? null, first);
  }
});

test("the last solution, by index, mirrors the first", () => {
  for (const n of [16, 17]) {
    const mirrored = published.first_solution.by_n[n].map((col) => n - 1 - col);
    assert.deepEqual(queens.solutionAt(n, published.solutions.by_n[n] - 1), mirrored);
  }
});

test("searchStep gives plain data for each kind of step", () => {
  const step = (kind, row, col, board, tested, placed, found) => ({
    kind,
    row,
    col,
    board,
    tested,
    placed,
    found,
  });
  assert.deepEqual(queens.searchStep(4, 0), step("start", null, null, [], 0, 0, 0));
  assert.deepEqual(queens.searchStep(4, 1), step("place", 0, 0, [0], 1, 1, 0));
  assert.deepEqual(queens.searchStep(4, 2), step("reject", 1, 0, [0], 2, 1, 0));
  assert.deepEqual(queens.searchStep(4, 78), step("remove", 0, 3, [], 60, 16, 2));
  assert.deepEqual(
    queens.searchStep(8, 982),
    step("solution", null, null, [0, 4, 7, 5, 2, 6, 1, 3], 876, 113, 1),
  );
});

test("countCompletions counts Nauck's puzzle, and nothing for queens that attack", () => {
  assert.equal(queens.countCompletions(8, published.nauck_1850.given), 2);
  assert.equal(queens.countCompletions(8, []), 92);
  const corner = [0, 0];
  const farCorner = [31, 31];
  assert.equal(queens.countCompletions(32, [corner, farCorner]), 0);
});

test("checkAnswer reads the reference pastes", () => {
  for (const [name, expected] of Object.entries(JSON.parse(reference("pastes/expected.json")))) {
    const check = () => queens.checkAnswer(reference(`pastes/${name}`));
    if (expected.refuse) {
      assert.throws(check, /size/, name);
    } else {
      const { n, boards, complete } = check();
      assert.deepEqual({ n, boards, complete }, expected, name);
    }
  }
});

test("checkAnswer marks an empty row with null, and accepts the solver's own output", () => {
  assert.deepEqual(queens.checkAnswer('[[".Q..","....","Q...","..Q."]]').boards, [[1, null, 0, 2]]);
  assert.equal(queens.checkAnswer(JSON.stringify(queens.solveNQueens(10)), 10).complete, true);
  assert.throws(() => queens.checkAnswer(" ".repeat(limits.MAX_ANSWER_BYTES + 1)), /20 MB/);
});

test("a bad n throws at once, names the page's own limit, and leaves the module working", () => {
  const callsWithLimits = [
    [queens.solveNQueens, limits.MAX_LISTED],
    [queens.totalNQueens, limits.MAX_COUNTED],
    [queens.countFundamental, limits.MAX_COUNTED],
    [queens.solutions, limits.MAX_N],
    [(n) => queens.solutionAt(n, 0), limits.MAX_N],
    [(n) => queens.searchStep(n, 0), limits.MAX_N],
    [(n) => queens.countCompletions(n, []), limits.MAX_N],
    [(n) => queens.checkAnswer("[]", n), limits.MAX_N],
  ];
  for (const [call, max] of callsWithLimits) {
    for (const n of [0, -1, 4.5, Number.NaN, Number.POSITIVE_INFINITY, max + 1, 2 ** 32 + 8]) {
      assertOutOfRange(() => call(n), new RegExp(`from 1 to ${max}\\b`));
    }
    for (const n of ["8", null, 8n, [8], true]) assert.throws(() => call(n), TypeError);
  }
  assert.throws(() => queens.solveNQueens(15), /solutions\(15\)/);
  assert.equal(queens.totalNQueens(8), 92);
});

test("other bad arguments name their range or their type", () => {
  for (const index of [92, -1, 0.5]) {
    assertOutOfRange(() => queens.solutionAt(8, index), /0 to 91/);
  }
  for (const step of [79, -1, Number.NaN]) {
    assertOutOfRange(() => queens.searchStep(4, step), /0 to 78/);
  }
  assertOutOfRange(() => queens.solutionAt(3, 0), /no solution/);
  assertOutOfRange(() => queens.countCompletions(8, [[0, 8]]), /0 to 7/);
  for (const squares of ["0-0", [0, 0], [[0]], [["0", 0]]]) {
    assert.throws(() => queens.countCompletions(8, squares), TypeError);
  }
  assert.throws(() => queens.searchStep(4, "1"), TypeError);
  assert.throws(() => queens.checkAnswer(4), TypeError);
});

test("a number past the published total is refused at once", () => {
  assertOutOfRange(() => queens.solutionAt(17, 1e9), /0 to 95815103/);
  assertOutOfRange(() => queens.solutionAt(20, 1e12), /0 to 39029188883/);
  assert.throws(() => queens.searchStep(18, 1e15), RangeError);
});
