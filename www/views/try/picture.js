// Try, drawn from its state.

/** @import { Picture } from "../../ui/board/drawing.js" */
/** @import { View } from "../index.js" */
import { MAX_INDEXED, MAX_THROUGH } from "#limits";
import { linkBackTo, linkTo } from "../../core/link.js";
import { isOn, state } from "../../core/state.js";
import { squareName } from "../../text/notation.js";
import { counted } from "../../text/numbers.js";
import { boardFigure, key, linesPointedAt, MARKS, numberedLine } from "../../ui/board/drawing.js";
import { squaresOf } from "../../ui/board/shapes.js";
import { button, fold, option } from "../../ui/controls.js";
import { html } from "../../ui/html.js";
import { sentence, stage } from "../../ui/stage.js";
import { transport } from "../../ui/transport.js";
import { canComplete, close, commands, open, place, puzzle, stepper, toggle } from "./actions.js";
import { queens, undoHistory } from "./boards.js";
import { caption } from "./caption.js";

const canCountThrough = () => isOn("counts") && state.n <= MAX_THROUGH;

/** @returns {Picture} */
function boardPicture() {
  const { survey, analysis, completion } = puzzle;
  if (completion) return { queens: squaresOf(completion.board), given: queens(), glide: true };
  return {
    queens: queens(),
    attacked: survey?.solution ? undefined : survey?.attacked,
    attacks: survey?.conflicts,
    now: analysis?.takeBack?.[0],
    // Empty while they are counted, so that their elements are kept.
    counts: isOn("through") && canCountThrough() ? (analysis?.through ?? []) : undefined,
    solved: Boolean(survey?.solution),
  };
}

/** The one thing that the caption suggests. */
function offer() {
  const { survey, analysis, completion, atLeast } = puzzle;
  const board = completion?.board ?? survey?.solution;
  if (board) {
    const href = linkTo("solutions", { board: `${board}` });
    return html`<a class="button" data-part="solved" href=${href}>Open this solution</a>`;
  }
  if (analysis?.takeBack) {
    const content = `Take back ${squareName(analysis.takeBack[0])}`;
    return button(commands, "take-back", { kind: "primary", content });
  }
  // A count that ends within a frame or two would only flash its button.
  const isLongCount = state.working.analysis && (atLeast > 0 || state.n > MAX_INDEXED);
  return isLongCount ? button({ "stop-counting": commands.stop }, "stop-counting") : "";
}

/** A button that has nothing to do keeps its place, so that the others do not move. */
function edits() {
  const { boards, at } = undoHistory();
  const canDo = {
    hint: canComplete(),
    clear: queens().length > 0,
    undo: at > 0,
    redo: at < boards.length - 1,
  };
  const buttons = Object.entries(canDo).map(([id, isShown]) =>
    isShown ? button(commands, id) : html`<span></span>`,
  );
  return html`<div class="edits">${buttons}</div>`;
}

function controls() {
  const back = () => button(commands, "completions", { content: "Back to your board" });
  return html`<div class="offer">${puzzle.completion ? back() : ""}${offer()}</div>
    ${puzzle.completion ? transport(stepper, commands) : edits()}`;
}

function options() {
  return html`${option(commands, "counts")}${canCountThrough() ? option(commands, "through") : ""}
    ${option(commands, "numbers")}`;
}

function side() {
  const showCompletions = { kind: "link", content: "Show the ways to finish" };
  const canShow = canComplete() && !puzzle.completion;
  return html`<div class="side no-present">
    <p class="quiet instruction">Choose a square to put a queen on it, or to take her off.</p>
    ${canShow ? html`<p>${button(commands, "completions", showCompletions)}</p>` : ""}
    <p>${button(commands, "nauck", { kind: "link" })}</p>
    <p><a data-part="to-check" href=${linkBackTo("check")}>Check a solver that you have written</a></p>
    ${fold("try-options", "Options", options)}
  </div>`;
}

function draw() {
  const line = numberedLine();
  const parts = {
    picture: { ...boardPicture(), lit: linesPointedAt(line ? [line] : []) },
    input: { choose: toggle, verb: "Place or remove" },
    key: puzzle.completion
      ? key([["given", MARKS.given, "your queens"]])
      : key([["attacked", MARKS.attacked, "attacked"]]),
  };
  return html`${stage({ ...parts, said: caption(), controls: controls(), commands })}${side()}`;
}

function exerciseText() {
  const isHopeless = puzzle.analysis?.takeBack || puzzle.survey?.conflicts.length;
  if (isHopeless) return "Why can this board not be finished?";
  const left = state.n - queens().length;
  if (left === 0) return "Check that no two queens share a row, a column or a diagonal.";
  const verb = left < state.n ? "Add" : "Place";
  return `${verb} ${counted(left, "queen")} so that no two share a row, a column or a diagonal.`;
}

/** The exercise shows the queens, and none of the help. */
function figures() {
  return {
    Board: boardFigure(boardPicture(), sentence(caption())),
    Exercise: boardFigure({ queens: queens() }, exerciseText()),
  };
}

/** @type {View} */
export const view = {
  title: "Try",
  commands,
  firstVisit: { counts: "off" },
  open,
  close,
  place,
  draw,
  figures,
};
