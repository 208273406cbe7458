// Try: can I do it, and is my program's output right?

/** @import { Board, Square } from "../../library.js" */
/** @import { Context, View } from "../view.js" */
/** @import { Analysis } from "./analysis.js" */
import { Chooser } from "../../components/chooser.js";
import { sameSquare, squaresOf } from "../../components/shapes.js";
import { Stage } from "../../components/stage.js";
import { enable, onClicks, part, setText } from "../../dom.js";
import { readQueens, writeQueens } from "../../link.js";
import { counted, grouped } from "../../numbers.js";
import { Lane } from "../../workers/lane.js";
import { analyse, caption } from "./analysis.js";
import { openChecker } from "./checker.js";

export { default as markup } from "./view.html";

/** Up to this n, each square can show how many solutions pass through it. */
const MAX_THROUGH = 12;
/** b4 and d5, on an 8×8 board. @type {Square[]} */
const NAUCK = [
  [4, 1],
  [3, 3],
];
const speed = { rates: [0.5, 1, 2, 5, 15], rate: 1 };

/** @param {Context} context @returns {View} */
export function open(context) {
  const { n, root, notation } = context;
  const through = part(root, "through", "input");
  /** @type {Square[]} */
  let queens = [];
  /** @type {{undo: Square[][], redo: Square[][]}} */
  const history = { undo: [], redo: [] };
  /** @type {Analysis} */
  let analysis = { conflicts: [], atLeast: 0, exact: false };
  /** The completion on show in place of the person's own board. @type {{board: Board, number: number | null} | null} */
  let completion = null;

  const moves = new Lane(context);
  const analysing = new Lane(context);
  const stage = new Stage(context, moves, {
    noun: "Completion",
    speed,
    step: (forward, count) => moves.queue((ask) => showCompletion(ask, forward, count)),
    end: (last) =>
      moves.replace(async (ask) => {
        completion = null;
        if (last) await showCompletion(ask, false, 1, true);
        else draw();
      }),
  });
  const chooser = new Chooser(stage.board, "Place or remove", toggle);
  chooser.enable(true);
  openChecker(context);

  /**
   * The person's own board comes before the first completion.
   * @param {import("../../workers/lane.js").Ask} ask @param {boolean} forward @param {number} take
   */
  async function showCompletion(ask, forward, take, fromEnd = false) {
    if ((!completion && !forward && !fromEnd) || !canComplete()) return;
    const boards = await ask("walk", [n, { queens, from: completion?.board, forward, take }]);
    const from = completion ? completion.number : forward ? 0 : analysis.exact ? analysis.atLeast + 1 : null;
    const number = from === null ? null : from + (forward ? boards.length : -boards.length);
    if (boards.length > 0) completion = { board: boards[boards.length - 1], number };
    else if (!forward) completion = null;
    draw();
  }

  const canComplete = () => queens.length < n && !(analysis.exact && analysis.atLeast === 0);

  /** @param {Square[]} next */
  function setQueens(next) {
    queens = next;
    completion = null;
    stage.transport.pause();
    // The queen appears at once; the shading and the caption follow within a frame or two.
    stage.draw({ queens, open: analysis.open });
    analysis = { ...analysis, atLeast: 0, exact: false };
    context.publish({ queens: queens.length > 0 && writeQueens(queens), through: through.checked && 1 });
    analysing.replace((ask) =>
      analyse(ask, n, queens, through.checked, (news) => {
        analysis = news;
        draw();
      }),
    );
  }

  /** A change that can be undone. @param {Square[]} next */
  function edit(next) {
    history.undo.push(queens);
    history.redo = [];
    setQueens(next);
  }

  /** @param {Square} square */
  function toggle(square) {
    moves.cancel();
    const others = queens.filter((queen) => !sameSquare(queen, square));
    edit(others.length < queens.length ? others : [...queens, square]);
  }

  /** @param {Square[][]} from @param {Square[][]} to */
  function travel(from, to) {
    const next = from.pop();
    if (!next) return;
    moves.cancel();
    to.push(queens);
    setQueens(next);
  }

  function draw() {
    const { conflicts, open, exact, atLeast, takeBack } = analysis;
    const solved = queens.length === n && conflicts.length === 0;
    if (completion) {
      stage.draw({ queens: squaresOf(completion.board), given: queens, glide: true });
      const total = `${exact ? "" : "at least "}${grouped(Math.max(atLeast, completion.number ?? 1))}`;
      const lead = completion.number
        ? `Completion ${grouped(completion.number)} of ${total}.`
        : `One of ${total} completions.`;
      const spoken = exact ? undefined : `A completion: columns ${completion.board.join(", ")}.`;
      stage.say({ lead, spoken, text: queens.length > 0 ? "Your queens are on the marked squares." : "" });
    } else {
      const ring = takeBack && { square: takeBack[0], tone: /** @type {const} */ ("conflict") };
      stage.draw({
        queens,
        open: solved ? undefined : open,
        lines: conflicts,
        ring,
        numbers: analysis.through,
        solved,
      });
      stage.say(caption(analysis, queens, notation));
    }
    stage.transport.update({
      atStart: !completion,
      atEnd: !canComplete() || (exact && completion?.number === atLeast),
    });

    enable(part(root, "undo"), history.undo.length > 0);
    enable(part(root, "redo"), history.redo.length > 0);
    enable(part(root, "clear"), queens.length > 0);
    enable(part(root, "hint"), canComplete());
    part(root, "stop-counting").hidden = exact || !analysing.busy;
    part(root, "take-back").hidden = !takeBack;
    setText(part(root, "take-back"), takeBack ? `Take back ${notation.square(takeBack[0])}` : "");
    const link = part(root, "solved", "a");
    link.hidden = !solved && !completion;
    const board = completion?.board ?? [...queens].sort((a, b) => a[0] - b[0]).map(([, col]) => col);
    link.href = context.linkTo("solutions", { board: `${board}` });
    const task =
      queens.length > 0 ? `Add ${counted(Math.max(0, n - queens.length), "queen")}` : `Place ${counted(n, "queen")}`;
    const exercise = takeBack
      ? "Why can this board not be finished?"
      : `${task} so that no two share a row, a column or a diagonal.`;
    setText(part(root, "exercise"), exercise);
  }

  const actions = {
    undo: () => travel(history.undo, history.redo),
    redo: () => travel(history.redo, history.undo),
    clear() {
      moves.cancel();
      if (queens.length > 0) edit([]);
    },
    hint: () =>
      moves.queue(async (ask) => {
        const [, square] = (await ask("findCompletion", [n, queens])) ?? [];
        if (square) edit([...queens, square]);
      }),
    nauck: () => location.assign(context.linkTo("try", { n: 8, queens: writeQueens(NAUCK) })),
    "take-back": () => analysis.takeBack && toggle(analysis.takeBack[0]),
    "stop-counting"() {
      const wasCounting = analysing.busy;
      analysing.cancel();
      return wasCounting;
    },
  };
  onClicks(root, actions);
  analysing.onBusy = (busy) => busy || draw();
  part(root, "through-option").hidden = n > MAX_THROUGH;
  through.addEventListener("change", () => setQueens(queens));
  const undoKey = (/** @type {KeyboardEvent} */ event) => (event.shiftKey ? actions.redo() : actions.undo());

  return {
    board: stage.board,
    keys: {
      ...stage.keys,
      u: undoKey,
      "Control+z": undoKey,
      "Control+y": actions.redo,
      h: actions.hint,
      t: actions["take-back"],
      Escape: () => stage.busy.cancel() || actions["stop-counting"](),
      Delete: actions.clear,
    },
    redraw() {
      chooser.relabel();
      draw();
    },
    follow(params) {
      through.checked = n <= MAX_THROUGH && params.get("through") === "1";
      moves.cancel();
      try {
        const linked = readQueens(params.get("queens") ?? "", n);
        if (queens.length > 0) edit(linked);
        else setQueens(linked);
      } catch (error) {
        context.complain(/** @type {Error} */ (error).message);
        setQueens(queens);
      }
    },
  };
}
