// Check: is my program's output right, and if not, why? Its state, and all that a person can do with it.

/** @import { Entry, EntryKind, Review } from "#glue" */
/** @import { Action, Task } from "../../runner.js" */
/** @import { Commands } from "../../ui/controls.js" */
/** @import { Stepper } from "../../ui/transport.js" */
import { MAX_ANSWER_BYTES } from "#limits";
import { Thread } from "../../engine/thread.js";
import { navigate } from "../../history.js";
import { linkBackTo } from "../../link.js";
import { grouped, readWhole } from "../../numbers.js";
import { isCancelled, pauseAndMove, queueMove, showError, startMove } from "../../runner.js";
import { state, update } from "../../state.js";
import { recall, remember } from "../../storage.js";
import { transportCommands } from "../../ui/transport.js";

/** A browser takes seconds to lay out megabytes in a text box, so of a longer text the box holds only the start. */
const MAX_SHOWN = 500_000;
const PREVIEW = 5000;
const TYPING_PAUSE_MS = 350;
/** What a program prints for n = 5 if it tests diagonals against the previous row alone. */
const EXAMPLE =
  "02413 03142 13024 13042 14203 20314 20413 24031 24130 30241 31402 31420 41302 42031";

/** A check cannot be sliced, so it has a worker of its own. */
const thread = new Thread(30_000);

const fresh = () => ({
  /** @type {Review | undefined} */
  review: undefined,
  /** @type {Entry | undefined} */
  entry: undefined,
  /** Why the text could not be read. */
  refusal: "",
});

/** The text is `head`, which is in the box, and then `tail`. @param {string} text */
const split = (text, at = text.length > MAX_SHOWN ? PREVIEW : text.length) => ({
  head: text.slice(0, at),
  tail: text.slice(at),
});

export const check = {
  ...fresh(),
  head: "",
  tail: "",
  fileName: "",
  survivesReload: true,
};

let typing = 0;

/** @param {Task} task @param {number} [index] The entry to show; otherwise the first that is wrong. */
async function review(task, index) {
  const call = task.on(thread);
  const text = check.head + check.tail;
  const found = fresh();
  try {
    if (/\S/.test(text)) found.review = await call("review", text, state.n);
  } catch (error) {
    if (isCancelled(error)) throw error;
    found.refusal = /** @type {Error} */ (error).message;
  }
  if (found.review) {
    const { n, start, entries } = found.review;
    found.entry = await call(
      "reviewedBoard",
      Math.max(0, Math.min(index ?? start, entries - 1)),
      undefined,
    );
    if (n !== state.n) update({ n, cursor: [0, 0], pointed: undefined });
  }
  Object.assign(check, found);
  state.ownLabels = found.entry ? (found.review?.countsFromOne ? "one" : "zero") : "";
}

/** @param {string} what @param {number} bytes */
function fits(what, bytes) {
  if (bytes > MAX_ANSWER_BYTES)
    showError(
      `${what} is over ${MAX_ANSWER_BYTES / 2 ** 20} MB, the most that can be checked. Try a smaller n.`,
    );
  return bytes <= MAX_ANSWER_BYTES;
}

/** @param {{head: string, tail: string}} text */
function keep({ head, tail }, fileName = "") {
  clearTimeout(typing);
  Object.assign(check, {
    head,
    tail,
    fileName,
    survivesReload: remember("answer", head + tail) || !head,
  });
}

const checkNow = () => state.view === "check" && startMove(review, "Checking…");

/** @param {string} text */
export function replaceText(text) {
  if (!fits("That text", text.length)) return;
  keep(split(text));
  checkNow();
}

/**
 * A long paste never reaches the box. Says whether this was one.
 * @param {string} pasted @param {number} start @param {number} end
 */
export function pasteLong(pasted, start, end) {
  const after = end - start === check.head.length ? "" : check.head.slice(end) + check.tail;
  if (pasted.length > MAX_SHOWN) replaceText(check.head.slice(0, start) + pasted + after);
  return pasted.length > MAX_SHOWN;
}

/** @param {string} head What the box now holds. @param {boolean} replacedAll Whether all of it was selected. */
export function type(head, replacedAll) {
  keep({ head, tail: replacedAll ? "" : check.tail });
  typing = window.setTimeout(checkNow, TYPING_PAUSE_MS);
}

/** @param {File | undefined} file */
export function load(file) {
  if (!file || !fits(file.name, file.size)) return;
  if (state.view !== "check") navigate(linkBackTo("check"));
  queueMove(async (task) => {
    keep(
      split(await task.on(thread)("decode", new Uint8Array(await file.arrayBuffer()))),
      file.name,
    );
    await review(task);
  }, "Checking…");
}

/** @param {(from: number, last: number) => number} indexOf @param {EntryKind} [kind] @returns {Action} */
const toEntry = (indexOf, kind) => async (task) => {
  if (!check.entry || !check.review) return;
  const last = check.review.entries - 1;
  const index = Math.max(0, Math.min(last, indexOf(check.entry.index, last)));
  const entry = await task.on(thread)("reviewedBoard", index, kind);
  // A worker that has been replaced has not seen the text.
  if (entry) check.entry = entry;
  else await review(task, index);
};

/** @type {Stepper} */
export const stepper = {
  noun: "Board",
  step: (steps) => toEntry((from) => from + steps),
  end: (toLast) => toEntry((_, last) => (toLast ? last : 0)),
  scrub: (position) => toEntry(() => position),
  place() {
    const [position, length] = [
      check.entry?.index ?? 0,
      Math.max((check.review?.entries ?? 0) - 1, 0),
    ];
    const text = check.entry && `${grouped(position + 1)} / ${grouped(length + 1)}`;
    return { atStart: position === 0, atEnd: position === length, position, length, text };
  },
};

/** @param {"invalid" | "repeated" | "missing"} kind @returns {Commands} */
const jump = (kind) => ({
  [kind]: {
    label: `Next ${kind} board`,
    keys: [kind[0]],
    enabled: () => check.review?.[kind],
    run: () => pauseAndMove(toEntry((from) => from, kind)),
  },
});

/** @type {Commands} */
export const commands = {
  ...transportCommands(stepper),
  ...jump("invalid"),
  ...jump("repeated"),
  ...jump("missing"),
  example: {
    label: "Try an example",
    run: () =>
      replaceText(EXAMPLE.replace(/\w+ ?/g, (board) => `[${[...board.trim()].join(", ")}]\n`)),
  },
  "clear-answer": { label: "Clear", enabled: () => check.head !== "", run: () => replaceText("") },
};

/** @param {Task} task @param {URLSearchParams} params */
export async function open(task, params) {
  if (!check.head) Object.assign(check, split(recall("answer")));
  const [k, asked] = [params.get("k"), state.n];
  await review(
    task,
    k === null ? undefined : Number(readWhole(k, "The board’s number", 1, MAX_ANSWER_BYTES)) - 1,
  );
  const wasHere = state.link.startsWith("#view=check");
  if (wasHere && asked !== state.n)
    showError(`The text shows that n is ${state.n}. Clear it to choose another.`);
}

export function close() {
  clearTimeout(typing);
  Object.assign(check, fresh());
  state.ownLabels = "";
}

export const place = () => ({ k: check.entry && check.entry.index + 1 });

/** The worker cannot be interrupted, so it is replaced. */
export function cancelled() {
  thread.stop();
  close();
}

// A file dropped anywhere is meant for the checker; the browser would open it instead.
for (const name of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(name, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (name === "drop") load(event.dataTransfer.files[0]);
  });
}
