// Check, drawn from its state.

/** @import { Review, ReviewCause } from "#glue" */
/** @import { Picture } from "../../ui/board.js" */
/** @import { Caption } from "../../ui/stage.js" */
/** @import { View } from "../index.js" */
import { linkTo } from "../../link.js";
import { grouped } from "../../numbers.js";
import { redraw } from "../../state.js";
import { boardFigure } from "../../ui/board.js";
import { button } from "../../ui/controls.js";
import { html, icon } from "../../ui/html.js";
import { sentence, stage } from "../../ui/stage.js";
import { timeline, transport } from "../../ui/transport.js";
import {
  cancelled,
  check,
  close,
  commands,
  load,
  open,
  pasteLong,
  place,
  stepper,
  type,
} from "./actions.js";

/** @typedef {{target: HTMLTextAreaElement}} BoxEvent */

const TONES = /** @type {const} */ ({ right: "success", wrong: "conflict", partial: "now" });
const KINDS = /** @type {const} */ ({
  correct: "success",
  invalid: "conflict",
  repeated: "conflict",
  missing: "now",
});

/** @returns {Picture} */
const boardPicture = ({ entry } = check) => ({
  queens: entry?.queens ?? [],
  attacks: entry?.conflict ? [entry.conflict] : [],
  solved: entry?.kind === "correct",
  glide: true,
});

/** @returns {Caption} */
function caption() {
  const { entry, review } = check;
  if (entry) return { tone: KINDS[entry.kind], lead: entry.lead, text: entry.text };
  return {
    text: review
      ? "The text holds no board."
      : "The boards that your program printed will appear here.",
  };
}

/** @param {Review} review */
function verdict(review) {
  const { tone, notes, causes, reading } = review;
  const cause = (/** @type {ReviewCause} */ { bug, text, n, step }) =>
    html`<li>${text} <a data-part="watch" href=${linkTo("search", { n, step, bug })}>Watch this bug</a></li>`;
  const jump = (/** @type {"invalid" | "repeated" | "missing"} */ kind) =>
    review[kind]
      ? button(commands, kind, { content: `Next ${kind} (${grouped(review[kind])})` })
      : "";
  return html`<h2 class="caption ${TONES[tone]}">${icon(TONES[tone])}<span>${review.verdict}</span></h2>
    ${notes.map((note) => html`<p>${note}</p>`)}
    ${causes.length > 0 ? html`<ul class="causes">${causes.map(cause)}</ul>` : ""}
    <div class="row">${jump("invalid")}${jump("repeated")}${jump("missing")}</div>
    <p class="quiet">${`${check.fileName ? `${check.fileName} was read` : "Read"} as: ${reading}.`}</p>`;
}

function box() {
  let replacesAll = false;
  const onBeforeInput = (/** @type {BoxEvent} */ { target }) => {
    replacesAll = target.selectionEnd - target.selectionStart === target.value.length;
  };
  const onInput = (/** @type {BoxEvent} */ { target }) => {
    type(target.value, replacesAll);
    redraw();
  };
  const onPaste = (/** @type {ClipboardEvent & BoxEvent} */ event) => {
    const { selectionStart, selectionEnd } = event.target;
    if (pasteLong(event.clipboardData?.getData("text") ?? "", selectionStart, selectionEnd))
      event.preventDefault();
  };
  const onFile = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    load(target.files?.[0]);
    target.value = "";
  };
  const notes = [
    check.tail && "This is the start of a long text, and all of it is checked.",
    !check.survivesReload && "This text will not outlast a reload.",
  ];
  return html`<section class="answer stays ${check.review ? "no-present" : ""}">
    <textarea data-part="answer" rows="7" wrap="off" spellcheck="false" autocapitalize="off" translate="no"
      aria-label="Your program’s output" placeholder="Paste your program’s output, or drop a file here."
      .value=${check.head} @beforeinput=${onBeforeInput} @input=${onInput} @paste=${onPaste}></textarea>
    <div class="row">
      <label class="button file">Open a file<input type="file" class="unseen" data-part="file"
        @change=${onFile}></label>
      ${button(commands, "clear-answer")}${check.head ? "" : button(commands, "example")}
    </div>
    <p class="quiet" data-part="preview-note">${notes.filter(Boolean).join(" ")}</p>
    <p class="quiet formats">Boards in any order are accepted, as rows, grids, columns or pairs; so is a total
      alone. The text stays on this device.</p>
  </section>`;
}

function draw() {
  const { review, refusal } = check;
  const controls = [timeline(stepper), transport(stepper, commands)];
  return html`${stage({ picture: boardPicture(), said: caption(), controls, commands })}
    <div class="side">
      <section class="verdict" data-part="verdict" role="status">
        ${review ? verdict(review) : html`<h2>Is your program’s output right?</h2>`}</section>
      ${refusal ? html`<p class="refusal" data-part="refusal" role="alert">${refusal}</p>` : ""}${box()}
    </div>`;
}

const figures = () => ({
  Board: boardFigure(
    boardPicture(),
    `${check.review ? `${check.review.verdict}. ` : ""}${sentence(caption())}`,
  ),
});

const layout = () => (check.review ? "judged" : "");

/** @type {View} */
export const view = {
  title: "Check",
  commands,
  open,
  close,
  place,
  cancelled,
  draw,
  figures,
  layout,
};
