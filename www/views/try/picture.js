// Try, drawn from its state.

/** @import { Picture } from "../../ui/board/drawing.js" */
/** @import { View } from "../../core/views.js" */
import { MAX_INDEXED } from "#limits";
import { LESSON } from "../../core/lesson.js";
import { linkTo } from "../../core/link.js";
import { isOn, state } from "../../core/state.js";
import { counted } from "../../text/numbers.js";
import { boardFigure, linesPointedAt, numberedLine } from "../../ui/board/drawing.js";
import { squarePicker } from "../../ui/board/grid.js";
import { boardKey } from "../../ui/board/key.js";
import { squaresOf } from "../../ui/board/shapes.js";
import { button, menu, option } from "../../ui/controls.js";
import { html } from "../../ui/html.js";
import { squareName } from "../../ui/notation.js";
import { narration, sentence, subject } from "../../ui/stage.js";
import { transport } from "../../ui/transport.js";
import { close, commands, open, place, puzzle, stepper, toggle } from "./actions.js";
import { isAtRisk, queens, undoHistory } from "./boards.js";
import { caption } from "./caption.js";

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
    counts: isOn("through") && commands.through.enabled?.() ? (analysis?.through ?? []) : undefined,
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

const controls = () => (puzzle.completion ? transport(stepper, commands) : "");

const options = () => ["counts", "through", "numbers"].map((id) => option(commands, id));

/** The edits keep their places, and what the caption suggests has a row of its own. */
function actions() {
  const edits = ["hint", "undo", "redo", "clear"].map((id) => button(commands, id));
  return html`<div class="actions"><div class="row edits">${edits}</div>
    <div class="row offer">${offer()}</div></div>`;
}

function side() {
  if (isOn("present") || !LESSON.isIntroduced("actions")) return "";
  const content = puzzle.completion ? "Back to your board" : "Show the ways to finish";
  return html`<div class="side"><div class="row">
      ${button(commands, "completions", { content })}${button(commands, "nauck")}
      ${menu("try-options", "Options", (isOpen) => (isOpen ? options() : ""))}</div>
    <p data-part="at-risk" role="status"
      >${isAtRisk() ? "Undo, and your boards at other sizes, will not outlast a reload." : ""}</p>
  </div>`;
}

function draw() {
  const line = numberedLine();
  const picture = { ...boardPicture(), lit: linesPointedAt(line ? [line] : []) };
  const input = { choose: toggle, verb: "Place or remove" };
  // A step of the lesson starts with a task. On coming back to it, Undo brings back the work on it.
  const isQuiet = LESSON.isSpeaking() && !(state.moment === 1 && undoHistory().at > 0);
  return html`${subject({ picture, input, commands })}${boardKey(picture, "your queens")}
    ${narration(caption(), squarePicker(input))}${isQuiet ? "" : actions()}${side()}`;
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
  controls,
  options,
  figures,
};
