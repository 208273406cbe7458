// Reads a listing's source. Trailing `@` tags say which steps and conditions a line belongs to,
// and `@shown` and `@end` bound the part that the page shows.

const TAGS = /(?:\s+(?:#|\/\/))?((?: @[\w-]+)+)$/;

/** @typedef {{text: string, tags: string[], change?: "added" | "removed"}} CodeLine */

/**
 * A line as it was and as it has become. A line that only gains another is not changed.
 * @param {CodeLine} line @param {string} after
 */
function difference(line, after) {
  const lines = after.split("\n").filter((text) => text.trim());
  const isKept = lines.includes(line.text);
  /** @type {CodeLine[]} */
  const added = lines.map((text) =>
    text === line.text ? line : { text, tags: isKept ? [] : line.tags, change: "added" },
  );
  return isKept
    ? added
    : [
        /** @type {CodeLine} */ ({
          text: line.text,
          tags: added.length ? [] : line.tags,
          change: "removed",
        }),
        ...added,
      ];
}

/**
 * @param {string} source @param {number} n
 * @param {Record<string, string>} [edits] From `bugs.json`: patterns, and the replacements that give the program a bug.
 * @returns {{program: string, lines: CodeLine[], shown: CodeLine[]}}
 */
export function readListing(source, n, edits = {}) {
  const texts = source.replace(/\b(n|N: usize) = 8\b/, `$1 = ${n}`).split(/\r?\n/);
  const [start, end] = ["@shown", "@end"].map((tag) =>
    texts.findIndex((text) => text.includes(tag)),
  );
  /** @type {CodeLine[][]} */
  const parts = texts.map((tagged) => {
    const line = {
      text: tagged.replace(TAGS, ""),
      tags: TAGS.exec(tagged)?.[1].split(" @").slice(1) ?? [],
    };
    const after = Object.entries(edits).reduce(
      (text, [from, to]) => text.replace(new RegExp(from), to),
      line.text,
    );
    return after === line.text ? [line] : difference(line, after);
  });
  const lines = parts.flat().filter(({ change }) => change !== "removed");
  return {
    lines,
    program: lines.map(({ text }) => text).join("\n"),
    shown: parts
      .flatMap((part, i) => (i >= start && i <= end ? part : part.filter(({ change }) => change)))
      .filter(({ text }) => text),
  };
}
