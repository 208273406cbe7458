// Check, drawn from its state.

/** @import { Refusal, Verdict, WatchableCause } from "#glue" */
/** @import { Picture } from "../../ui/board/drawing.js" */
/** @import { Caption } from "../../ui/stage.js" */
/** @import { View } from "../index.js" */
import { linkTo } from "../../core/link.js";
import { grouped } from "../../text/numbers.js";
import { boardFigure } from "../../ui/board/drawing.js";
import { button, fold } from "../../ui/controls.js";
import { classes, html, icon } from "../../ui/html.js";
import { sentence, stage } from "../../ui/stage.js";
import { timeline, transport } from "../../ui/transport.js";
import { cancelled, check, close, commands, open, ownSize, place, stepper } from "./actions.js";
import { box } from "./box.js";
import { linesAsRead } from "./lines.js";

/** @type {Record<string, NonNullable<Caption["tone"]>>} By outcome, and by kind of board. */
const TONES = {
  complete: "success",
  one: "success",
  some: "now",
  wrong: "conflict",
  correct: "success",
  invalid: "conflict",
  repeated: "conflict",
  missing: "now",
};
/** More bugs than this are folded away, so that the text stays in view. */
const CAUSES_SHOWN = 2;

/** @returns {Picture} */
const boardPicture = ({ entry } = check) => ({
  queens: entry?.queens ?? [],
  attacks: entry?.conflict ? [entry.conflict] : [],
  solved: entry?.kind === "correct",
  glide: true,
});

/** @returns {Caption} */
function caption() {
  const { entry, verdict } = check;
  if (entry) return { tone: TONES[entry.kind], lead: entry.lead, text: entry.text };
  if (verdict) return { text: "The text holds no board." };
  return { text: "The boards that your program printed will appear here." };
}

/** @param {WatchableCause[]} causes */
function causeList(causes) {
  /** @param {WatchableCause} cause */
  const item = ({ bug, text, n, step }) => html`<li>${text}
    <a data-part="watch" href=${linkTo("search", { n, step, bug })}>Watch this bug</a></li>`;
  return causes.length > 0 ? html`<ul class="causes">${causes.map(item)}</ul>` : "";
}

/** @param {Verdict} verdict */
function causes({ causes, areCausesExamples }) {
  const rest = causes.slice(CAUSES_SHOWN);
  const label = `${rest.length} more ${areCausesExamples ? "example" : "bug"}`;
  const folded = fold("more-causes", rest.length > 1 ? `${label}s` : label, () => causeList(rest));
  return [causeList(causes.slice(0, CAUSES_SHOWN)), rest.length > 0 ? folded : ""];
}

/** @param {Verdict} verdict */
function jumps(verdict) {
  /** @type {("invalid" | "repeated" | "missing")[]} */
  const kinds = ["invalid", "repeated", "missing"];
  const buttons = kinds
    .filter((kind) => verdict[kind] > 0)
    .map((kind) => button(commands, kind, { content: `Next ${kind} (${grouped(verdict[kind])})` }));
  return buttons.length > 0 ? html`<div class="row">${buttons}</div>` : "";
}

/** @param {Verdict} verdict */
function verdictText(verdict) {
  const tone = TONES[verdict.outcome];
  const { fileName } = check.paste;
  const reading = `${fileName ? `${fileName} was read` : "Read"} as: ${verdict.reading}.`;
  return html`<h2 class="caption ${tone}">${icon(tone)}<span>${verdict.headline}</span></h2>
    ${verdict.notes.map((note) => html`<p>${note}</p>`)}${leftOutNote()}${causes(verdict)}
    ${jumps(verdict)}<p class="quiet reading">${reading}</p>`;
}

/** @param {[number, number]} lines */
const lineRange = ([first, last]) => (first === last ? `${first}` : `${first} to ${last}`);

function leftOutNote() {
  const { leftOut } = check.paste;
  if (leftOut.length === 0) return "";
  const isOne = leftOut.length === 1 && leftOut[0][0] === leftOut[0][1];
  const text = `You left out ${isOne ? "line" : "lines"} ${leftOut.map(lineRange).join(", ")}. `;
  return html`<p data-part="left-out">${text}${button(commands, "put-back", { kind: "link" })}</p>`;
}

/** @param {Refusal} refusal */
function refusalText({ message, lines }) {
  const subject = lines && `${lines[0] === lines[1] ? "line" : "lines"} ${lineRange(lines)}`;
  const content = `Leave out ${subject} and check again`;
  const again = commands["check-again"].enabled?.() && button(commands, "check-again");
  const wayOn = lines ? button(commands, "leave-out", { content }) : again;
  return html`<div class="verdict">
    <p class="refusal" data-part="refusal" role="alert">${message}</p>
    ${wayOn ? html`<div class="row">${wayOn}</div>` : ""}
    ${check.isOtherRefused ? "" : leftOutNote()}</div>`;
}

function draw() {
  const { verdict, refusal } = check;
  const canStep = (verdict?.entries ?? 0) > 1;
  const controls = canStep ? [timeline(stepper), transport(stepper, commands)] : "";
  const heading = html`<h2>${refusal ? "No verdict yet" : "Is your program’s output right?"}</h2>`;
  // The side comes first, as it does on a phone.
  return html`<div class="side">
      <section class="verdict" data-part="verdict" role="status"
        >${verdict ? verdictText(verdict) : heading}</section>
      ${refusal ? refusalText(refusal) : ""}${box()}${linesAsRead()}
    </div>
    ${stage({ picture: boardPicture(), said: caption(), controls, commands })}`;
}

function figures() {
  const headline = check.verdict ? `${check.verdict.headline}. ` : "";
  return { Board: boardFigure(boardPicture(), headline + sentence(caption())) };
}

const layout = () => classes(check.lines.length > 0 && "has-lines", check.entry && "has-board");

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
  sizeOnLeaving: ownSize,
};
