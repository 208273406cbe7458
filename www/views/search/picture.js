// Backtracking, drawn from its state. `style.css` places the parts.

import { LESSON } from "../../core/lesson.js";
/** @import { SearchFrame } from "#glue" */
/** @import { View } from "../../core/views.js" */
import { state } from "../../core/state.js";
import { squarePicker } from "../../ui/board/grid.js";
import { boardKey } from "../../ui/board/key.js";
import { classes, html, throttled } from "../../ui/html.js";
import { narration, subject } from "../../ui/stage.js";
import { cancelled, close, commands, open, place } from "./actions.js";
import { caption } from "./board/caption.js";
import { boardPicture } from "./board/marks.js";
import { withCallNames } from "./code/names.js";
import { bugOutput } from "./code/output.js";
import { codePanel } from "./code/panel.js";
import { stack } from "./code/stack.js";
import { figures, slides } from "./figures.js";
import { guess } from "./moves.js";
import { showsBoard, showsTree } from "./panels.js";
import { litLines, pointedRow } from "./pointing.js";
import { isPredicting, search, shownListing, showsCode } from "./state.js";
import { actions, controls, options, status } from "./tools.js";
import { treePanel } from "./tree/panel.js";

/** The whole search of this board can be followed by hand. */
const FIRST_N = 4;

/** @param {SearchFrame} frame */
function panels(frame) {
  const listing = shownListing();
  const output = !listing && frame.isLast && search.output;
  return html`${listing ? [throttled(() => stack(frame, listing.lines)), codePanel(frame, listing)] : ""}
    ${showsTree() ? treePanel(frame) : ""}${output ? bugOutput(output) : ""}
    ${throttled(() => status(frame))}`;
}

function draw() {
  const { frame } = search;
  const row = pointedRow();
  // The call of the base case has no row on the board.
  const pointed = frame && { lit: litLines(frame), pointedRow: row === state.n ? undefined : row };
  const picture = { ...boardPicture(frame), ...pointed };
  const input = { choose: isPredicting() ? guess : undefined, verb: "Guess" };
  return html`${showsBoard() ? [subject({ picture, input, commands }), boardKey(picture, "guess")] : ""}
    ${narration(caption(frame), squarePicker(input))}${frame ? [panels(frame), actions()] : ""}`;
}

function layout() {
  const hasPanel = showsCode() || showsTree();
  return classes(
    hasPanel ? "with-panel" : "board-alone",
    showsCode() && "with-code",
    showsTree() && "with-tree",
    !showsBoard() && "tree-alone",
    state.n <= FIRST_N && "narrow-tree",
    LESSON.isSpeaking() && LESSON.isIntroduced("values") && "about-values",
    (search.bug || isPredicting()) && "long-captions",
    !hasPanel && !search.frame?.step && !search.bug && !isPredicting() && "unstarted",
  );
}

/** A listing that counts from 1 takes the labels with it. So does any listing in the lesson. */
function labels() {
  const listing = shownListing();
  if (listing?.language.countsFromOne) return "one";
  return listing && state.lesson ? "zero" : undefined;
}

/** @type {View} */
export const view = {
  title: "Backtracking",
  firstN: FIRST_N,
  firstVisit: { code: "off", tree: "off" },
  // A bug is watched at the n that shows it best.
  borrowsSize: (_, params) => params.has("bug"),
  commands,
  open,
  close,
  place,
  cancelled,
  labels,
  reword: withCallNames,
  draw,
  controls,
  options,
  layout,
  figures,
  slides,
};
