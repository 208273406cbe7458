// Solutions, drawn from its state.

/** @import { CurrentSolution, Line, SolutionsFrame, Square } from "#glue" */
/** @import { Picture } from "../../ui/board/drawing.js" */
/** @import { Part } from "../../core/lesson.js" */
/** @import { View } from "../../core/views.js" */
import { MAX_INDEXED } from "#limits";
import { LESSON } from "../../core/lesson.js";
import { linkTo } from "../../core/link.js";
import { isOn, state } from "../../core/state.js";
import { grouped } from "../../text/numbers.js";
import { boardFigure, linesPointedAt } from "../../ui/board/drawing.js";
import { sameSquare, squaresOf } from "../../ui/board/shapes.js";
import { button, numberBox } from "../../ui/controls.js";
import { classes, html } from "../../ui/html.js";
import { lineValue } from "../../ui/notation.js";
import { lessonLink, narration, sentence, subject } from "../../ui/stage.js";
import { slider, transport } from "../../ui/transport.js";
import * as actions from "./actions.js";
import { caption } from "./caption.js";
import { gallery, galleryFigure } from "./gallery.js";
import { classFigure, symmetryClass } from "./symmetry.js";
import { asColumns, asText, hasRoomForText, textMenu } from "./text.js";

const { commands, solutions, stepper } = actions;

/** Above n = 16 the search cannot be run as far as a later solution in any useful time. */
const MAX_RETRACED = 10_000_000;
/** The box for a number is never narrower than for this many characters. */
const MIN_BOX_CHARACTERS = 3;
/** A longer list of columns takes several lines, and so smaller type. */
const MAX_SHORT_LIST = 12;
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
  return html`${transport(stepper, commands)}
    <div class="timeline"><div class="track">${slider(stepper)}</div>${goToBox()}${random}</div>`;
}

/** @param {CurrentSolution} current */
function retraceLink({ number, board }) {
  const isInReach = state.n <= MAX_INDEXED || (number && number <= MAX_RETRACED);
  if (!isInReach) {
    return html`<button type="button" data-part="how" aria-disabled="true"
      title="The search cannot be run as far as this solution">How was this found?</button>`;
  }
  const href = linkTo("search", { board: `${board}`, code: "off", tree: "off" });
  return html`<a class="button" data-part="how" href=${href}>How was this found?</a>`;
}

/** @param {SolutionsFrame} frame */
function offers({ current }) {
  if (!LESSON.isIntroduced("actions")) return "";
  const why = () =>
    html`<a class="button" data-part="why" href=${linkTo("search", { code: "off" })}>Watch the search find none</a>`;
  const text = current && !isOn("present") ? textMenu(current) : "";
  return html`<div class="actions">${current ? retraceLink(current) : why()}${lessonLink()}${text}</div>`;
}

/** @param {SolutionsFrame} frame */
function side({ current, gallery: page }) {
  if (!current) return "";
  return html`<div class="side">
    ${LESSON.isIntroduced("gallery") ? gallery(page, current) : ""}
    ${isOn("distinct") && LESSON.isIntroduced("class") ? symmetryClass(current) : ""}
    ${hasRoomForText() && LESSON.isIntroduced("text") ? asText(current) : ""}
  </div>`;
}

/**
 * What pointing shows: a queen's lines, or the queens that attack an empty square.
 * @param {Square[]} queens
 * @returns {Partial<Picture>}
 */
function pointing(queens) {
  const to = state.pointed?.square;
  if (!to || queens.length === 0) return {};
  if (queens.some((queen) => sameSquare(queen, to))) return { lit: linesPointedAt(LINES) };
  const attackers = queens.filter((queen) =>
    LINES.some((line) => lineValue(line, queen) === lineValue(line, to)),
  );
  return { now: to, attacks: attackers.map((from) => ({ from, to })) };
}

function draw() {
  const { frame } = solutions;
  const board = frame?.current?.board;
  const queens = squaresOf(board ?? []);
  const pointed = pointing(queens);
  const picture = { queens, ...pointed, glide: true };
  const list = () => html`<p class="columns"><span class="quiet">Columns:</span>
    <code data-part="columns" translate="no">${asColumns(board ?? [])}</code></p>`;
  return html`${subject({ picture, input: { queensOnly: board }, commands })}
    ${narration(caption(board && state.pointed?.square, pointed.attacks?.length), board && LESSON.isIntroduced("list") ? list() : "")}
    ${frame && state.hasPainted ? [offers(frame), side(frame)] : ""}`;
}

function figures() {
  const { frame } = solutions;
  const queens = squaresOf(frame?.current?.board ?? []);
  return {
    Board: boardFigure({ queens }, frame?.current ? caption().lead : sentence(caption())),
    Gallery: frame?.current && galleryFigure(frame.gallery),
    "Symmetry class": frame?.current && classFigure(frame.current),
  };
}

function layout() {
  /** @type {Part[]} */
  const parts = ["gallery", "class", "text"];
  const sharesStage = LESSON.isSpeaking() && parts.some(LESSON.isIntroduced);
  return classes(sharesStage && "shared-stage", state.n > MAX_SHORT_LIST && "long-list");
}

/** @type {View} */
export const view = { ...actions, title: "Solutions", draw, controls, figures, layout };
