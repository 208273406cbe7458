// Reads the lesson from the table in docs/lesson.md, which is its one source.

import { readFileSync } from "node:fs";

const OPENS = /^\[(?<title>.+)\]\(\.\.\/dist\/index\.html#(?<link>.+)\)$/;

/**
 * @typedef {object} Moment
 * @property {string} link
 * @property {string} subject The panel that it is about.
 * @property {string} text Empty where the step's text stands.
 * @property {string} [point] The square that is pointed at, as row-col.
 * @property {number} [play] Steps a second.
 */
/** @typedef {{title: string, text: string, moments: Moment[]}} Step */

/**
 * Reads "point 3-5" or "play 1000".
 * @param {string} cell
 */
function readAction(cell) {
  const [verb, value] = cell.split(" ");
  if (verb === "point") return { point: value };
  if (verb === "play") return { play: Number(value) };
  if (verb) throw new Error(`A moment of the lesson can point or play, but not "${cell}".`);
  return {};
}

/** A row with a number starts a step, and is its first moment. Each other row adds a moment. */
export function readLesson() {
  const source = readFileSync(new URL("../../docs/lesson.md", import.meta.url), "utf8");
  /** @type {Step[]} */
  const steps = [];
  for (const line of source.split("\n")) {
    const [, number, opens = "", subject, action, text] = line
      .split("|")
      .map((cell) => cell.trim());
    const { title, link } = OPENS.exec(opens)?.groups ?? {};
    if (!link || !/^\d*$/.test(number)) continue;
    if (number) steps.push({ title, text, moments: [] });
    steps.at(-1)?.moments.push({ link, subject, text: number ? "" : text, ...readAction(action) });
  }
  return steps;
}
