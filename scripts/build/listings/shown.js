// The part of a listing that the page shows: narrowed, coloured, and with a target for each line.

import { all, createLowlight } from "lowlight";
import { dedent, indentOf } from "./source.js";

/** @import { RootContent } from "hast" */
/** @import { ShownLine, Tag, Token } from "../../../www/views/search/listings/index.js" */
/** @import { LanguageFolder } from "./index.js" */
/** @import { SourceLine } from "./source.js" */

/** Spaces to a level on the page, where width is scarce. */
const SHOWN_INDENT = 2;

/**
 * The classes of highlight.js that get a colour.
 * @type {Record<string, Token["kind"]>}
 */
const KINDS = {
  "hljs-keyword": "keyword",
  "hljs-type": "type",
  "hljs-title": "function",
  "hljs-title function_": "function",
  "hljs-literal": "literal",
  "hljs-number": "literal",
  "hljs-string": "literal",
  "hljs-comment": "comment",
};

/**
 * @param {RootContent} node
 * @param {Token["kind"]} [kind] That of the element around it.
 * @returns {Token[]}
 */
function tokensOf(node, kind) {
  if (node.type === "text") return [{ text: node.value, kind }];
  if (node.type !== "element") return [];
  const classes = [node.properties.className].flat().join(" ");
  return node.children.flatMap((child) => tokensOf(child, KINDS[classes] ?? kind));
}

/**
 * Each line's tokens. The lines are coloured together, since a statement can span several.
 * @param {string[]} texts
 * @param {LanguageFolder} language
 */
function colour(texts, { id, grammar }) {
  const definition = typeof grammar === "string" ? all[grammar] : () => structuredClone(grammar);
  if (!definition) throw new Error(`highlight.js has no grammar "${grammar}", which ${id} names.`);
  const tree = createLowlight({ [id]: definition }).highlight(id, texts.join("\n"));

  /** @type {Token[][]} */
  const lines = [[]];
  for (const { text, kind } of tree.children.flatMap((node) => tokensOf(node))) {
    for (const piece of text.split(/(\n)/).filter(Boolean)) {
      const line = lines[lines.length - 1];
      const last = line.at(-1);
      if (piece === "\n") lines.push([]);
      else if (last && last.kind === kind) last.text += piece;
      else line.push({ text: piece, kind });
    }
  }
  return lines;
}

/**
 * A line's first tag. A removed line goes with the line in its place, and one with no tag, such as
 * a closing brace, with the last tagged line above it.
 * @param {SourceLine[]} lines
 * @param {number} index
 * @returns {Tag}
 */
function targetOf(lines, index) {
  /** @param {SourceLine} line */
  const isKept = ({ change }) => change !== "removed";
  const inItsPlace = lines.slice(index).find(isKept);
  const above = lines.slice(0, index).findLast((line) => isKept(line) && line.tags.length);
  return inItsPlace?.tags[0] ?? above?.tags[0] ?? "start";
}

/**
 * The `shown` region, and any line outside it that a bug has changed.
 * @param {SourceLine[]} source
 * @param {LanguageFolder} language
 * @returns {ShownLine[]}
 */
export function shownLines(source, language) {
  const lines = source.filter(({ regions, change }) => regions.includes("shown") || change);
  /** @param {string} text */
  const narrow = (text) =>
    " ".repeat((indentOf(text) * SHOWN_INDENT) / language.indent) + text.trimStart();
  const tokens = colour(dedent(lines.map(({ text }) => text)).map(narrow), language);
  return lines.flatMap((line, index) => {
    const { text, tags, change } = line;
    if (!text) return [];
    const followsBlank = source[source.indexOf(line) - 1]?.text === "";
    const hasGapAbove = (index > 0 && followsBlank) || undefined;
    return { tokens: tokens[index], tags, target: targetOf(lines, index), change, hasGapAbove };
  });
}
