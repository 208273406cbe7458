// Backtracking, drawn from its state.

/** @import { SearchFrame } from "#glue" */
/** @import { Picture } from "../../ui/board.js" */
/** @import { View } from "../index.js" */
import { MAX_FINISHED, MAX_RECORDED, MAX_TIMELINE } from "#limits";
import { linkTo } from "../../link.js";
import { grouped } from "../../numbers.js";
import { isOn, state } from "../../state.js";
import { boardFigure, key, MARKS } from "../../ui/board.js";
import { button, dropdown, invoke, menu, numberBox, option } from "../../ui/controls.js";
import { html, throttled } from "../../ui/html.js";
import { copy } from "../../ui/save.js";
import { sentence, stage } from "../../ui/stage.js";
import { timeline, transport } from "../../ui/transport.js";
import * as actions from "./actions.js";
import { caption } from "./caption.js";
import { code, currentLine, listingOf, litLines } from "./code.js";
import BUGS from "./listings/bugs.json" with { type: "json" };
import { tree, treeFigure, treeKey } from "./tree.js";

const { commands, isPredicting, search, showsCode, stepper } = actions;

/** From this n the empty board offers a smaller one to learn on. */
const LARGE_N = 6;

/** While the class predicts, no dots give the answer away. @param {SearchFrame | undefined} frame @returns {Picture} */
function boardPicture(frame) {
  if (!frame) return { queens: [] };
  const { queens, refused, explored, square, kind } = frame;
  const prediction = isPredicting() ? frame.prediction : undefined;
  const attack = prediction?.attack ?? frame.attack;
  return {
    queens,
    refused,
    explored,
    attacked: isPredicting() ? undefined : frame.attacked,
    given: prediction?.guess && prediction.guess[1] !== "right" ? [prediction.guess[0]] : [],
    attacks: attack ? [attack] : [],
    now: square,
    solved: kind === "solution" && !search.bug,
    glide: true,
  };
}

/** @param {SearchFrame} frame */
function counters({ tested, placed, found }) {
  /** @param {string} part @param {number} count @param {string} noun */
  const counter = (part, count, noun) =>
    html`<b data-part=${part}>${grouped(count)}</b> ${count === 1 ? noun : `${noun}s`}`;
  const solutions = counter("found", found, "solution");
  const link = html`<a data-part="solution" title="Open this solution" href=${linkTo("solutions", { k: found })}
    >${solutions}</a>`;
  return html`<p class="counters"><span>${counter("tested", tested, "test")}</span>
    <span>${counter("placed", placed, "placement")}</span><span>${found && !search.bug ? link : solutions}</span></p>`;
}

/** @param {string} to @param {string} label */
const jump = (to, label) =>
  html`<div class="jump">${button(commands, `${to}-back`)}<span>${label}</span>${button(commands, `${to}-on`)}</div>`;

const options = () =>
  html`${["coarse", "pause", "pruned", "numbers"].map((id) => option(commands, id))}
    ${state.n <= MAX_RECORDED ? option(commands, "bug") : ""}
    ${jump("subtree", "Subtree")}${numberBox("step", "Go to step", actions.goToStep)}`;

/** @param {string} panel @param {string} id @param {string} title @param {boolean} isOpen */
const foldButton = (panel, id, title, isOpen) =>
  html`<h2 class="no-present"><button type="button" class="fold-button" data-part="${panel}-fold"
    aria-expanded=${isOpen} title=${commands[id].label} @click=${() => invoke(id, commands[id])}>${title}</button></h2>`;

/** @param {SearchFrame} frame */
function codePanel(frame) {
  const { names = [], values = [] } = commands.code;
  const copyCommand = {
    "copy-code": {
      label: "Copy the whole program",
      text: "Copy",
      run: () => copy("copy-code", listingOf(frame).program(state.n)),
    },
  };
  const choice = search.bug
    ? html`<span class="bug-name">${`Bug: ${BUGS[search.bug].name}`}</span>`
    : dropdown("formulation", "Program", names, values.indexOf(frame.variables.listing), (i) =>
        invoke("code", commands.code, values[i]),
      );
  return html`<section class="panel code-panel stays ${showsCode() ? "" : "no-present"}">
    <header class="no-present">${foldButton("code", "code-fold", "Code", showsCode())}
      ${showsCode() ? html`<div class="row">${choice}${button(copyCommand, "copy-code")}</div>` : ""}</header>
    ${showsCode() ? throttled(() => code(frame)) : ""}
  </section>`;
}

/** @param {SearchFrame} frame */
const side = (frame) => html`${throttled(() => counters(frame))}
  <div class="row jumps no-present">${jump("backtrack", "Backtrack")}${jump("solution", "Solution")}
    ${option(commands, "predict")}${menu("options", "Options", options)}</div>
  ${codePanel(frame)}
  <section class="panel tree-panel ${isOn("tree") ? "" : "no-present"}">
    <header>${foldButton("tree", "tree", "Recursion tree", isOn("tree"))}${isOn("tree") ? treeKey(frame) : ""}</header>
    ${isOn("tree") ? tree(frame) : ""}
  </section>`;

/** On a phone the listing is a screen away, so its current line stands by the board too. @param {SearchFrame} frame */
function lineByBoard(frame) {
  const text = currentLine(frame, listingOf(frame).lines)?.text.trim().replace(/ +/g, " ");
  return html`<code class="current-line ${frame.kind}" data-part="current-line" translate="no">${text}</code>`;
}

/** @param {SearchFrame | undefined} frame */
function controls(frame) {
  const nextSolution = { "next-solution": { ...commands["solution-on"], icon: undefined } };
  const last =
    state.n > MAX_FINISHED ? { ...commands.last, label: "On to the next solution" } : commands.last;
  return [
    frame && showsCode() ? throttled(() => lineByBoard(frame)) : "",
    timeline(stepper, state.n > MAX_TIMELINE ? button(nextSolution, "next-solution") : ""),
    transport(stepper, { ...commands, last }),
  ];
}

function draw() {
  const { frame } = search;
  const said = caption(frame);
  if (frame?.step === 0 && state.n >= LARGE_N) {
    said.offer = html` <a class="no-present" data-part="start-small" href=${linkTo("search", { n: 4 })}
      >Start with 4×4</a>`;
  }
  const parts = {
    picture: { ...boardPicture(frame), lit: litLines() },
    input: { choose: isPredicting() ? actions.guess : undefined, verb: "Guess" },
    key: key([
      isPredicting()
        ? ["given", MARKS.given, "your guess"]
        : ["attacked", MARKS.attacked, "attacked"],
      ["refused", MARKS.refused, "refused"],
      ["explored", MARKS.explored, "explored"],
      ["solved", MARKS.solved, "solved"],
    ]),
  };
  return html`${stage({ ...parts, said, controls: controls(frame), commands })}
    <div class="side">${frame ? side(frame) : ""}</div>`;
}

function figures() {
  const { frame } = search;
  const note = `${stepper.place().text}. ${sentence(caption(frame))}`;
  const Tree = frame && treeFigure(frame, note);
  const isSubject = isOn("tree") && (!showsCode() || frame?.isLast);
  return { ...(isSubject && { Tree }), Board: boardFigure(boardPicture(frame), note), Tree };
}

const layout = () => `${showsCode() ? "with-code" : ""} ${isOn("tree") ? "with-tree" : ""}`;

/** @type {View} */
export const view = { ...actions, title: "Backtracking", firstN: 4, draw, figures, layout };
