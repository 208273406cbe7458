// Backtracking, drawn from its state. `style.css` places the parts.

/** @import { SearchFrame } from "#glue" */
/** @import { View } from "../../core/views.js" */
import { state } from "../../core/state.js";
import { key } from "../../ui/board/drawing.js";
import { squarePicker } from "../../ui/board/grid.js";
import { classes, html, throttled } from "../../ui/html.js";
import { narration, subject } from "../../ui/stage.js";
import { cancelled, close, commands, open, place } from "./actions.js";
import { caption } from "./board/caption.js";
import { boardMarks, boardPicture } from "./board/marks.js";
import { withCallNames } from "./code/names.js";
import { bugOutput } from "./code/output.js";
import { codePanel } from "./code/panel.js";
import { stack } from "./code/stack.js";
import { figures, slides } from "./figures.js";
import { guess } from "./moves.js";
import { showsBoard, showsTree } from "./panels.js";
import { litLines, pointedRow } from "./pointing.js";
import { isPredicting, search, shownListing, showsCode } from "./state.js";
import { actions, controls, status } from "./tools.js";
import { treePanel } from "./tree/panel.js";

/** The whole search of this board can be followed by hand. */
const FIRST_N = 4;

/** @param {SearchFrame} frame */
function panels(frame) {
  const listing = shownListing();
  const { output } = search;
  const figures = html`<div class="figures"
    >${listing ? codePanel(frame, listing) : ""}${showsTree() ? treePanel(frame) : ""}</div>`;
  return html`${listing ? throttled(() => stack(frame, listing.lines)) : ""}
    <div class="panels">${listing || showsTree() ? figures : ""}
      ${output && frame.isLast ? bugOutput(output) : ""}${throttled(() => status(frame))}</div>`;
}

function draw() {
  const { frame } = search;
  const pointed = frame && { lit: litLines(frame), pointedRow: pointedRow() };
  const picture = { ...boardPicture(frame), ...pointed };
  const input = { choose: isPredicting() ? guess : undefined, verb: "Guess" };
  return html`${showsBoard() ? [subject({ picture, input, commands }), key(boardMarks(frame))] : ""}
    ${narration(caption(frame), squarePicker(input))}${frame ? [panels(frame), actions(frame)] : ""}`;
}

function layout() {
  const hasPanel = showsCode() || showsTree();
  return classes(
    hasPanel ? "with-panel" : "board-alone",
    showsCode() && "with-code",
    showsTree() && "with-tree",
    !showsBoard() && "tree-alone",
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
  layout,
  figures,
  slides,
};
