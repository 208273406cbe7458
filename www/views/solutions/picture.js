// Solutions, drawn from its state.

/** @import { CurrentSolution, Line } from "#glue" */
/** @import { View } from "../index.js" */
import { MAX_INDEXED, MAX_LISTED } from "#limits";
import { linkTo } from "../../link.js";
import { origin } from "../../notation.js";
import { counted } from "../../numbers.js";
import { state } from "../../state.js";
import { boardFigure, linesPointedAt } from "../../ui/board.js";
import { button, menu, numberBox, option } from "../../ui/controls.js";
import { html } from "../../ui/html.js";
import { savingNote } from "../../ui/save.js";
import { squaresOf } from "../../ui/shapes.js";
import { sentence, stage } from "../../ui/stage.js";
import { timeline, transport } from "../../ui/transport.js";
import {
  cancelled,
  close,
  commands,
  goToNumber,
  open,
  place,
  solutions,
  stepper,
} from "./actions.js";
import { caption } from "./caption.js";
import { classFigure, gallery, galleryFigure, symmetryClass } from "./gallery.js";

/** Above n = 16 the search cannot be run as far as a later solution in any useful time. */
const MAX_RETRACED = 10_000_000;
/** @type {Line[]} */
const LINES = ["row", "column", "diagonal", "anti-diagonal"];

/** @param {CurrentSolution} current */
const asText = ({ rows, board }) => html`<section class="as-text">
  <div><h2>As LeetCode 51 returns it</h2>
    <pre data-part="rows" translate="no">${`["${rows.join('",\n "')}"]`}</pre></div>
  <div><h2>As columns</h2>
    <code data-part="columns" translate="no">${`[${board.map((col) => col + origin()).join(", ")}]`}</code></div>
</section>`;

function copyMenu() {
  const { n } = state;
  const total = solutions.frame?.counted?.[solutions.distinct ? "distinct" : "all"];
  const noun = solutions.distinct ? "distinct solution" : "solution";
  const note =
    n > MAX_LISTED
      ? `Every solution can be downloaded for n up to ${MAX_LISTED}.`
      : `A download holds ${total ? counted(total, noun) : `every ${noun}`}.`;
  const tooLong =
    n === MAX_LISTED && !solutions.distinct
      ? " The JSON is too long for Check, but the lists fit."
      : "";
  return html`${button(commands, "copy-rows")}${button(commands, "copy-columns")}
    <p data-part="download-note">${note + tooLong}</p>
    ${button(commands, "download")}${button(commands, "download-columns")}${savingNote()}`;
}

/** @param {CurrentSolution} current */
function retraceLink({ number, board }) {
  if (state.n > MAX_INDEXED && !(number && number <= MAX_RETRACED)) return "";
  return html`<a data-part="how" href=${linkTo("search", { board: `${board}` })}>How was this found?</a>`;
}

function side() {
  const { frame, distinct } = solutions;
  const current = frame?.current;
  if (frame && !current) {
    return html`<p><a class="button" data-part="why" href=${linkTo("search")}>Watch the search find none</a></p>`;
  }
  return html`<div class="row no-present">
      ${numberBox("k", "Go to", goToNumber)}${button(commands, "random")}${option(commands, "distinct")}
    </div>
    <div class="row no-present">${current && [retraceLink(current), menu("copy", "Copy or download", copyMenu)]}</div>
    ${current && state.hasPainted ? [gallery(frame.gallery, current), (distinct ? symmetryClass : asText)(current)] : ""}`;
}

function draw() {
  const board = solutions.frame?.current?.board;
  const queen =
    state.pointed && board?.[state.pointed[0]] === state.pointed[1] ? state.pointed : undefined;
  const picture = {
    queens: squaresOf(board ?? []),
    lit: queen && linesPointedAt(LINES),
    now: queen,
    glide: true,
  };
  const controls = [timeline(stepper), transport(stepper, commands)];
  const puzzle = html`<p class="puzzle no-present">Place n queens on an n×n board so that none attacks another.
    <a data-part="start-lesson" href="#lesson=1">Take the lesson</a></p>`;
  return html`${stage({ picture, input: { queensOnly: board }, said: caption(queen), controls, commands })}
    <div class="side">${state.lesson ? "" : puzzle}${side()}</div>`;
}

/** @param {boolean} printing */
function figures(printing) {
  const { frame } = solutions;
  const Board = boardFigure(
    { queens: squaresOf(frame?.current?.board ?? []) },
    sentence(caption()),
  );
  if (!frame?.current) return { Board };
  const Gallery = galleryFigure(frame.gallery);
  return {
    ...(printing && { Gallery }),
    Board,
    Gallery,
    "Symmetry class": classFigure(frame.current),
  };
}

/** @type {View} */
export const view = { title: "Solutions", commands, open, close, place, cancelled, draw, figures };
