// Reads the lesson's steps from the table in docs/lesson.md, which is their one source.

import { readFileSync } from "node:fs";

const NUMBER = /\d+/.source;
const LINK = /\[(?<title>.+)\]\(\.\.\/dist\/index\.html#(?<link>.+?)\)/.source;
const SUBJECT = /(?<subject>\w+)/.source;
const TEXT = /(?<text>.+)/.source;
const ROW = new RegExp(`^\\| ${NUMBER} \\| ${LINK} \\| ${SUBJECT} \\| ${TEXT} \\|$`, "gm");

export function readLesson() {
  const source = readFileSync(new URL("../docs/lesson.md", import.meta.url), "utf8");
  return [...source.matchAll(ROW)].map(({ groups }) => ({ ...groups }));
}
