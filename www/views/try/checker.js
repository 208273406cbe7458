// Check an answer: takes a paste or a file, and shows the engine's report on it.

/** @import { Conflict, Report, Square } from "../../library.js" */
/** @import { Ask } from "../../workers/lane.js" */
/** @import { Context } from "../view.js" */
import { squaresOf } from "../../components/shapes.js";
import { drawThumbnail, thumbnail } from "../../components/thumbnail.js";
import { html, icon, part } from "../../dom.js";
import { MAX_ANSWER_BYTES, MAX_N } from "../../limits.js";
import { toHash, writeQueens } from "../../link.js";
import { grouped, readWhole } from "../../numbers.js";
import { Lane } from "../../workers/lane.js";
import { Thread } from "../../workers/thread.js";
import { AnswerBox } from "./answer-box.js";

const TYPING_PAUSE_MS = 350;

/** A check cannot be sliced, so it has a worker of its own. */
const thread = new Thread();
/** These outlive the view, as the text does. */
const draft = { size: "", fileName: "" };

/** @param {Context} context */
export function openChecker({ root, signal }) {
  const size = part(root, "answer-n", "input");
  const [refusal, verdict, findings] = ["refusal", "verdict", "findings"].map((name) => part(root, name));
  const clear = () => [refusal, verdict, findings].map((element) => element.replaceChildren());
  const lane = new Lane({ signal, complain }, thread);
  const box = new AnswerBox(
    root,
    (text) => fits("That text", text.length),
    () => {
      draft.fileName = "";
      checkSoon();
    },
  );
  let typing = 0;

  /** @param {string} message */
  function complain(message) {
    clear();
    refusal.append(html("p", { role: "alert", class: "refusal" }, message));
  }

  /** @param {string} what @param {number} bytes */
  function fits(what, bytes) {
    if (bytes <= MAX_ANSWER_BYTES) return true;
    complain(`${what} is over ${MAX_ANSWER_BYTES / 2 ** 20} MB, the most that can be checked. Try a smaller n.`);
    return false;
  }

  /** @param {Ask} ask */
  async function check(ask) {
    const n = size.value.trim() ? Number(readWhole(size.value, "The size", 1, MAX_N)) : undefined;
    const report = await ask("checkAnswer", [box.text, n]);
    clear();
    const isWrong = report.invalidCount + report.repeatCount > 0 || report.diagnosis;
    const tone = report.complete ? "success" : isWrong ? "conflict" : "now";
    verdict.append(
      html("p", { class: `caption ${tone}` }, icon(tone), html("strong", {}, report.verdict)),
      ...(report.diagnosis ? [html("p", {}, report.diagnosis)] : []),
      html("p", { class: "quiet" }, `${draft.fileName ? `${draft.fileName} was read` : "Read"} as: ${report.reading}.`),
    );
    findings.append(...drawFindings(report));
  }

  function checkSoon() {
    clearTimeout(typing);
    lane.cancel();
    if (/\S/.test(box.text)) typing = window.setTimeout(() => lane.replace(check), TYPING_PAUSE_MS);
    else clear();
  }

  /** @param {File | undefined} file */
  function load(file) {
    clearTimeout(typing);
    if (!file || !fits(file.name, file.size)) return;
    lane.replace(async (ask) => {
      box.text = await ask("decode", [await file.arrayBuffer()]);
      draft.fileName = file.name;
      await check(ask);
    });
  }

  size.value = draft.size;
  size.addEventListener("input", () => {
    draft.size = size.value;
    checkSoon();
  });
  part(root, "check", "form").addEventListener("submit", (event) => {
    event.preventDefault();
    clearTimeout(typing);
    lane.replace(check);
  });
  const picker = part(root, "file", "input");
  picker.addEventListener("change", () => {
    load(picker.files?.[0]);
    picker.value = "";
  });
  // A file dropped anywhere is meant for the checker; the browser would open it instead.
  const takeFiles = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") load(event.dataTransfer.files[0]);
  };
  addEventListener("dragover", takeFiles, { signal });
  addEventListener("drop", takeFiles, { signal });
  checkSoon();
}

/** @param {Omit<Report, "boards">} report */
function drawFindings({ n, invalid, invalidCount, repeats, repeatCount, missing, missingCount }) {
  /** A board that opens in the Try view. @param {Square[]} queens @param {string} text @param {Conflict | null} [line] */
  const figure = (queens, text, line) => {
    const href = toHash({ view: "try", n, queens: writeQueens(queens) });
    const link = html("a", { href, title: "Put these queens on the board" }, thumbnail(n), html("span", {}, text));
    drawThumbnail(link, queens, { crowns: n <= 12, line });
    return link;
  };
  /** @param {string} title @param {number | null} count @param {HTMLElement[]} figures */
  const group = (title, count, figures) => {
    const howMany =
      count === null
        ? `the first ${figures.length}`
        : `${count > figures.length ? `the first ${figures.length} of ` : ""}${grouped(count)}`;
    return figures.length
      ? [html("h3", {}, `${title}: ${howMany}`), html("div", { class: "findings" }, ...figures)]
      : [];
  };
  const named = (/** @type {{index: number, line: number}} */ { index, line }) =>
    `Board ${grouped(index + 1)}, line ${grouped(line)}`;
  return [
    ...group(
      "Invalid",
      invalidCount,
      invalid.map((board) => figure(board.queens, `${named(board)}: ${board.reason}`, board.conflict)),
    ),
    ...group(
      "Repeated",
      repeatCount,
      repeats.map((repeat) =>
        figure(squaresOf(repeat.board), `${named(repeat)}: the same as board ${grouped(repeat.first + 1)}`),
      ),
    ),
    ...group(
      "Missing",
      missingCount,
      missing.map((board) => figure(squaresOf(board), `Columns ${board.join(", ")}`)),
    ),
  ];
}
