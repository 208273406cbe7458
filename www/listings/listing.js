// Reads a listing's source. A trailing `@kind` comment marks the line that a step
// of that kind is on; `@start` also marks the function that is shown.

const MARKER = /\s+(?:#|\/\/) @(\w+)$/;

/**
 * @param {string} source
 * @param {number} n
 * @returns {{program: string, shown: {text: string, kind?: string}[]}}
 */
export function readListing(source, n) {
  const lines = source
    .replace(/\b(n|N: u32) = 8\b/, `$1 = ${n}`)
    .split(/\r?\n/)
    .map((line) => ({ text: line.replace(MARKER, ""), kind: MARKER.exec(line)?.[1] }));
  const start = lines.findIndex(({ kind }) => kind === "start");
  const end = lines.findIndex(({ text }, i) => i > start && text === "");
  return { program: lines.map(({ text }) => text).join("\n"), shown: lines.slice(start, end) };
}
