// The benchmarks. docs/performance.md has the sections and the options.

import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "../browsers/launch.js";
import { messageOf } from "../run.js";
import { check } from "./check.js";
import { compare } from "./compare.js";
import { completions } from "./completions.js";
import { count, large } from "./count.js";
import { farSeeks } from "./far-seeks.js";
import { largeBoards } from "./large-boards.js";
import { search } from "./search.js";
import { solutions } from "./solutions.js";
import { tryView } from "./try.js";

const USUAL = {
  solutions,
  "large-boards": largeBoards,
  search,
  "far-seeks": farSeeks,
  count,
  completions,
  try: tryView,
  check,
};
const SECTIONS = new Map(Object.entries({ ...USUAL, large, compare }));

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        peer: { type: "string", multiple: true },
        baseline: { type: "string", multiple: true },
        quick: { type: "boolean" },
      },
    });
  } catch (error) {
    return fail(messageOf(error));
  }
}

/** @param {string} name */
function sectionNamed(name) {
  const section = SECTIONS.get(name);
  if (section) return { name, section };
  const choices = [...SECTIONS.keys()].join(", ");
  return fail(`There is no benchmark called "${name}". Choose from: ${choices}.`);
}

/** @param {string} path As it was typed, in the folder that npm has since left. */
function findBaseline(path) {
  const page = resolve(process.env.INIT_CWD ?? "", path);
  const library = join(dirname(page), "nqueens.js");
  if (!page.endsWith(".html") || !existsSync(page) || !existsSync(library)) {
    fail(`"${path}" is not a built page: give its index.html, with nqueens.js beside it.`);
  }
  return page;
}

const { values, positionals } = readArguments();
const options = { ...values, baseline: values.baseline?.map(findBaseline) };
const isComparison = options.baseline || options.quick;
const defaultNames = isComparison ? ["compare"] : Object.keys(USUAL);
const names = positionals.length > 0 ? positionals : defaultNames;
if (isComparison && !names.includes("compare") && !names.includes("completions")) {
  fail('--baseline and --quick are for "compare" and "completions": add one, or name no section.');
}
const chosen = names.map(sectionNamed);

const browser = await launchChromium();
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
try {
  for (const { name, section } of chosen) {
    console.log(`\n${name}`);
    await section(browser, options);
  }
} finally {
  await browser.close();
}
