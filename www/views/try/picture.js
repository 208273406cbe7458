// Try, drawn from its state.

/** @import { Picture } from "../../ui/board.js" */
/** @import { View } from "../index.js" */
import { MAX_THROUGH } from "#limits";
import { linkBackTo, linkTo } from "../../link.js";
import { squareName } from "../../notation.js";
import { counted } from "../../numbers.js";
import { isOn, state } from "../../state.js";
import { boardFigure, key, linesPointedAt, MARKS, numberedLine } from "../../ui/board.js";
import { button, option } from "../../ui/controls.js";
import { html } from "../../ui/html.js";
import { squaresOf } from "../../ui/shapes.js";
import { sentence, stage } from "../../ui/stage.js";
import { transport } from "../../ui/transport.js";
import { attempt, close, commands, open, place, queens, stepper, toggle } from "./actions.js";
import { caption } from "./caption.js";

/** @returns {Picture} */
function boardPicture() {
  const { survey, analysis, completion } = attempt;
  if (completion) return { queens: squaresOf(completion.board), given: queens(), glide: true };
  return {
    queens: queens(),
    attacked: survey?.solution ? undefined : survey?.attacked,
    attacks: survey?.conflicts,
    now: analysis?.takeBack?.[0],
    // Empty while they are counted, so that their elements are kept.
    counts: isOn("through") && state.n <= MAX_THROUGH ? (analysis?.through ?? []) : undefined,
    solved: Boolean(survey?.solution),
  };
}

/** The one thing that the caption suggests. */
function offer() {
  const { survey, analysis, completion, atLeast } = attempt;
  const board = completion?.board ?? survey?.solution;
  if (board)
    return html`<a class="button primary" data-part="solved" href=${linkTo("solutions", { board: `${board}` })}
      >Open this solution</a>`;
  if (analysis?.takeBack)
    return button(commands, "take-back", {
      kind: "primary",
      content: `Take back ${squareName(analysis.takeBack[0])}`,
    });
  return state.working.analysis && (atLeast > 0 || state.n > 16)
    ? button({ "stop-counting": commands.stop }, "stop-counting")
    : "";
}

function draw() {
  const line = numberedLine();
  const edits = html`<div class="edits">${["undo", "redo", "clear", "hint"].map((id) => button(commands, id))}</div>`;
  const parts = {
    picture: { ...boardPicture(), lit: linesPointedAt(line ? [line] : []) },
    input: { choose: toggle, verb: "Place or remove" },
    key: key([
      attempt.completion
        ? ["given", MARKS.given, "your queens"]
        : ["attacked", MARKS.attacked, "attacked"],
    ]),
    controls: [edits, transport(stepper, commands)],
  };
  return html`${stage({ ...parts, said: caption(), commands })}
    <div class="side no-present">
      <header class="offer"><h2>Place queens</h2>${offer()}</header>
      <p class="quiet">Choose a square to put a queen on it or take her off. The arrows under the board
        step through the ways to finish.</p>
      ${option(commands, "counts")}${option(commands, "through")}${option(commands, "numbers")}
      <p>${button(commands, "nauck")}</p>
      <p class="rule">Have you written a solver?
        <a data-part="to-check" href=${linkBackTo("check")}>Check its output</a>.</p>
    </div>`;
}

/** The exercise shows the queens, and none of the help. @param {boolean} printing */
function figures(printing) {
  const left = state.n - queens().length;
  const task =
    left > 0 &&
    `${left < state.n ? "Add" : "Place"} ${counted(left, "queen")} so that no two share a row, a column or a diagonal.`;
  const isSpoilt = attempt.analysis?.takeBack || attempt.survey?.conflicts.length;
  const Exercise = boardFigure(
    { queens: queens() },
    isSpoilt ? "Why can this board not be finished?" : task || "",
  );
  return {
    ...(printing && { Exercise }),
    Board: boardFigure(boardPicture(), sentence(caption())),
    Exercise,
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
