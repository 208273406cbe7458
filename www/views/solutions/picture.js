// Solutions, drawn from its state.

/** @import { CurrentSolution, Line, SolutionsFrame } from "#glue" */
/** @import { View } from "../index.js" */
import { MAX_INDEXED } from "#limits";
import { linkTo } from "../../core/link.js";
import { isOn, state } from "../../core/state.js";
import { grouped } from "../../text/numbers.js";
import { boardFigure, linesPointedAt } from "../../ui/board/drawing.js";
import { squaresOf } from "../../ui/board/shapes.js";
import { button, numberBox } from "../../ui/controls.js";
import { classes, html } from "../../ui/html.js";
import { sentence, stage } from "../../ui/stage.js";
import { slider, transport } from "../../ui/transport.js";
import * as actions from "./actions.js";
import { caption } from "./caption.js";
import { gallery, galleryFigure } from "./gallery.js";
import { classFigure, symmetryClass } from "./symmetry.js";
import { asText, MAX_WITH_TEXT, textMenu } from "./text.js";

const { commands, solutions, stepper } = actions;

/** Above n = 16 the search cannot be run as far as a later solution in any useful time. */
const MAX_RETRACED = 10_000_000;
/** The box for a number is never narrower than for this many characters. */
const MIN_BOX_CHARACTERS = 3;
/** @type {Line[]} */
const LINES = ["row", "column", "diagonal", "anti-diagonal"];

const hasNoSolution = () => Boolean(solutions.frame && !solutions.frame.current);

/** The position, as a box that takes another number. */
function goToBox() {
  if (!actions.isNumbered()) return "";
  const number = actions.currentNumber();
  const total = actions.countedTotal();
  const shown = number ? grouped(number) : "Go to";
  const characters = Math.max(MIN_BOX_CHARACTERS, shown.length, total ? grouped(total).length : 10);
  return html`<label class="go-to" .style=${`--characters: ${characters}`}
    >${numberBox("k", "Go to solution number", actions.goToNumber, shown)}
    <span class="wide-only">${total ? `of ${grouped(total)}` : ""}</span></label>`;
}

function controls() {
  const hasOneOrNone = hasNoSolution() || solutions.frame?.counted?.all === 1;
  if (hasOneOrNone) return "";
  const random = button(commands, "random", { kind: "no-present" });
  return html`<div class="timeline"><div class="track">${slider(stepper)}</div>${goToBox()}${random}</div>
    ${transport(stepper, commands)}`;
}

/** @param {CurrentSolution} current */
function retraceLink({ number, board }) {
  const isInReach = state.n <= MAX_INDEXED || (number && number <= MAX_RETRACED);
  if (!isInReach) return "";
  const href = linkTo("search", { board: `${board}` });
  return html`<a data-part="how" href=${href}>How was this found?</a>`;
}

/**
 * @param {SolutionsFrame} frame
 * @param {CurrentSolution} current
 */
function panels(frame, current) {
  const showsText = state.n <= MAX_WITH_TEXT && !isOn("distinct");
  return html`${gallery(frame.gallery, current)}
    ${isOn("distinct") ? symmetryClass(current) : ""}${showsText ? asText(current) : ""}
    <footer class="no-present">${retraceLink(current)}${textMenu(current, !showsText)}</footer>`;
}

function introduction() {
  return html`<div class="introduction no-present">
    <p>Place n queens on an n×n board so that none attacks another.</p>
    <a class="button primary" data-part="start-lesson" href="#lesson=1">Take the lesson</a>
  </div>`;
}

function side() {
  const { frame } = solutions;
  const why = () =>
    html`<p><a data-part="why" href=${linkTo("search")}>Watch the search find none</a></p>`;
  return html`<div class="side">
    ${state.lesson ? "" : introduction()}${hasNoSolution() ? why() : ""}
    ${frame?.current && state.hasPainted ? panels(frame, frame.current) : ""}
  </div>`;
}

function draw() {
  const board = solutions.frame?.current?.board;
  const [row, col] = state.pointed ?? [-1, -1];
  const queen = board?.[row] === col ? state.pointed : undefined;
  const picture = {
    queens: squaresOf(board ?? []),
    lit: queen && linesPointedAt(LINES),
    now: queen,
    glide: true,
  };
  const input = { queensOnly: board };
  return html`${stage({ picture, input, said: caption(queen), controls: controls(), commands })}
    ${side()}`;
}

function figures() {
  const { frame } = solutions;
  const queens = squaresOf(frame?.current?.board ?? []);
  return {
    Board: boardFigure({ queens }, sentence(caption())),
    Gallery: frame?.current && galleryFigure(frame.gallery),
    "Symmetry class": frame?.current && classFigure(frame.current),
  };
}

const layout = () => classes(isOn("distinct") && "with-class", hasNoSolution() && "board-alone");

/** @type {View} */
export const view = { ...actions, title: "Solutions", draw, figures, layout };
