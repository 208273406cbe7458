// The view's own controls, and the line that says how the run stands.

/** @import { Listing, SearchFrame } from "#glue" */
/** @import { Layout } from "./layout.js" */
import { MAX_RECORDED } from "#limits";
import { linkTo } from "../../core/link.js";
import { state } from "../../core/state.js";
import { grouped } from "../../text/numbers.js";
import { button, dropdown, invoke, menu, numberBox, option } from "../../ui/controls.js";
import { html } from "../../ui/html.js";
import { copy } from "../../ui/share/save.js";
import { bringToFront, commands, panelsOnShow } from "./actions.js";
import { BUGS, languagesOf } from "./listings/index.js";
import { goToStep } from "./moves.js";
import { isPredicting, PROGRAM_NAMES, search, shownListing } from "./run.js";

/** A character of the counters, on average, in a wide font. */
const CHARACTER_REM = 0.6;

/**
 * @param {string} part
 * @param {number} count
 * @param {string} noun
 */
function counter(part, count, noun) {
  return html`<b data-part=${part}>${grouped(count)}</b> ${count === 1 ? noun : `${noun}s`}`;
}

/**
 * The placements make way when the figures grow long.
 * @param {SearchFrame} frame
 * @param {number} characters The room for them.
 */
function counters({ tested, placed, found }, characters) {
  const figures = [tested, placed, found].map(grouped);
  const words = `${figures.join(" ")} tests placements solutions`;
  const solutions = counter("found", found, "solution");
  const link = html`<a data-part="solution" title="Open this solution"
    href=${linkTo("solutions", { k: found })}>${solutions}</a>`;
  return html`<span>${counter("tested", tested, "test")}</span>
    <span ?hidden=${words.length > characters}>${counter("placed", placed, "placement")}</span>
    <span>${found ? link : solutions}</span>`;
}

/** What a run with a bug has to offer: an n at which the bug shows, and the way back to Check. */
function bugLinks() {
  const { bug, output, checkLink } = search;
  const { code, tree } = state.options;
  const panels = { code: code === "off" && code, tree: tree === "off" && tree };
  const n = output?.showsAt;
  const shows = () => html`<a data-part="shows-at" href=${linkTo("search", { n, bug, ...panels })}
    >${`See it at n = ${n}`}</a>`;
  const back = html`<a data-part="back-to-check" href=${checkLink}>Back to Check</a>`;
  return [n ? shows() : "", checkLink ? back : ""];
}

/**
 * @param {SearchFrame} frame
 * @param {number} width In rem.
 */
export function status(frame, width) {
  const { bug, output } = search;
  if (!bug) return html`<p class="status">${counters(frame, width / CHARACTER_REM)}</p>`;
  const saved = html`<span><b data-part="found">${grouped(frame.found)}</b> saved,
    <b data-part="wrong">${grouped(frame.wrong)}</b> wrong</span>`;
  return html`<p class="status buggy">
    <strong data-part="bug-name">${`Bug: ${BUGS[bug].name}`}</strong>
    ${output?.showsAt ? html`<span>No effect here.</span>` : saved}${bugLinks()}</p>`;
}

/**
 * @param {"program" | "leetcode"} form
 * @param {string} label
 * @param {string} text
 * @param {() => string} source
 */
function copyButton(form, label, text, source) {
  const id = `copy-${form}`;
  const command = { label, text, run: () => copy(id, source()) };
  return button({ [id]: command }, id, { copies: form });
}

/** @param {Listing} program */
function programLists(program) {
  const programs = Object.keys(PROGRAM_NAMES);
  const languages = languagesOf(program);
  const language = shownListing()?.language;
  return [
    dropdown("program", "Program", Object.values(PROGRAM_NAMES), programs.indexOf(program), (i) =>
      invoke("code", commands.code, programs[i]),
    ),
    dropdown(
      "language",
      "Language",
      languages.map(({ name }) => name),
      languages.findIndex(({ id }) => id === language?.id),
      (i) => invoke("lang", commands.lang, languages[i].id),
    ),
  ];
}

/**
 * The choice of program and language, and the ways to copy it.
 * @param {SearchFrame} frame
 * @param {boolean} isRoomy
 */
export function chooser({ variables }, isRoomy) {
  const listing = shownListing();
  if (!listing) return "";
  const { program, leetcode, language } = listing;
  const judge = "Copy for LeetCode 51";
  const fixed = html`<h2>${`${PROGRAM_NAMES[variables.listing]}, ${language.name}`}</h2>`;
  return html`${search.bug ? fixed : programLists(variables.listing)}
    ${copyButton("program", "Copy the whole program", "Copy", () => program(state.n))}
    ${leetcode ? copyButton("leetcode", judge, isRoomy ? judge : "LeetCode", () => leetcode) : ""}`;
}

/**
 * @param {SearchFrame} frame
 * @param {Layout} layout
 */
function options(frame, layout) {
  const hasChooser = shownListing() && !layout.chooser;
  const ids = ["coarse", "pause", "pruned", "numbers"];
  if (!search.bug) ids.unshift("predict");
  if (state.n <= MAX_RECORDED) ids.push("bug");
  return html`${hasChooser ? html`<div class="chooser row">${chooser(frame, true)}</div>` : ""}
    ${ids.map((id) => option(commands, id))}
    <label class="field">Go to step ${numberBox("step", "Go to step", goToStep)}</label>`;
}

/**
 * Where there is room for both panels, each button shows or hides its own; elsewhere they are tabs.
 * @param {boolean} areTabs
 */
function panelButtons(areTabs) {
  const shown = panelsOnShow(areTabs);
  /**
   * @param {"code" | "tree"} panel
   * @param {string} id Of the command that shows or hides it.
   * @param {string} text
   */
  function panelButton(panel, id, text) {
    const press = () => (areTabs ? bringToFront(panel) : invoke(id, commands[id]));
    return html`<button type="button" data-part="${panel}-fold" aria-pressed=${shown[panel]}
      title=${areTabs ? text : commands[id].label} @click=${press}>${text}</button>`;
  }
  const buttons = [panelButton("code", "code-fold", "Code"), panelButton("tree", "tree", "Tree")];
  return html`<div class="panel-buttons" role="group" aria-label="Panels">${buttons}</div>`;
}

/**
 * @param {SearchFrame} frame
 * @param {Layout} layout
 */
export function toolbar(frame, layout) {
  const stop = { label: "Stop predicting", run: () => invoke("predict", commands.predict) };
  const main = isPredicting()
    ? button({ "stop-predicting": stop }, "stop-predicting")
    : button(commands, "next-solution");
  const isSpent = frame.isLast && !isPredicting();
  return html`<div class="toolbar no-present">
    ${panelButtons(layout.screen !== "wide")}${isSpent ? "" : main}
    ${menu("options", "Options", () => options(frame, layout))}</div>`;
}
