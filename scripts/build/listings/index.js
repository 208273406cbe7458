// Finds the listings in each language's folder, and packs them for the page as `LISTINGS`.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "../../run.js";
import { shownLines } from "./shown.js";
import { leetcodeText, readSource, withEdits } from "./source.js";

/** @import { Language as Grammar } from "highlight.js" */
/** @import { Packed, ShownLine } from "../../../www/views/search/listings/index.js" */
/** @import { SourceLine } from "./source.js" */

/**
 * A folder's `language.json`, which `docs/listings.md` describes, and what else the folder holds.
 * @typedef {object} LanguageFolder
 * @property {string} id
 * @property {string[]} programs
 * @property {string} name
 * @property {number} order
 * @property {string} extension
 * @property {string} comment
 * @property {number} indent
 * @property {string | Grammar} grammar
 * @property {boolean} [countsFromOne]
 * @property {string[]} [defaultFor]
 * @property {{needs?: string, prefix?: string, print: string, commands: string[]}} [test]
 */

const FOLDER = join(ROOT, "www/views/search/listings");

/**
 * A file of a language's folder, if it is there.
 * @param {string} id
 * @param {string} name
 */
export function readLanguageFile(id, name) {
  const path = join(FOLDER, "languages", id, name);
  return existsSync(path) ? readFileSync(path, "utf8").replaceAll("\r\n", "\n") : undefined;
}

/**
 * @param {string} id
 * @returns {LanguageFolder}
 */
function readLanguage(id) {
  const path = join(FOLDER, "languages", id);
  const settings = JSON.parse(readFileSync(join(path, "language.json"), "utf8"));
  const suffix = `.${settings.extension}`;
  const sources = readdirSync(path).filter((name) => name.endsWith(suffix));
  return { ...settings, id, programs: sources.map((name) => basename(name, suffix)).sort() };
}

export function readLanguages() {
  const entries = readdirSync(join(FOLDER, "languages"), { withFileTypes: true });
  const languages = entries.filter((entry) => entry.isDirectory());
  return languages.map(({ name }) => readLanguage(name)).sort((a, b) => a.order - b.order);
}

/**
 * @param {LanguageFolder} language
 * @param {string} program
 */
export function readProgram({ id, extension, comment }, program) {
  const name = `${program}.${extension}`;
  const lines = readSource(readLanguageFile(id, name) ?? "", comment);
  if (!lines.some(({ regions }) => regions.includes("shown")))
    throw new Error(`The listing ${id}/${name} has no "@begin shown".`);
  if (!lines.some(({ text }) => text.includes("{{n}}")))
    throw new Error(`The listing ${id}/${name} has no line with an 8 and the tag "@size".`);
  return lines;
}

/**
 * @param {LanguageFolder} language
 * @param {string} program
 * @param {SourceLine[]} lines
 */
function leetcodeOf({ id }, program, lines) {
  if (!lines.some(({ regions }) => regions.includes("leetcode"))) return undefined;
  const template =
    readLanguageFile(id, `${program}.leetcode.template`) ??
    readLanguageFile(id, "leetcode.template");
  if (!template) throw new Error(`The listings in ${id} have no leetcode.template.`);
  return leetcodeText(lines, template);
}

/**
 * Every listing, under its key in `Packed`.
 * @param {LanguageFolder[]} languages
 */
function* readListings(languages) {
  /** @type {Record<string, {edits: Record<string, string>}>} */
  const bugs = JSON.parse(readFileSync(join(FOLDER, "bugs.json"), "utf8"));
  for (const language of languages) {
    for (const program of language.programs) {
      const key = `${language.id}/${program}`;
      const lines = readProgram(language, program);
      yield { key, language, lines, leetcode: leetcodeOf(language, program, lines) };
      if (key !== "python/sets") continue;
      for (const [bug, { edits }] of Object.entries(bugs))
        yield { key: bug, language, lines: withEdits(lines, edits, language.comment) };
    }
  }
}

/**
 * Adds a value to a list unless an equal one is there, and gives its index.
 * @template T
 * @param {T[]} list
 */
function indexer(list) {
  const indices = new Map();
  return (/** @type {T} */ value) => {
    const key = JSON.stringify(value);
    if (!indices.has(key)) indices.set(key, list.push(value) - 1);
    return indices.get(key);
  };
}

/** @param {LanguageFolder} folder */
function languageForPage({ id, name, programs, countsFromOne = false, defaultFor = [] }) {
  return { id, name, programs, countsFromOne, defaultFor };
}

/** @returns {typeof LISTINGS} */
export function packListings() {
  const folders = readLanguages();
  /** @type {Packed} */
  const packed = { texts: [], tokens: [], lines: [], listings: {} };
  const textIndex = indexer(packed.texts);
  const tokenIndex = indexer(packed.tokens);
  const packedLineIndex = indexer(packed.lines);
  /** @param {ShownLine} line */
  const lineIndex = (line) => packedLineIndex({ ...line, tokens: line.tokens.map(tokenIndex) });
  for (const { key, language, lines, leetcode } of readListings(folders)) {
    const kept = lines.filter(({ change }) => change !== "removed");
    packed.listings[key] = {
      lines: shownLines(lines, language).map(lineIndex),
      program: kept.map(({ text }) => textIndex(text)),
      leetcode: leetcode?.split("\n").map(textIndex),
    };
  }
  // As one string, it costs the page nothing until a listing is shown.
  return { languages: folders.map(languageForPage), packed: JSON.stringify(packed) };
}
