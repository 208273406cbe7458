// Check, drawn from its state.

/** @import { Refusal, Verdict, WatchableCause } from "#glue" */
/** @import { Picture } from "../../ui/board/drawing.js" */
/** @import { Caption } from "../../ui/stage.js" */
/** @import { View } from "../../core/views.js" */
import { linkTo } from "../../core/link.js";
import { grouped, quoted } from "../../text/numbers.js";
import { unbroken } from "../../text/words.js";
import { boardFigure } from "../../ui/board/drawing.js";
import { button, fold } from "../../ui/controls.js";
import { classes, html, icon } from "../../ui/html.js";
import { lessonSentence, narration, sentence, subject } from "../../ui/stage.js";
import { timeline, transport } from "../../ui/transport.js";
import * as actions from "./actions.js";
import { box } from "./box.js";
import { linesAsRead } from "./lines.js";

const { check, commands, stepper } = actions;

/** @type {Record<string, NonNullable<Caption["tone"]>>} By kind of board. */
const TONES = {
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
  const { entry } = check;
  if (entry) return { tone: TONES[entry.kind], lead: entry.lead, text: entry.text };
  return { text: "" };
}

/**
 * @param {WatchableCause} cause
 * @param {string} lead
 */
function causeText({ bug, fault, remedy, n, step }, lead) {
  return html`<p class="cause"><strong>${lead}</strong> ${unbroken(fault)}
    <a data-part="watch" href=${linkTo("search", { n, step, bug })}>Watch this bug</a></p>
    <p class="remedy">${unbroken(remedy)}</p>`;
}

/** @param {Verdict} verdict */
function causes({ causes, areCausesExamples }) {
  const lead = areCausesExamples ? "Possible cause:" : "Likely cause:";
  const texts = causes.map((cause, index) => causeText(cause, index === 0 ? lead : "Or:"));
  const rest = texts.slice(CAUSES_SHOWN);
  const label = `${rest.length} more ${areCausesExamples ? "example" : "bug"}`;
  const folded = fold("more-causes", rest.length > 1 ? `${label}s` : label, () => rest);
  return [texts.slice(0, CAUSES_SHOWN), rest.length > 0 ? folded : ""];
}

/** @param {Verdict} verdict */
function jumps(verdict) {
  /** @type {("invalid" | "repeated" | "missing")[]} */
  const kinds = ["invalid", "repeated", "missing"];
  if (kinds.every((kind) => verdict[kind] === 0)) return "";
  const buttons = kinds.map((kind) =>
    button(commands, kind, { content: `Next ${kind} (${grouped(verdict[kind])})` }),
  );
  return html`<div class="row">${buttons}</div>`;
}

/**
 * A pass is about the other lines alone, so it shows what it passed over.
 * @param {Verdict} verdict
 */
function skipped({ isSuccess, skipped: lines }) {
  if (!isSuccess || lines.length === 0) return "";
  const items = lines.map(
    ({ number, text }) => html`<li><span class="quiet">${`Skipped line ${grouped(number)}:`}</span>
      <code translate="no">${quoted(text.trim())}</code></li>`,
  );
  return html`<ul class="skipped" data-part="skipped">${items}</ul>`;
}

/** @param {Verdict} verdict */
function toneOf({ isSuccess, outcome }) {
  if (isSuccess) return "success";
  return outcome === "wrong" ? "conflict" : "now";
}

/** @param {Verdict} verdict */
function verdictText(verdict) {
  const tone = toneOf(verdict);
  const { fileName } = check.paste;
  const reading = `${fileName ? `${fileName} was read` : "Read"} as: ${verdict.reading}.`;
  return html`<h2 class="caption ${tone}">${icon(tone)}<span>${unbroken(verdict.headline)}</span></h2>
    ${verdict.shownCause ? html`<p class="cause">${unbroken(verdict.shownCause)}</p>` : ""}
    ${verdict.notes.map((note) => html`<p>${unbroken(note)}</p>`)}${leftOutNote()}${skipped(verdict)}${causes(verdict)}
    ${jumps(verdict)}<p class="quiet reading">${reading}</p>`;
}

/** @param {[number, number]} lines */
const lineRange = ([first, last]) => (first === last ? `${first}` : `${first} to ${last}`);

function leftOutNote() {
  const { leftOut } = check.paste;
  if (leftOut.length === 0) return "";
  const isOne = leftOut.length === 1 && leftOut[0][0] === leftOut[0][1];
  const text = `You left out ${isOne ? "line" : "lines"} ${leftOut.map(lineRange).join(", ")}. `;
  return html`<p data-part="left-out">${text}${button(commands, "put-back")}</p>`;
}

/** @param {Refusal} refusal */
function refusalText({ message, lines }) {
  const subject = lines && `${lines[0] === lines[1] ? "line" : "lines"} ${lineRange(lines)}`;
  const content = `Leave out ${subject} and check again`;
  const again = commands["check-again"].enabled?.() && button(commands, "check-again");
  const wayOn = lines ? button(commands, "leave-out", { content }) : again;
  return html`<div class="way-on">
    <p class="refusal" data-part="refusal" role="alert">${unbroken(message)}</p>
    ${wayOn ? html`<div class="row">${wayOn}</div>` : ""}
    ${check.isOtherRefused ? "" : leftOutNote()}</div>`;
}

function invitation() {
  return html`<h2>Is your program’s output right?</h2>
    <p>Paste its boards, as rows, grids, columns or pairs, in any order; or one solution, or a total
      alone. The text stays on this device.</p>`;
}

function draw() {
  const { verdict, refusal, entry } = check;
  const noVerdict = refusal ? html`<h2>No verdict yet</h2>` : invitation();
  return html`<div class="side">
      <section class="verdict" data-part="verdict" role="status"
        >${verdict ? verdictText(verdict) : noVerdict}</section>
      ${refusal ? refusalText(refusal) : ""}${box()}${linesAsRead()}
    </div>
    ${entry ? [subject({ picture: boardPicture(), commands }), narration(caption())] : lessonSentence()}`;
}

function controls() {
  return check.entry ? [transport(stepper, commands), timeline(stepper)] : "";
}

function figures() {
  const headline = check.verdict ? `${check.verdict.headline}. ` : "";
  return { Board: boardFigure(boardPicture(), headline + sentence(caption())) };
}

function layout() {
  const { lines, entry, verdict } = check;
  const hasCause = verdict?.shownCause || verdict?.causes[0];
  return classes(lines.length > 0 && "has-lines", entry && "has-board", hasCause && "has-cause");
}

/** @type {View} */
export const view = { ...actions, title: "Check", draw, controls, figures, layout };
