// What the view is promised about the listings: their languages, lines, tags and colours.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PROGRAMS as TRAITS } from "../../www/views/search/programs.js";
import { listings } from "./listings.js";

const { BUGS, LANGUAGES, defaultLanguage, languagesOf, listingOf } = listings;

const IN_ALL = ["start", "base", "solution", "base-return", "loop", "place", "call", "remove"];
const CONDITIONS = ["column", "diagonal", "anti-diagonal"];
const WALKS = CONDITIONS.map((condition) => `${condition}-loop`);
/** By what a program keeps: the tags besides those in all, and `return`, which not all have. */
const TAGS = {
  matrix: ["test", "reject", "safe", ...WALKS],
  list: ["test", "reject", "safe"],
  sets: ["test", "reject"],
  arrays: ["test", "reject"],
  bitmasks: ["pick"],
};
const PROGRAMS = Object.keys(TRAITS);

const RIGHT = LANGUAGES.flatMap(({ id, programs }) =>
  programs.map((program) => ({
    name: `${id}/${program}`,
    id,
    traits: TRAITS[program],
    ...listingOf(program, id),
  })),
);
const BUGGY = Object.keys(BUGS).map((bug) => ({ name: bug, ...listingOf("scan", "java", bug) }));

test("every program comes in the four main languages, and opens in that of its released link", () => {
  for (const program of PROGRAMS) {
    const ids = languagesOf(program).map(({ id }) => id);
    assert.deepEqual(ids.slice(0, 4), ["python", "java", "cpp", "javascript"]);
  }
  const released = ["board", "first", "scan", "sets", "arrays", "bitmasks"];
  const defaults = ["python", "python", "python", "python", "cpp", "rust"];
  assert.deepEqual(released.map(defaultLanguage), defaults);
  assert.ok(listingOf("scan", "pseudocode").language.countsFromOne);
});

test("a language that lacks the program gives way to its default, and a bug to Python", () => {
  assert.equal(listingOf("arrays", "rust"), listingOf("arrays", "cpp"));
  assert.equal(listingOf("bitmasks", "no such language").language.id, "rust");
  for (const { language } of BUGGY) assert.equal(language.id, "python");
});

test("a program has the same tags in every language, and makes its tests in the same order", () => {
  for (const { name, lines, traits } of RIGHT) {
    const tags = [...new Set(lines.flatMap((line) => line.tags))].filter((tag) => tag !== "return");
    const results = traits.stopsAtFirst ? ["true", "false"] : [];
    const expected = [...IN_ALL, ...CONDITIONS, ...TAGS[traits.keeps], ...results];
    assert.deepEqual(tags.toSorted(), expected.toSorted(), name);
    const conditions = tags.filter((tag) => CONDITIONS.includes(tag));
    assert.deepEqual(conditions, CONDITIONS, name);
  }
});

test("the first lines of a placement, a call and a removal say choose, explore and unchoose", () => {
  for (const { name, lines } of RIGHT) {
    const commentOf = (tag) => lines.find(({ tags }) => tags.includes(tag)).tokens.at(-1);
    const comments = ["place", "call", "remove"].map(commentOf);
    const words = comments.map(({ text, kind }) => `${kind} ${text.split(" ").at(-1)}`);
    assert.deepEqual(words, ["comment choose", "comment explore", "comment unchoose"], name);
  }
});

test("a listing fits a slide, is numbered and coloured, and any line can be run to", () => {
  for (const { name, lines } of [...RIGHT, ...BUGGY]) {
    assert.ok(lines.length <= 25, name);
    const numbers = lines.filter(({ change }) => change !== "removed").map(({ number }) => number);
    const counted = numbers.map((_, index) => index + 1);
    assert.deepEqual(numbers, counted, name);
    const tags = lines.flatMap((line) => line.tags);
    for (const { text, tokens, target } of lines) {
      assert.ok(text.trim() && text.length <= 45, `${name}: ${text}`);
      assert.ok(tags.includes(target), `${name}: ${text}`);
      if (/^ *(if|for|while|return)\b/.test(text))
        assert.equal(tokens.find(({ kind }) => kind).kind, "keyword", `${name}: ${text}`);
    }
  }
});

test("what is copied holds the shown lines in order, and no tag or placeholder", () => {
  for (const { name, lines, program, leetcode } of [...RIGHT, ...BUGGY]) {
    const kept = lines.filter(({ number }) => number).map(({ text }) => text.trim());
    for (const copied of [program(8), leetcode].filter(Boolean)) {
      assert.doesNotMatch(copied, /@(?!param|return \{)|\{\{| $/m, name);
      const texts = copied.split("\n").map((text) => text.trim());
      let position = 0;
      for (const text of kept) {
        position = texts.indexOf(text, position) + 1;
        assert.ok(position, `${name}: ${text}`);
      }
    }
  }
});

test("LeetCode's form is offered for all but first, pseudocode and bugs", () => {
  for (const { name, id, traits, leetcode } of RIGHT)
    assert.equal(leetcode === undefined, traits.stopsAtFirst || id === "pseudocode", name);
  for (const { leetcode } of BUGGY) assert.equal(leetcode, undefined);
});

test("no line of a buggy program runs to a condition that the bug has taken out", () => {
  const targets = (bug) => listingOf("sets", "python", bug).lines.map(({ target }) => target);
  for (const condition of CONDITIONS) assert.ok(!targets(`no-${condition}`).includes(condition));
});

test("a bug shows its change, and a rewritten line hands its tags to its new form", () => {
  for (const { name, lines } of BUGGY)
    assert.ok(
      lines.some(({ change }) => change),
      name,
    );
  const { lines } = listingOf("sets", "python", "from-one");
  const changed = lines.filter(({ change }) => change);
  assert.deepEqual(
    changed.map(({ change, text, tags, target }) => [change, text, tags, target]),
    [
      ["removed", "  for col in range(n):", [], "loop"],
      ["added", "  for col in range(1, n):", ["loop"], "loop"],
    ],
  );
});

/** What Python 2 refuses, or runs differently. The slow tests run the copies in a real one. */
const NOT_IN_PYTHON_2 = {
  annotation: /->|def \w+\([^)]*:|^ *\w+: .+ = /m,
  "f-string": /\bf["']/,
  "newer keyword or operator": /\b(nonlocal|yield from)\b|:=/,
  "starred item in a list": /\[\*/,
  "newer method of a list": /\.(copy|clear)\(\)/,
  "true division": / \/ /,
  "character outside ASCII": /\P{ASCII}/u,
};

test("Python's form for LeetCode has nothing that the judge's Python 2 lacks", () => {
  for (const program of PROGRAMS.filter((program) => !TRAITS[program].stopsAtFirst)) {
    for (const [feature, pattern] of Object.entries(NOT_IN_PYTHON_2)) {
      assert.doesNotMatch(listingOf(program, "python").leetcode, pattern, `${program}: ${feature}`);
    }
  }
});
