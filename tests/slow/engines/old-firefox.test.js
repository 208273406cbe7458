// The oldest Firefox that the README promises. Its optimising compiler gets some SIMD
// instructions wrong, so an engine that is right everywhere else can miscount there.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { openInOldFirefox } from "../../../scripts/browsers/old-firefox.js";
import { OLD_FIREFOX } from "../../../scripts/setup/needs.js";
import { skipWithout } from "../../../scripts/test/skipped.js";
import { readText, serveFiles } from "../../node/files.js";

const PUBLISHED = JSON.parse(readText("tests/reference/published.json"));
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 45_000);

const SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];
const LISTED_SIZES = SIZES.filter((n) => n <= 10);

const totalOf = (n) => Number(PUBLISHED.solutions.by_n[n]);
const fundamentalOf = (n) => Number(PUBLISHED.fundamental.by_n[n]);

/** Links, and how a part of the page must start at each. */
const VIEWS = [
  { link: "", part: "caption", start: "Solution 1 of 92" },
  { link: "#view=solutions&n=12&k=9000", part: "caption", start: "Solution 9,000 of 14,200" },
  { link: "#view=search&n=8&step=981", part: "tested", start: "876" },
  ...SIZES.map((n) => ({
    link: `#view=count&n=${n}`,
    part: "solutions",
    start: totalOf(n).toLocaleString("en"),
  })),
];

/** With its baseline compiler off, no call can run before the optimised code is ready. */
const SETTINGS = {
  "as it is shipped": {},
  "with its optimising compiler alone": { "javascript.options.wasm_baselinejit": false },
};

/** The naive solver: every solution that starts with these columns, in order. */
function solve(n, queens = []) {
  const row = queens.length;
  if (row === n) return [queens];
  const isSafe = (col) => queens.every((c, r) => c !== col && Math.abs(c - col) !== row - r);
  const safeColumns = [...Array(n).keys()].filter(isSafe);
  return safeColumns.flatMap((col) => solve(n, [...queens, col]));
}

async function answersOf(t, preferences) {
  const questions = {
    sizes: SIZES,
    listedSizes: LISTED_SIZES,
    views: VIEWS,
    patienceMs: PATIENCE_MS,
  };
  const files = {
    "/": '<!doctype html><body><script type="module" src="/ask.js"></script>',
    "/ask.js": readText("tests/slow/engines/old-firefox.page.js"),
    "/index.html": readText("dist/index.html"),
    "/nqueens.js": readText("dist/nqueens.js"),
    "/questions": JSON.stringify(questions),
  };
  const posts = new EventEmitter();
  const url = await serveFiles(t, async (path, request) => {
    if (path === "/answers") posts.emit("answers", await json(request));
    return files[path];
  });

  const firefox = openInOldFirefox(url, preferences);
  t.after(() => firefox.close());
  const [answers] = await Promise.race([
    once(posts, "answers"),
    firefox.exited.then(() => assert.fail("Firefox stopped before it answered.")),
  ]);
  return answers;
}

for (const [setting, preferences] of Object.entries(SETTINGS)) {
  const options = { ...skipWithout(OLD_FIREFOX), timeout: 8 * PATIENCE_MS };
  test(`the oldest Firefox, ${setting}`, options, async (t) => {
    const { library, page } = await answersOf(t, preferences);
    assert.equal(typeof library, "object", library);

    await t.test("counts the published totals", () => {
      assert.deepEqual(library.totals, SIZES.map(totalOf));
      assert.deepEqual(library.fundamental, SIZES.map(fundamentalOf));
    });

    await t.test("lists and numbers the solutions as the naive solver does", () => {
      const expected = LISTED_SIZES.map((n) => solve(n));
      assert.deepEqual(library.listed, expected);
      assert.deepEqual(library.byIndex, expected);
    });

    await t.test("finds that the last solution mirrors the first", () => {
      const mirrorOfFirst = (n) => PUBLISHED.first_solution.by_n[n].map((col) => n - 1 - col);
      assert.deepEqual(library.lastByIndex, SIZES.map(mirrorOfFirst));
    });

    await t.test("counts completions as the naive solver does", () => {
      const byFirstQueen = (n) => Array.from({ length: n }, (_, col) => solve(n, [col]).length);
      assert.deepEqual(library.byFirstQueen, LISTED_SIZES.map(byFirstQueen));
    });

    await t.test("passes a right answer", () => {
      assert.deepEqual(library.passed, Array(LISTED_SIZES.length).fill(true));
    });

    await t.test("shows the right totals in the page", () => {
      for (const [i, { link, start }] of VIEWS.entries()) {
        assert.match(page[i], new RegExp(`^${start}(?!,?\\d)`), `"${link}" shows "${page[i]}"`);
      }
    });
  });
}
