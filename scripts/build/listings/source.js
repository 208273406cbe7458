// Reads one listing's source file: its tags, its regions, and what a bug changes in it.
// `docs/listings.md` describes the format.

/** @import { Tag } from "../../../www/views/search/listings/index.js" */

/**
 * @typedef {object} SourceLine
 * @property {string} text Without its tags.
 * @property {Tag[]} tags
 * @property {string[]} regions The names of the regions that it stands in.
 * @property {"added" | "removed"} [change]
 */

const TRAILING_TAGS = /(?: @[\w-]+)+$/;
const REGION_MARK = / @(begin|end) (\w+)$/;

/**
 * @param {string} tagged
 * @param {string} comment What starts a comment in this language.
 */
function splitTags(tagged, comment) {
  const [marks = ""] = TRAILING_TAGS.exec(tagged) ?? [];
  const names = marks.split(" @").slice(1);
  let text = tagged.slice(0, tagged.length - marks.length);
  if (marks && text.endsWith(comment)) text = text.slice(0, -comment.length).trimEnd();
  if (names.includes("size")) text = text.replace(/\b8\b/, "{{n}}");
  const tags = /** @type {Tag[]} */ (names.filter((name) => name !== "size"));
  return { text, tags };
}

/**
 * @param {string} source
 * @param {string} comment
 * @returns {SourceLine[]}
 */
export function readSource(source, comment) {
  const lines = [];
  const open = new Set();
  for (const tagged of source.split("\n")) {
    const [, mark, region] = REGION_MARK.exec(tagged) ?? [];
    if (mark === "begin") open.add(region);
    else if (mark === "end") open.delete(region);
    else lines.push({ ...splitTags(tagged, comment), regions: [...open] });
  }
  return lines;
}

/**
 * The lines with a bug's changes marked. A line that is rewritten hands its tags to its new form,
 * unless that brings its own.
 * @param {SourceLine[]} lines
 * @param {Record<string, string>} edits Patterns, and their replacements.
 * @param {string} comment
 */
export function withEdits(lines, edits, comment) {
  /**
   * @param {SourceLine} line
   * @returns {SourceLine[]}
   */
  function edit(line) {
    let edited = line.text;
    for (const [from, to] of Object.entries(edits)) edited = edited.replace(new RegExp(from), to);
    if (edited === line.text) return [line];
    if (!edited.trim()) return [{ ...line, change: "removed" }];

    const [first, ...following] = edited.split("\n").map((tagged) => splitTags(tagged, comment));
    /** @type {SourceLine[]} */
    const rewritten = [
      { ...line, tags: [], change: "removed" },
      {
        ...line,
        text: first.text,
        tags: first.tags.length ? first.tags : line.tags,
        change: "added",
      },
    ];
    /** @type {SourceLine[]} */
    const inserted = following.map((added) => ({ ...line, ...added, change: "added" }));
    return [...(first.text === line.text ? [line] : rewritten), ...inserted];
  }
  return lines.flatMap(edit);
}

/** @param {string} text */
export const indentOf = (text) => text.length - text.trimStart().length;

/**
 * Lines moved left as far as they go together.
 * @param {string[]} texts
 */
export function dedent(texts) {
  const margin = Math.min(...texts.filter(Boolean).map(indentOf));
  return texts.map((text) => text.slice(margin));
}

/**
 * The template, with the `leetcode` region in the place of `{{search}}` and at its indent.
 * @param {SourceLine[]} lines
 * @param {string} template
 */
export function leetcodeText(lines, template) {
  const region = lines.filter(({ regions }) => regions.includes("leetcode"));
  // Python's two blank lines between functions are one between inner functions.
  const texts = dedent(region.map(({ text }) => text)).filter((text, i, all) => text || all[i - 1]);
  return template.replace(/^( *)\{\{search\}\}$/m, (_, indent) =>
    texts.map((text) => text && indent + text).join("\n"),
  );
}
