// Every text that Backtracking offers to copy, compiled and run. Warnings are errors, which lints
// each listing in its own language.

import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { checkAnswer, countCompletions, solutions, solveNQueens } from "../../../dist/nqueens.js";
import { readLanguages, readProgram } from "../../../scripts/build/listings/index.js";
import { indentOf } from "../../../scripts/build/listings/source.js";
import { PROGRAMS } from "../../../www/views/search/programs.js";
import { listings } from "../../node/listings.js";
import { needsToolsOf, PYTHON, runAll } from "./runner.js";

const { BUGS, listingOf } = listings;
const SIZES = [1, 2, 3, 4, 5, 6, 7, 8];
const NEEDS_PYTHON = needsToolsOf(PYTHON);

/** By what a program keeps: the numbers that it holds, besides `row` and `col`. */
const NUMBERS = {
  sets: ["diag", "anti"],
  arrays: ["diag", "anti"],
  bitmasks: ["cols", "diags", "antis", "free", "bit"],
};

/** The boards in an output, as lists of columns or as grids. Check has no part in this. */
function printedBoards(output, n) {
  const lines = output.split("\n").filter((line) => line && !/solution/i.test(line));
  if (!output.includes("Q")) return lines.map((line) => line.match(/\d+/g).map(Number));
  const columns = lines.map((line) => line.indexOf("Q"));
  return Array.from({ length: lines.length / n }, (_, i) => columns.slice(i * n, (i + 1) * n));
}

/** The program at n = 6, printing its numbers wherever a tag says that it chooses or unchooses. */
function printingNumbers(language, program) {
  const lines = readProgram(language, program);
  const marked = ["place", "call", "remove"].map((tag) =>
    lines.find(({ tags }) => tags.includes(tag)),
  );
  const names = ["row", "col", ...(NUMBERS[PROGRAMS[program].keeps] ?? [])];
  const prints = names.map((name) => language.test.print.replace("{{value}}", name));
  const texts = lines.flatMap((line) => {
    const indent = " ".repeat(indentOf(line.text));
    return [...(marked.includes(line) ? prints : []).map((print) => indent + print), line.text];
  });
  return texts.join("\n").replace("{{n}}", 6);
}
const numbersIn = (output) => output.match(/^\d+$/gm);

/** A solution for n = 32: the odd columns, then the even ones in an order that mends 32 = 6k + 2. */
const WIDEST = [...Array(16).keys()].map((i) => 2 * i + 1);
WIDEST.push(2, 0, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 4);
/** Both ends of the word are among the columns that these queens leave free. */
const GIVEN = WIDEST.slice(0, 15);

/** Bitmasks at n = 32, started below the given queens, since from the top it would never end. */
function startedBelowGiven(language) {
  const row = GIVEN.length;
  const mask = (columnOf) => {
    const columns = GIVEN.map(columnOf).filter((col) => col >= 0 && col < 32);
    return `0x${columns.reduce((sum, col) => sum + 2 ** col, 0).toString(16)}`;
  };
  const masks = [0, 1, -1].map((slope) => mask((col, r) => col + slope * (row - r)));
  const text = listingOf("bitmasks", language.id).program(32);
  assert.match(text, /solve\(0, 0, 0, 0\)/);
  return text.replace("solve(0, 0, 0, 0)", `solve(${row}, ${masks.join(", ")})`);
}

function runEverythingIn(language) {
  const programs = {};
  const leetcodes = {};
  for (const name of language.programs) {
    const { program, leetcode } = listingOf(name, language.id);
    for (const n of SIZES) programs[`${name}_${n}`] = program(n);
    programs[`${name}_numbers`] = printingNumbers(language, name);
    if (leetcode) leetcodes[`${name}_leetcode`] = leetcode;
    if (name === "bitmasks") programs.widest = startedBelowGiven(language);
  }
  return runAll(language, programs, leetcodes);
}

const outputsByLanguage = new Map();
function outputsOf(language) {
  const outputs = outputsByLanguage.get(language.id) ?? runEverythingIn(language);
  outputsByLanguage.set(language.id, outputs);
  return outputs;
}

for (const language of readLanguages().filter(({ test }) => test)) {
  describe(language.name, needsToolsOf(language), () => {
    let outputs;
    before(() => {
      outputs = outputsOf(language);
    });

    for (const name of language.programs.filter((name) => !PROGRAMS[name].stopsAtFirst)) {
      test(`${name} prints the engine's solutions, and Check passes them`, () => {
        for (const n of SIZES) {
          const output = outputs[`${name}_${n}`];
          assert.deepEqual(printedBoards(output, n), [...solutions(n)]);
          assert.ok(checkAnswer(output, n).passed, output);
          if (n !== 2 && n !== 3) assert.ok(checkAnswer(output).passed, `without n: ${output}`);
        }
      });

      test(`${name} for LeetCode is right each time that it is called`, () => {
        const answers = SIZES.flatMap((n) => [n, n]).map((n) => `${solveNQueens(n).join(";")}\n`);
        assert.equal(outputs[`${name}_leetcode`], answers.join(""));
      });
    }

    for (const name of language.programs.filter((name) => PROGRAMS[name].stopsAtFirst))
      test(`${name} prints the first solution or a denial, and Check finds no fault`, () => {
        for (const n of SIZES) {
          const output = outputs[`${name}_${n}`];
          assert.deepEqual(printedBoards(output, n), [...solutions(n)].slice(0, 1));
          assert.equal(checkAnswer(output, n).passed, n <= 3, output);
        }
      });

    if (language.programs.includes("bitmasks"))
      test("bitmasks is right at n = 32, where its words are full", () => {
        const queens = GIVEN.map((col, row) => [row, col]);
        const boards = printedBoards(outputs.widest, 32).map((rest) => [...GIVEN, ...rest]);
        assert.equal(boards.length, countCompletions(32, queens));
        assert.ok(boards.some((board) => board.join() === WIDEST.join()));
      });

    if (language.id !== PYTHON.id)
      test("each program holds the same values as in Python", NEEDS_PYTHON, () => {
        for (const name of language.programs) {
          const key = `${name}_numbers`;
          assert.ok(numbersIn(outputs[key]).length > 100);
          assert.deepEqual(numbersIn(outputs[key]), numbersIn(outputsOf(PYTHON)[key]), name);
        }
      });
  });
}

test("the pseudocode, put into Python, prints the solutions counted from 1", NEEDS_PYTHON, () => {
  const words = [
    [/\/\/.*/g, ""],
    [/\s+or /g, " or "],
    [/function|procedure/g, "def"],
    [/for (\w+) ← (\d+) to (.*)/g, "for $1 in range($2, $3 + 1)"],
    [/^ *(def|for|if) .*/gm, "$&:"],
    [/\|(.*)\|/g, "abs($1)"],
    [/ = /g, " == "],
    [/←/g, "="],
    [/−/g, "-"],
    [/true/g, "True"],
    [/false/g, "False"],
    [/erase/g, "del"],
    [/print queens\[1\.\.n\]/g, "print([queens[r] for r in range(1, n + 1)])"],
  ];
  const translate = (text) => words.reduce((now, [from, to]) => now.replace(from, to), text);
  const { program } = listingOf("scan", "pseudocode");
  const texts = SIZES.map((n) => [`n${n}`, `queens = {}\n${translate(program(n))}`]);
  const outputs = runAll(PYTHON, Object.fromEntries(texts));
  for (const n of SIZES) {
    const fromOne = [...solutions(n)].map((board) => board.map((col) => col + 1));
    assert.deepEqual(printedBoards(outputs[`n${n}`], n), fromOne);
  }
});

for (const bug of Object.keys(BUGS)) {
  test(`Check names the bug in what the program with ${bug} prints`, NEEDS_PYTHON, () => {
    const { program } = listingOf("sets", "python", bug);
    const outputs = runAll(PYTHON, Object.fromEntries(SIZES.map((n) => [`n${n}`, program(n)])));
    const reports = SIZES.map((n) => checkAnswer(outputs[`n${n}`], n));
    assert.ok(reports.some(({ passed }) => !passed));
    for (const { n, passed, causes } of reports)
      assert.ok(passed || n === 1 || causes.includes(bug), `n = ${n}: ${causes}`);
  });
}
