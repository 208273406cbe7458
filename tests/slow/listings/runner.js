// Runs many texts of one language with a single compilation, as its folder describes.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readLanguageFile, readLanguages } from "../../../scripts/build/listings/index.js";
import { skipWithout } from "../../../scripts/test/skipped.js";

export const PYTHON = readLanguages().find(({ id }) => id === "python");

/** The options for a test that runs this language. */
export const needsToolsOf = (language) => skipWithout(language.test.needs);

/** `test.template`, with a paragraph that has `{{program}}` or `{{leetcode}}` once for each text. */
function mainFile(language, textsByKind) {
  const paragraphs = readLanguageFile(language.id, "test.template").split("\n\n");
  const repeat = (paragraph) => {
    const [placeholder, kind] = /\{\{(program|leetcode)\}\}/.exec(paragraph) ?? [];
    if (!kind) return paragraph;
    return Object.keys(textsByKind[kind]).map((name) => paragraph.replaceAll(placeholder, name));
  };
  return paragraphs.flatMap(repeat).join("\n\n");
}

/** Takes whole programs and LeetCode solutions by name, and gives what each prints by name. */
export function runAll(language, programs, leetcodes = {}) {
  const { extension, test } = language;
  const files = {
    [`Main.${extension}`]: mainFile(language, { program: programs, leetcode: leetcodes }),
  };
  for (const [name, text] of Object.entries({ ...programs, ...leetcodes }))
    files[`${name}.${extension}`] = (test.prefix ?? "").replace("{{name}}", name) + text;

  const cwd = mkdtempSync(join(tmpdir(), "nqueens-listings-"));
  const run = (line) => {
    const words = line.split(" ");
    const [command, ...args] = words.flatMap((word) =>
      word === "{{files}}" ? Object.keys(files) : word,
    );
    return execFileSync(command, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  };
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    const output = test.commands.map(run).at(-1).replaceAll("\r\n", "\n");
    const sections = output.split(/^== /m).slice(1);
    return Object.fromEntries(sections.map((section) => /^(.*?)\n(.*)$/s.exec(section).slice(1)));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
