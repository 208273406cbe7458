// Check: is my program's output right, and if not, why? Its state, and all that can be done to it.

/** @import { Checked, Entry, EntryKind, ReadLine, Refusal, Verdict } from "#glue" */
/** @import { Call } from "../../engine/thread.js" */
/** @import { Action, Task } from "../../core/runner.js" */
/** @import { Arrival } from "../../core/views.js" */
/** @import { Commands } from "../../core/invoke.js" */
/** @import { Stepper } from "../../ui/transport.js" */
/** @import { Paste } from "./paste.js" */
import { MAX_ANSWER_BYTES } from "#limits";
import { navigate } from "../../core/history.js";
import { isCancelled, pauseAndMove, queueMove, showError, startMove } from "../../core/runner.js";
import { redraw, state, update } from "../../core/state.js";
import { tabLink } from "../../core/visits.js";
import { Thread } from "../../engine/thread.js";
import { grouped, readWhole } from "../../text/numbers.js";
import { transportCommands } from "../../ui/transport.js";
import { MAX_IN_BOX, pasteOf, readText, storedPaste, storePaste, textOf } from "./paste.js";

const TYPING_PAUSE_MS = 350;
/** How many lines of the text are drawn at a time, and how many of them stand above a board. */
const LINES_SHOWN = 160;
const LINES_ABOVE = 30;
/** What a program prints for n = 5 if it tests diagonals against the previous row alone. */
const EXAMPLE = `[0, 2, 4, 1, 3]
[0, 3, 1, 4, 2]
[1, 3, 0, 2, 4]
[1, 3, 0, 4, 2]
[1, 4, 2, 0, 3]
[2, 0, 3, 1, 4]
[2, 0, 4, 1, 3]
[2, 4, 0, 3, 1]
[2, 4, 1, 3, 0]
[3, 0, 2, 4, 1]
[3, 1, 4, 0, 2]
[3, 1, 4, 2, 0]
[4, 1, 3, 0, 2]
[4, 2, 0, 3, 1]
`;

/** A check cannot be sliced, so it has a worker of its own. */
const thread = new Thread(30_000);

const unchecked = () => ({
  /** @type {Verdict | undefined} */
  verdict: undefined,
  /** @type {Refusal | undefined} */
  refusal: undefined,
  /** The refusal is of a text that never reached the box. */
  isOtherRefused: false,
  /** @type {Entry | undefined} */
  entry: undefined,
  /** Those on show. @type {ReadLine[]} */
  lines: [],
  lineCount: 0,
  /** The text has been checked since the last click in the box. */
  isBoxDone: false,
});

export const check = {
  ...unchecked(),
  paste: pasteOf(""),
  /** What Clear took away. @type {Paste | undefined} */
  cleared: undefined,
  survivesReload: true,
  /** Whether the person gave the text during this visit, so that the other tabs take its n. */
  isNew: false,
};

let typingTimer = 0;

/**
 * @param {Call} call
 * @param {number} start The index of the first.
 */
const linesFrom = (call, start) => call("reviewedLines", start, start + LINES_SHOWN);

/**
 * @param {Call} call
 * @param {number} [line]
 */
async function linesRound(call, line = 1) {
  return (await linesFrom(call, Math.max(0, line - 1 - LINES_ABOVE))) ?? [];
}

/**
 * @param {Call} call
 * @param {Paste} paste
 * @param {number} n
 * @returns {Promise<Checked>}
 */
async function judge(call, paste, n) {
  const text = textOf(paste);
  if (!/\S/.test(text)) return { lineCount: 0 };
  try {
    return await call("review", text, n, n === paste.chosenN, paste.leftOut);
  } catch (error) {
    if (isCancelled(error) || !(error instanceof Error)) throw error;
    return { refusal: { message: error.message }, lineCount: 0 };
  }
}

/**
 * @param {Task} task
 * @param {object} [where]
 * @param {number} [where.n] For a text that does not show its own.
 * @param {number} [where.index] The entry to show; otherwise the first that is wrong.
 */
async function review(task, { n = state.n, index } = {}) {
  const call = task.on(thread);
  const { paste } = check;
  const { verdict, refusal, lineCount } = await judge(call, paste, n);
  const wanted = verdict && Math.max(0, Math.min(index ?? verdict.start, verdict.entries - 1));
  const entry = wanted === undefined ? undefined : await call("reviewedBoard", wanted, undefined);
  const [firstLine] = refusal?.lines ?? entry?.lines ?? [];
  const lines = lineCount > 0 ? await linesRound(call, firstLine) : [];

  Object.assign(check, unchecked(), { verdict, refusal, entry, lines, lineCount });
  check.isBoxDone = lineCount > 0;
  const judgedFor = verdict?.n ?? n;
  if (judgedFor !== paste.n) keepPaste(Object.assign(paste, { n: judgedFor }));
  paste.index = entry?.index;
  if (paste.n !== state.n) update({ n: paste.n, cursor: [0, 0], pointed: undefined });
}

/** @param {Paste} paste */
function keepPaste(paste) {
  check.paste = paste;
  check.survivesReload = storePaste(paste);
}

/** The text in the box, which after a reload has first to be read back. */
function currentPaste() {
  if (!check.paste.head) check.paste = storedPaste();
  return check.paste;
}

/** @param {number} n */
export const borrowsSize = (n) => currentPaste().head !== "" && check.paste.n === n;

export const sizeOnLeaving = () => (check.isNew ? state.n : undefined);

/** The board is labelled as the text counts. */
export const labels = () => check.entry && check.verdict?.counting;

/** On a phone the box is below the verdict. */
const revealVerdict = () => window.scrollTo(0, 0);

/**
 * Puts another text in the box.
 * @param {Paste} paste
 */
function setPaste(paste) {
  clearTimeout(typingTimer);
  keepPaste({ ...paste, n: paste.n || state.chosenN });
  check.cleared = undefined;
  check.isNew = paste.head !== "" && paste.head !== EXAMPLE;
  state.error = "";
}

/** @param {boolean} [isTyping] If so, the box stays in view. */
async function checkNow(isTyping) {
  if (state.view !== "check") return;
  const { n, index } = check.paste;
  await startMove((task) => review(task, { n: n || state.n, index }), "Checking…");
  if (!isTyping) revealVerdict();
}

/** @param {Paste} paste */
function replacePaste(paste) {
  setPaste(paste);
  return checkNow();
}

/**
 * The box keeps its text, but that text's verdict must not stand under this refusal.
 * @param {string} message
 */
function refuseOther(message) {
  clearTimeout(typingTimer);
  Object.assign(check, unchecked(), { refusal: { message }, isOtherRefused: true });
  revealVerdict();
}

/** @param {string} what */
function tooLong(what) {
  return `${what} is over ${MAX_ANSWER_BYTES / 2 ** 20} MB, the most that can be checked. Try a smaller n.`;
}

/**
 * A long paste never reaches the box. Says whether this was one.
 * @param {string} pasted
 * @param {number} start Of the selection that it replaces.
 * @param {number} end
 */
export function pasteLong(pasted, start, end) {
  if (pasted.length <= MAX_IN_BOX) return false;
  const { head, tail } = check.paste;
  const after = end - start === head.length ? "" : head.slice(end) + tail;
  const text = head.slice(0, start) + pasted + after;
  if (text.length > MAX_ANSWER_BYTES) startMove(() => refuseOther(tooLong("That text")));
  else replacePaste(pasteOf(text));
  return true;
}

/**
 * @param {string} head What the box now holds.
 * @param {boolean} replacedAll Whether all of it was selected.
 * @param {boolean} isTyping
 */
export function editBox(head, replacedAll, isTyping) {
  setPaste({ ...pasteOf(""), head, tail: replacedAll ? "" : check.paste.tail });
  typingTimer = window.setTimeout(() => checkNow(isTyping), TYPING_PAUSE_MS);
  redraw();
}

/** Notes a click in the box, and says whether it is the first since the text was checked. */
export function clickBox() {
  const isFirst = check.isBoxDone;
  check.isBoxDone = false;
  return isFirst;
}

/** @param {File | undefined} file */
export function openFile(file) {
  if (!file) return;
  if (state.view !== "check") navigate(tabLink("check"));
  queueMove(async (task) => {
    if (file.size > MAX_ANSWER_BYTES) return refuseOther(tooLong(file.name));
    const text = await readText(file).catch((error) => refuseOther(error.message));
    if (text === undefined || state.view !== "check") return;
    setPaste(pasteOf(text, file.name));
    if (!/\S/.test(text)) return refuseOther(`${file.name} is empty.`);
    await review(task, { n: check.paste.n });
    revealVerdict();
  }, "Checking…");
}

/**
 * @param {(from: number, last: number) => number} indexOf
 * @param {EntryKind} [kind]
 * @returns {Action}
 */
function toEntry(indexOf, kind) {
  return async (task) => {
    if (!check.entry || !check.verdict) return;
    const call = task.on(thread);
    const last = check.verdict.entries - 1;
    const index = Math.max(0, Math.min(last, indexOf(check.entry.index, last)));
    const entry = await call("reviewedBoard", index, kind);
    // A worker that has been replaced has not seen the text.
    if (!entry) return review(task, { index });
    /** @param {number} number */
    const isShown = (number) => check.lines.some((line) => line.number === number);
    const areShown = entry.lines?.every(isShown) ?? true;
    check.lines = areShown ? check.lines : await linesRound(call, entry.lines?.[0]);
    check.entry = entry;
    check.paste.index = entry.index;
  };
}

/** @param {number} index */
export const showBoard = (index) => pauseAndMove(toEntry(() => index));

/** @param {number} start The index of the first. */
function showLines(start) {
  return pauseAndMove(async (task) => {
    const lines = await linesFrom(task.on(thread), Math.max(0, start));
    if (lines) check.lines = lines;
    else await review(task, { index: check.entry?.index });
  });
}

/** The printed boards come first, and then the missing ones. Each are counted as the caption does. */
function inWords() {
  const { entry, verdict } = check;
  if (!entry || !verdict) return {};
  const { boards, missing } = verdict;
  const most = grouped(Math.max(boards, missing));
  const longestText = `${most} of ${most}`;
  if (entry.index < boards) {
    return { text: `${grouped(entry.index + 1)} of ${grouped(boards)}`, longestText };
  }
  const ofAll = entry.lead.includes(" of ") ? ` of ${grouped(missing)}` : "";
  return { noun: "Missing", text: `${grouped(entry.index - boards + 1)}${ofAll}`, longestText };
}

/** @type {Stepper} */
export const stepper = {
  noun: "Board",
  step: (steps) => toEntry((from) => from + steps),
  end: (toLast) => toEntry((_, last) => (toLast ? last : 0)),
  scrub: (position) => toEntry(() => position),
  place() {
    const position = check.entry?.index ?? 0;
    const length = Math.max((check.verdict?.entries ?? 0) - 1, 0);
    return { atStart: position === 0, atEnd: position === length, position, length, ...inWords() };
  },
};

/**
 * @param {"invalid" | "repeated" | "missing"} kind
 * @returns {Commands}
 */
const jump = (kind) => ({
  [kind]: {
    label: `Next ${kind} board`,
    keys: [kind[0]],
    enabled: () => check.verdict?.[kind],
    run: () => pauseAndMove(toEntry((from) => from, kind)),
  },
});

function clear() {
  const cleared = check.paste;
  setPaste(pasteOf(""));
  check.cleared = cleared;
  return checkNow();
}

/** @param {[number, number][]} leftOut */
function checkWithout(leftOut) {
  keepPaste({ ...check.paste, leftOut, index: undefined });
  return checkNow();
}

function leaveOut() {
  const lines = check.refusal?.lines;
  return lines && checkWithout([...check.paste.leftOut, lines]);
}

const firstShown = () => check.lines[0]?.number ?? 1;
const lastShown = () => check.lines.at(-1)?.number ?? 0;

/** @type {Commands} */
export const commands = {
  ...transportCommands(stepper),
  ...jump("invalid"),
  ...jump("repeated"),
  ...jump("missing"),
  example: {
    label: "Try an example",
    enabled: () => check.paste.head === "",
    run: () => replacePaste(pasteOf(EXAMPLE)),
  },
  "clear-answer": { label: "Clear", enabled: () => check.paste.head !== "", run: clear },
  "undo-clear": {
    label: "Undo Clear",
    enabled: () => check.cleared,
    run: () => check.cleared && replacePaste(check.cleared),
  },
  "leave-out": {
    label: "Leave it out and check again",
    enabled: () => check.refusal?.lines,
    run: leaveOut,
  },
  "put-back": {
    label: "Put back",
    enabled: () => check.paste.leftOut.length > 0,
    run: () => checkWithout([]),
  },
  "check-again": {
    label: "Check the text in the box",
    enabled: () => check.isOtherRefused && check.paste.head !== "",
    run: () => checkNow(),
  },
  "earlier-lines": {
    label: "Earlier lines",
    enabled: () => firstShown() > 1,
    run: () => showLines(firstShown() - 1 - LINES_SHOWN),
  },
  "later-lines": {
    label: "Later lines",
    enabled: () => lastShown() < check.lineCount,
    run: () => showLines(lastShown()),
  },
};

/**
 * @param {Task} task
 * @param {URLSearchParams} params
 * @param {Arrival} arrival
 */
export async function open(task, params, { from }) {
  const paste = currentPaste();
  const k = params.get("k");
  const linked = k === null ? undefined : readWhole(k, "The board’s number", 1, MAX_ANSWER_BYTES);
  const index = linked === undefined ? undefined : Number(linked) - 1;
  const asked = state.n;
  // Another view may have changed n, as "Watch this bug" does. The text is still for its own.
  const isReturn = from !== "" && from !== "check" && paste.head !== "" && paste.n > 0;
  if (isReturn && paste.n !== asked) return review(task, { n: paste.n, index: paste.index });
  if (from === "check" && asked !== paste.n) paste.chosenN = asked;
  await review(task, { index: isReturn ? (index ?? paste.index) : index });
  if (from === "check" && asked !== state.n) {
    showError(`The text shows that n is ${state.n}. Clear it to choose another.`);
  }
}

export function close() {
  clearTimeout(typingTimer);
  Object.assign(check, unchecked(), { isNew: false });
}

export const place = () => ({ k: check.entry && check.entry.index + 1 });

/** The worker cannot be interrupted, so it is replaced. */
export function cancelled() {
  thread.stop();
  close();
}

// A file dropped anywhere is meant for the checker; the browser would open it instead.
/** @param {DragEvent} event */
function takeFile(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") openFile(event.dataTransfer.files[0]);
}
addEventListener("dragover", takeFile);
addEventListener("drop", takeFile);
