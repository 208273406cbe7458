// The numbers that the lesson states, against the engine's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as engine from "#glue";
import * as queens from "../../dist/nqueens.js";
import { readLesson } from "../../scripts/build/lesson.js";

engine.initSync({ module: readFileSync(new URL("../../target/glue/small.wasm", import.meta.url)) });

const WORDS = {
  one: 1,
  both: 2,
  three: 3,
  four: 4,
  eight: 8,
  eleven: 11,
  second: 2,
  third: 3,
  fourth: 4,
};
const numberOf = (word) =>
  WORDS[word.toLowerCase()] ?? Number(word.replaceAll(",", "").replace("−", "-"));

function finish(job) {
  const [result] = job.run(Number.POSITIVE_INFINITY);
  job.free();
  return result;
}

/** What the engine knows of a moment's picture. */
function factsOf({ link, play }) {
  const params = new URLSearchParams(link);
  const [n, step, k] = ["n", "step", "k"].map((key) => Number(params.get(key)));
  const given = params
    .get("queens")
    ?.split(",")
    .map((square) => square.split("-").map(Number));
  const imagesOf = (board) => {
    const frame = finish(engine.solutions(n, { board, distinct: false, to: "here" }));
    return frame.current.classSize;
  };
  return {
    n,
    k,
    play,
    given,
    imagesOf,
    search: () =>
      finish(engine.search(n, undefined, { from: 0, to: { step }, listing: { keeps: "sets" } })),
    board: () => queens.solutionAt(n, k - 1),
    solutionsWith: (images) =>
      [...queens.solutions(n)].filter((board) => imagesOf(board) === images).length,
    growth: () => Number(engine.costs(n).growth.toFixed(1)),
  };
}

const running = ({ search }) => search().calls.length - 1;
const diagonal = ({ search }) => search().square[0] - search().square[1];
const freeInNextRow = ({ n, given }) =>
  n - engine.survey(n, given).attacked[given.length].toString(2).replaceAll("0", "").length;

/** By step and moment: each number in its sentence, and what it has to be. */
const CLAIMS = {
  1.1: [[/Place (\w+) queens/, ({ n }) => n]],
  1.3: [[/each of the (\w+)/, ({ n }) => n]],
  1.4: [[/a (\w+) way/, ({ k }) => k]],
  1.5: [[/are (\d+) in all/, ({ n }) => queens.totalNQueens(n)]],
  2.1: [[/Place (\w+) queens/, ({ n }) => n]],
  2.2: [[/The (\w+) queen/, ({ given }) => given.length]],
  2.3: [[/A (\w+) fits/, ({ given }) => given.length]],
  2.5: [[/The (\w+) queen fits/, ({ given }) => given.length]],
  2.6: [[/just (\w+) free square/, freeInNextRow]],
  3.2: [[/solve\((\d)\)/, running]],
  3.3: [
    [/so solve\((\d)\)/, (facts) => running(facts) - 1],
    [/calls solve\((\d)\)/, running],
  ],
  3.6: [
    [/solve\((\d)\)/, running],
    [/(\w+) calls are open/, ({ search }) => search().calls.length],
  ],
  3.7: [
    [/All (\w+) squares/, ({ search }) => search().refused.length],
    [/solve\((\d)\)/, running],
  ],
  4.2: [
    [/solve\((\d)\) has returned/, ({ search }) => search().ranOut],
    [/solve\((\d)\) goes on/, running],
  ],
  4.3: [[/solve\((\d)\)/, running]],
  4.5: [[/the (\w+) is lifted/, ({ search }) => search().lifted[0] + 1]],
  5.2: [[/put (\d) in/, ({ search }) => search().variables.tables[1].labels[0]]],
  5.3: [
    [/diagonal (−\d)/, diagonal],
    [/so (−\d)/, diagonal],
  ],
  5.4: [[/diagonal (−\d)/, diagonal]],
  7.2: [[/the (\w+) row/, ({ search }) => search().square[0] + 1]],
  7.4: [
    [/(\w+) squares were/, ({ search }) => search().refused.length],
    [/took the (\w+)/, ({ search }) => search().square[1] + 1],
  ],
  7.5: [[/(\w+) queen is left/, ({ n, search }) => n - search().queens.length]],
  7.7: [[/solve\((\d)\)/, running]],
  8.1: [
    [/(\d+) nodes/, ({ search }) => search().placed + 1],
    [/(\d+) ways/, ({ n }) => n ** n],
  ],
  8.2: [[/(\d+) calls/, ({ search }) => search().placed + 1]],
  9.1: [
    [/([\d,]+) tests/, ({ search }) => search().tested],
    [/([\d,]+) placements/, ({ search }) => search().placed],
  ],
  9.2: [[/([\d,]+) steps/, ({ play }) => play]],
  9.3: [
    [/([\d,]+) placements/, ({ search }) => search().placed],
    [/(\d+) solutions/, ({ search }) => search().found],
    [/([\d,]+) ways/, ({ n }) => n ** n],
  ],
  10.1: [[/only (\w+) differ/, ({ imagesOf, board }) => imagesOf(board())]],
  10.2: [[/solution (\d+)/, ({ k }) => k]],
  10.3: [[/all (\w+) of/, ({ imagesOf, board }) => imagesOf(board())]],
  10.4: [
    [/these (\d+)/, ({ n }) => queens.countFundamental(n)],
    [/(\w+) have eight/, ({ solutionsWith }) => solutionsWith(8) / 8],
    [/(\w+) has four/, ({ solutionsWith }) => solutionsWith(4) / 4],
    [/makes (\d+)/, ({ n }) => queens.totalNQueens(n)],
  ],
  11.2: [
    [/n = (\d+)/, ({ n }) => n],
    [/by (\d\.\d)/, ({ growth }) => growth()],
  ],
  11.3: [
    [/n = (\d+)/, ({ n }) => n],
    [/by (\d\.\d)/, ({ growth }) => growth()],
  ],
  11.4: [
    [/n = (\d+)/, ({ n }) => (engine.costs(n).solutions && !engine.costs(n + 1).solutions ? n : 0)],
  ],
  12.1: [[/in (\w+) ways/, ({ n, given }) => queens.countCompletions(n, given)]],
};
/** Numbers that are not the engine's to know. */
const OTHER_NUMBERS = /of 1850|LeetCode 51|`.*`/g;

test("each number in the lesson is the engine's, and none in digits goes unchecked", () => {
  for (const [step, { text, moments }] of readLesson().entries()) {
    for (const [i, moment] of moments.entries()) {
      const place = `${step + 1}.${i + 1}`;
      const sentence = moment.text || text;
      let unchecked = sentence.replace(OTHER_NUMBERS, "");
      for (const [pattern, truth] of CLAIMS[place] ?? []) {
        assert.match(sentence, pattern, place);
        assert.equal(
          numberOf(pattern.exec(sentence)[1]),
          truth(factsOf(moment)),
          `${place}: ${pattern}`,
        );
        unchecked = unchecked.replace(pattern, "");
      }
      assert.doesNotMatch(unchecked, /\d/, place);
    }
  }
});
