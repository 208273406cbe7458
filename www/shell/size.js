// The control for n.

import { enable, onClicks, part } from "../dom.js";
import { MAX_N } from "../limits.js";
import { readWhole } from "../numbers.js";
import { complain } from "./alert.js";

/** Long enough to type "16" without passing through n = 1. */
const TYPING_PAUSE_MS = 600;

/** @param {string} text */
export const readSize = (text) => Number(readWhole(text, "n", 1, MAX_N));

/** @param {(n: number) => void} onChoose */
export function sizeControl(onChoose) {
  const input = part(document, "n", "input");
  let current = 0;
  let typing = 0;

  /** @param {number} n */
  const choose = (n) => n !== current && n >= 1 && n <= MAX_N && onChoose(n);

  function commit() {
    clearTimeout(typing);
    try {
      choose(readSize(input.value));
    } catch (error) {
      complain(/** @type {Error} */ (error).message);
    }
  }

  input.addEventListener("input", () => {
    clearTimeout(typing);
    if (input.value.trim()) typing = window.setTimeout(commit, TYPING_PAUSE_MS);
  });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("change", commit);
  input.addEventListener("blur", () => {
    input.value = `${current}`;
  });
  input.addEventListener("keydown", (event) => {
    const move = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (move) choose(current + move);
  });
  part(document, "size", "form").addEventListener("submit", (event) => {
    event.preventDefault();
    commit();
  });
  const steps = { smaller: () => choose(current - 1), larger: () => choose(current + 1) };
  onClicks(document, steps);

  return {
    ...steps,
    /** @param {number} n */
    show(n) {
      clearTimeout(typing);
      current = n;
      input.value = input.defaultValue = `${n}`;
      enable(part(document, "smaller"), n > 1);
      enable(part(document, "larger"), n < MAX_N);
    },
  };
}
