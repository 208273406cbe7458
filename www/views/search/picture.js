// Backtracking, drawn from its state.

import { isOn, state } from "../../core/state.js";
/** @import { Line, SearchFrame, Square } from "#glue" */
/** @import { Size } from "../../core/state.js" */
/** @import { Picture } from "../../ui/board/drawing.js" */
/** @import { View } from "../index.js" */
/** @import { Layout, Screen } from "./layout.js" */
import { lineValue } from "../../text/notation.js";
import { boardFigure, drawBoard, key, MARKS } from "../../ui/board/drawing.js";
import { html, throttled } from "../../ui/html.js";
import { measured } from "../../ui/measure.js";
import { sentence, stage } from "../../ui/stage.js";
import { timeline, transport } from "../../ui/transport.js";
import { cancelled, close, commands, open, panelsOnShow, place } from "./actions.js";
import { caption } from "./caption.js";
import { code, listingFigure, sizeOf } from "./code/listing.js";
import { bugOutput, outputRowCount } from "./code/output.js";
import { stack } from "./code/stack.js";
import { valueRowCount, values } from "./code/values.js";
import { arrangePanels, boxStyle } from "./layout.js";
import { BUGS } from "./listings/index.js";
import { canReachEnd, framesForSlides, guess, positionText, stepper } from "./moves.js";
import { litLines, pointedRow, runningRow } from "./pointing.js";
import { isPredicting, search, shownListing } from "./run.js";
import { chooser, status, toolbar } from "./tools.js";
import { tree, treeFigure } from "./tree/panel.js";

/** The whole search of this board can be followed by hand. */
const FIRST_N = 4;
/** The panels' part of a slide, in pixels: the rest is for its two lines of text. */
const SLIDE_ROOM = { width: 1148, height: 520 };
/** A lower room has no space for a panel beside a bug's output. */
const SHORT_ROOM_REM = 24;
/** The size of presented text, in rem. */
const PRESENTED_TEXT = 1.15;
/** What is drawn before the first layout is drawn again before it is seen. */
const UNMEASURED_ROOM = { width: 1000, height: 700 };
/** The size of 100 characters by 100rem, until it has been measured. */
const UNMEASURED_TYPE = { width: 963, height: 1600 };

/** The kinds of screen of `styles/layout.css`. */
const IS_UPRIGHT = matchMedia("(orientation: portrait)");
const IS_LOW = matchMedia("(max-height: 32rem)");

/** @returns {Screen} */
function screenKind() {
  if (IS_UPRIGHT.matches) return "upright";
  if (IS_LOW.matches) return "low";
  return isOn("present") ? "presented" : "wide";
}

/**
 * @param {SearchFrame | undefined} frame
 * @param {Screen} screen
 * @param {Size} room
 * @param {{rem: number, leastCodeSize: number}} type
 */
function layoutOf(frame, screen, room, type) {
  const { width, height } = state.sizes.type ?? UNMEASURED_TYPE;
  const isPhone = screen === "upright" || screen === "low";
  const output = frame?.isLast ? search.output : undefined;
  // The output is what the last step of a run with a bug is about.
  const isOutputAlone = output && room.height < SHORT_ROOM_REM * type.rem;
  const wanted = panelsOnShow(isPhone);
  const listing = wanted.code && !isOutputAlone ? shownListing() : undefined;
  let valueRows = frame && listing ? valueRowCount(frame, isPhone) : 0;
  if (output) valueRows = outputRowCount(output);
  return arrangePanels(room, {
    ...type,
    screen,
    n: state.n,
    characterEm: (width + 1) / height,
    listingSize: listing && sizeOf(listing),
    valueRows,
    hasLongTexts: Boolean(search.bug) || isPredicting(),
    hasTree: wanted.tree && !isOutputAlone,
  });
}

/**
 * The index of a square's diagonal in the Arrays program.
 * @param {Line} line
 * @param {Square} square
 */
function arrayIndex(line, square) {
  return lineValue(line, square) + (line === "diagonal" ? state.n - 1 : 0);
}

/**
 * A matrix program knows of no attack until it has walked to the queen, and while the class
 * predicts, dots would give the answer away.
 * @param {SearchFrame} frame
 */
const showsAttacked = ({ variables }) => !isPredicting() && !variables.matrix;

/**
 * @param {SearchFrame | undefined} frame
 * @returns {Picture}
 */
function boardPicture(frame) {
  if (!frame) return { queens: [] };
  const { queens, refused, explored, square, kind, conflicts } = frame;
  const prediction = isPredicting() ? frame.prediction : undefined;
  const attack = prediction?.attack ?? frame.attack;
  const [guessed, verdict] = prediction?.guess ?? [];
  return {
    queens,
    refused,
    explored,
    attacked: showsAttacked(frame) ? frame.attacked : undefined,
    walked: isPredicting() ? [] : frame.walked,
    given: guessed && verdict !== "right" ? [guessed] : [],
    attacks: attack ? [attack] : conflicts,
    now: square,
    runningRow: runningRow(frame),
    numberOf: frame.variables.listing === "arrays" ? arrayIndex : undefined,
    solved: kind === "solution" && !frame.flaw,
    // No step moves a queen along her row, but a prediction passes over several.
    glide: isPredicting(),
  };
}

/** @param {SearchFrame | undefined} frame */
function boardKey(frame) {
  /** @type {[string, string, string]} */
  let first = ["attacked", MARKS.attacked, "attacked"];
  if (frame?.variables.matrix) first = ["walked", MARKS.walked, "read"];
  if (isPredicting()) first = ["given", MARKS.given, "guess"];
  return key([
    first,
    ["refused", MARKS.refused, "refused"],
    ["explored", MARKS.explored, "explored"],
    ["solved", MARKS.solved, "solved"],
  ]);
}

/**
 * All that stands beside the board.
 * @param {SearchFrame} frame
 * @param {Layout} layout
 */
function panels(frame, layout) {
  const listing = shownListing();
  function underListing() {
    if (!layout.values) return "";
    const { output } = search;
    if (output && frame.isLast) return bugOutput(output, layout.values, layout);
    return values(frame, layout.values, layout);
  }
  return [
    throttled(() => stack(frame, layout)),
    throttled(() =>
      listing && layout.listing ? code(frame, listing, layout.listing, layout) : "",
    ),
    throttled(underListing),
    layout.tree ? tree(frame, layout.tree, layout) : "",
  ];
}

/**
 * What the style sheet has to know of a layout.
 * @param {Layout} layout
 */
function layoutStyle({ board, margin, top, base, stackWidth }) {
  const lengths = {
    board: board.width,
    left: board.x - margin,
    margin,
    top,
    base,
    figure: board.x + board.width + stackWidth,
  };
  const declarations = Object.entries(lengths).map(([name, px]) => `--${name}: ${px}px`);
  return declarations.join("; ");
}

/**
 * The key takes one line or two; under the smallest boards it is left out.
 * @param {Layout} layout
 */
function keyClass({ board, margin, rem }) {
  const width = board.width + margin;
  if (width < 11 * rem) return "no-key";
  return width < 23 * rem ? "key-in-pairs" : "";
}

/**
 * In rem, at the usual size of text.
 * @param {Layout} layout
 * @param {Size} room
 */
function statusWidth({ screen, board, stackWidth, gap, listing, rem }, { width }) {
  if (screen === "wide") return (width - board.x - board.width - stackWidth - gap) / rem;
  if (screen === "presented") return ((listing?.x ?? width) - board.x) / (PRESENTED_TEXT * rem);
  return width / rem;
}

/**
 * @param {SearchFrame} frame
 * @param {Layout} layout
 */
function chooserPanel(frame, { chooser: box, rem }) {
  if (!box) return "";
  const isRoomy = box.width > 32 * rem;
  return html`<div class="chooser" .style=${boxStyle(box)}>${chooser(frame, isRoomy)}</div>`;
}

/**
 * @param {SearchFrame} frame
 * @param {Layout} layout
 * @param {Size} room
 */
function tools(frame, layout, room) {
  const width = statusWidth(layout, room);
  return [throttled(() => status(frame, width)), toolbar(frame, layout)];
}

function controls() {
  const label = canReachEnd() ? commands.last.label : "On to the next solution";
  const last = { ...commands.last, label };
  return [timeline(stepper), transport(stepper, { ...commands, last })];
}

function draw() {
  const { frame } = search;
  const rem = (state.sizes.type ?? UNMEASURED_TYPE).height / 100;
  const screen = screenKind();
  const leastCodeSize = (screen === "presented" ? 1.25 : 0.875) * rem;
  const room = state.sizes.panels ?? UNMEASURED_ROOM;
  const layout = layoutOf(frame, screen, room, { rem, leastCodeSize });
  const pointed = frame && { lit: litLines(frame), pointedRow: pointedRow() };
  const parts = {
    picture: { ...boardPicture(frame), ...pointed, side: layout.board.width },
    input: { choose: isPredicting() ? guess : undefined, verb: "Guess" },
    key: boardKey(frame),
    said: caption(frame),
    controls: controls(),
    commands,
  };
  return html`<div class="search ${keyClass(layout)}" .style=${layoutStyle(layout)}>
    ${stage(parts)}
    <div class="panels" ${measured("panels")}
      >${frame ? [chooserPanel(frame, layout), panels(frame, layout)] : ""}</div>
    <div class="search-tools">${frame ? tools(frame, layout, room) : ""}</div>
    <div class="type-sample" ${measured("type")}></div>
  </div>`;
}

/**
 * Says which step a figure is of, and which bug.
 * @param {SearchFrame} frame
 */
function placeText(frame) {
  const bug = search.bug ? `, with the bug “${BUGS[search.bug].name}”` : "";
  return `${positionText(frame)}${bug}`;
}

function figures() {
  const { frame } = search;
  if (!frame) return {};
  const listing = shownListing();
  const note = `${placeText(frame)}. ${sentence(caption(frame))}`;
  const Tree = treeFigure(frame, note);
  const isTreeTheSubject = isOn("tree") && (!listing || frame.isLast);
  return {
    ...(isTreeTheSubject && { Tree }),
    Board: boardFigure(boardPicture(frame), note),
    Listing: listing && listingFigure(frame, listing, note),
    Tree,
  };
}

/** @param {SearchFrame} frame */
function slide(frame) {
  const layout = layoutOf(frame, "presented", SLIDE_ROOM, { rem: 15, leastCodeSize: 17 });
  const picture = { ...boardPicture(frame), side: layout.board.width };
  return html`<div class="search-slide ${keyClass(layout)}" .style=${layoutStyle(layout)}>
    <div class="panels" .style=${`height: ${SLIDE_ROOM.height}px`}>
      <div class="subject"><div class="board"><svg class="drawing">${drawBoard(picture)}</svg></div
        >${boardKey(frame)}</div>
      ${panels(frame, layout)}
    </div>
    <p data-part="printed-note">${sentence(caption(frame))}</p>
    <p class="quiet">${`N-Queens, n = ${state.n}. ${placeText(frame)}`}</p>
  </div>`;
}

/** @type {View} */
export const view = {
  title: "Backtracking",
  firstN: FIRST_N,
  commands,
  open,
  close,
  place,
  cancelled,
  draw,
  layout: () => (search.bug || isPredicting() ? "long-texts" : ""),
  figures,
  async slides(task) {
    const frames = await framesForSlides(task);
    return frames.map((frame) => () => slide(frame));
  },
};
