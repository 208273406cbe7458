// The listing with its current line, and the program's live data beside it.

/** @import { Scene } from "../workers/tasks/search.js" */
import { html, mirror, part, range, setText } from "../dom.js";
import arrays from "../listings/arrays.cpp";
import bitmasks from "../listings/bitmasks.rs";
import { readListing } from "../listings/listing.js";
import sets from "../listings/sets.py";
import { signed } from "../numbers.js";

/** @typedef {{text: string, taken?: boolean, blamed?: boolean}} Entry */
/** @typedef {{name: string, entries: Entry[]}} Variable */

/**
 * For each kind of line: the value that names it for each queen, and the one that caused a refusal.
 * @param {Scene} scene
 */
function linesTaken({ step, blame }) {
  /** @type {[string, (row: number, col: number) => number][]} */
  const kinds = [
    ["column", (_, col) => col],
    ["diagonal", (row, col) => row - col],
    ["anti-diagonal", (row, col) => row + col],
  ];
  return kinds.map(([line, valueAt]) => ({
    values: step.board.map((col, row) => valueAt(row, col)),
    blamed: blame?.line === line ? valueAt(...blame.to) : undefined,
  }));
}

/** The three words, drawn lowest bit first so that they line up with the columns. @param {Scene} scene @param {number} n */
function words(scene, n) {
  const { columns, diagonals, antiDiagonals } = scene.attacks;
  const lines = linesTaken(scene);
  return Object.entries({ cols: columns, diags: diagonals, antis: antiDiagonals }).map(([name, word], i) => ({
    name,
    entries: range(n).map((col) => {
      const bit = (word >>> col) & 1;
      return { text: `${bit}`, taken: bit === 1, blamed: lines[i].blamed !== undefined && col === scene.step.col };
    }),
  }));
}

/** @type {Record<string, {label: string, source: string, note: string, state: (scene: Scene, n: number) => Variable[]}>} */
export const FORMULATIONS = {
  sets: {
    label: "Sets (Python)",
    source: sets,
    note: "diags holds row − col; antis holds row + col.",
    state: (scene) =>
      linesTaken(scene).map(({ values, blamed }, i) => ({
        name: ["cols", "diags", "antis"][i],
        entries: values.map((value) => ({ text: signed(value), blamed: value === blamed })),
      })),
  },
  arrays: {
    label: "Arrays (C++)",
    source: arrays,
    note: "Flags by index; a dark one is false.",
    state: (scene, n) =>
      linesTaken(scene).map(({ values, blamed }, i) => {
        const offset = i === 1 ? n - 1 : 0;
        const flag = (/** @type {number} */ index) => ({
          text: `${index}`,
          taken: values.includes(index - offset),
          blamed: index - offset === blamed,
        });
        return { name: ["col_free", "diag_free", "anti_free"][i], entries: range(i ? 2 * n - 1 : n).map(flag) };
      }),
  },
  bitmasks: {
    label: "Bitmasks (Rust)",
    source: bitmasks,
    note: "Bit 0 is on the left, as under the board.",
    state: words,
  },
};

/** @param {Element} root @param {Variable[]} variables */
function drawVariables(root, variables) {
  const newRow = () => html("div", {}, html("code"), html("div", { class: "entries" }));
  mirror(root, variables, newRow, (row, { name, entries }) => {
    setText(row.children[0], name);
    mirror(
      row.children[1],
      entries,
      () => html("span"),
      (span, { text, taken, blamed }) => {
        setText(span, text);
        span.className = blamed ? "blamed" : taken ? "taken" : "";
      },
    );
  });
}

export class Code {
  #root;
  #n;
  #bits = html("div", { class: "bits", "aria-hidden": "true", hidden: "" });
  #variables = html("div");
  #note = html("p", { class: "quiet" });
  formulation = "sets";
  /** The whole program, for this n. */
  program = "";

  /** @param {HTMLElement} root @param {number} n @param {HTMLElement} board The bits are drawn under it. */
  constructor(root, n, board) {
    this.#root = root;
    this.#n = n;
    board.append(this.#bits);
    part(root, "state").append(this.#variables, this.#note);
    const options = Object.entries(FORMULATIONS).map(([value, { label }]) => html("option", { value }, label));
    part(root, "formulation").append(...options);
  }

  /** @param {string} formulation A key of `FORMULATIONS`. */
  choose(formulation) {
    const { source, note } = FORMULATIONS[formulation];
    const { program, shown } = readListing(source, this.#n);
    this.formulation = formulation;
    this.program = program;
    part(this.#root, "formulation", "select").value = formulation;
    part(this.#root, "listing").replaceChildren(
      ...shown.map(({ text, kind = "" }) => html("li", { "data-kind": kind }, text)),
    );
    part(this.#root, "state").className = `state ${formulation}`;
    setText(this.#note, note);
  }

  /** @param {Scene} scene @param {boolean} shown */
  draw(scene, shown) {
    this.#bits.hidden = !shown || this.formulation !== "bitmasks";
    this.#root.classList.toggle("with-bits", !this.#bits.hidden);
    if (!shown) return;
    for (const line of part(this.#root, "listing").querySelectorAll("li")) {
      line.setAttribute("aria-current", line.dataset.kind === scene.step.kind ? "step" : "false");
    }
    const variables = FORMULATIONS[this.formulation].state(scene, this.#n);
    drawVariables(this.#variables, variables);
    if (!this.#bits.hidden)
      drawVariables(
        this.#bits,
        variables.map((word, i) => ({ ...word, name: "|\\/"[i] })),
      );
  }
}
