// The programs that Backtracking shows, in each language. `scripts/build/listings/` reads and colours
// the files in `languages/` at build time; this unpacks a listing when it is first asked for.

import BUGS from "./bugs.json" with { type: "json" };

export { BUGS };

/**
 * What a line has to do with the steps of the search. `docs/listings.md` says what each means.
 * @typedef {"start" | "base" | "solution" | "base-return" | "loop" | "test" | "column"
 *   | "diagonal" | "anti-diagonal" | "column-loop" | "diagonal-loop" | "anti-diagonal-loop"
 *   | "reject" | "safe" | "pick" | "place" | "call" | "remove" | "return" | "true" | "false"} Tag
 */

/**
 * @typedef {object} Token
 * @property {string} text
 * @property {"keyword" | "type" | "function" | "literal" | "comment"} [kind]
 */

/**
 * @typedef {object} CodeLine
 * @property {number} [number] Its place among the shown lines, from 1. A removed line has none.
 * @property {string} text
 * @property {Token[]} tokens
 * @property {Tag[]} tags
 * @property {Tag} target What running to this line looks for.
 * @property {"added" | "removed"} [change] What a bug has done to it.
 * @property {true} [hasGapAbove] Whether it follows a blank line, which is not shown.
 */

/** @typedef {Omit<CodeLine, "number" | "text">} ShownLine */

/**
 * @typedef {object} Language
 * @property {string} id
 * @property {string} name
 * @property {boolean} countsFromOne
 * @property {string[]} programs
 * @property {string[]} defaultFor The programs that open in this language.
 */

/**
 * @typedef {object} Listing
 * @property {Language} language
 * @property {CodeLine[]} lines
 * @property {(n: number) => string} program The whole program, which prints its solutions.
 * @property {string} [leetcode] What the judge of LeetCode 51 takes.
 */

/**
 * The listings as the page embeds them. They share most of their lines, so each line and
 * token is stored once and named by its index.
 * @typedef {object} Packed
 * @property {string[]} texts The lines of the texts to copy. `{{n}}` stands for the board's size.
 * @property {Token[]} tokens
 * @property {(Omit<ShownLine, "tokens"> & {tokens: number[]})[]} lines
 * @property {Record<string, {lines: number[], program: number[], leetcode?: number[]}>} listings
 *   By `language/program`, and by a bug's id.
 */

/** In the order in which they are offered. */
export const LANGUAGES = LISTINGS.languages;
/** A bug is a change to `sets` in this language. */
export const BUG_LANGUAGE = "python";

/** @type {Packed | undefined} */
let packed;
/** @type {Map<string, Listing>} */
const unpacked = new Map();

/** @param {string} program */
export const languagesOf = (program) =>
  LANGUAGES.filter(({ programs }) => programs.includes(program));

/** @param {string} program */
export function defaultLanguage(program) {
  const languages = languagesOf(program);
  return (languages.find(({ defaultFor }) => defaultFor.includes(program)) ?? languages[0]).id;
}

/**
 * @param {string} program
 * @param {string} [id]
 * @returns {Language}
 */
function languageFor(program, id) {
  const language = languagesOf(program).find((other) => other.id === id);
  return language ?? languageFor(program, defaultLanguage(program));
}

/**
 * @param {string} key
 * @param {Language} language
 * @returns {Listing}
 */
function unpack(key, language) {
  packed ??= /** @type {Packed} */ (JSON.parse(LISTINGS.packed));
  const { texts, tokens, lines, listings } = packed;
  const listing = listings[key];
  /** @param {number[]} indices */
  const textOf = (indices) => indices.map((index) => texts[index]).join("\n");
  let count = 0;
  /** @param {number} index */
  const lineAt = (index) => {
    const line = { ...lines[index], tokens: lines[index].tokens.map((token) => tokens[token]) };
    const text = line.tokens.map((token) => token.text).join("");
    return line.change === "removed" ? { ...line, text } : { ...line, text, number: ++count };
  };
  return {
    language,
    lines: listing.lines.map(lineAt),
    program: (n) => textOf(listing.program).replace("{{n}}", String(n)),
    leetcode: listing.leetcode && textOf(listing.leetcode),
  };
}

/**
 * @param {string} program
 * @param {string} [languageId] If the program is not written in it, its default is taken.
 * @param {string} [bug] With one, the program and the language are those of the bugs.
 */
export function listingOf(program, languageId, bug) {
  const language = bug ? languageFor("sets", BUG_LANGUAGE) : languageFor(program, languageId);
  const key = bug || `${language.id}/${program}`;
  const listing = unpacked.get(key) ?? unpack(key, language);
  unpacked.set(key, listing);
  return listing;
}
