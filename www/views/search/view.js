// Search: how does backtracking find them?

/** @import { Tree } from "../../components/tree.js" */
/** @import { Square } from "../../library.js" */
/** @import { Ask } from "../../workers/lane.js" */
/** @import { Move, Scene } from "../../workers/tasks/search.js" */
/** @import { Context, View } from "../view.js" */
import { Chooser } from "../../components/chooser.js";
import { Code, FORMULATIONS } from "../../components/code.js";
import { copy } from "../../components/save.js";
import { Stage } from "../../components/stage.js";
import { MAX_WHOLE_TREE, pathTree, wholeTree } from "../../components/tree.js";
import { html, icon, isPresenting, onClicks, part, setText } from "../../dom.js";
import { readBoard } from "../../link.js";
import { grouped, readWhole } from "../../numbers.js";
import { Lane } from "../../workers/lane.js";
import { isCancelled } from "../../workers/thread.js";
import { answer, caption, picture, predictionPicture, QUESTION } from "./moment.js";
import { END, Timeline } from "./timeline.js";

export { default as markup } from "./view.html";

const speed = { rates: [0.5, 1, 2, 5, 15, 60, 1000, 100_000, Number.POSITIVE_INFINITY], rate: 2 };

/** Present mode has room for one panel. @type {"code" | "tree" | null} */
let presented = null;

/** The moves by meaning: each has a key that goes forward, and with Shift backward. */
const JUMPS = /** @type {const} */ ([
  { to: "backtrack", key: "b", label: "Backtrack", back: "Previous backtrack", on: "Next backtrack" },
  { to: "solution", key: "s", label: "Solution", back: "Previous solution", on: "Next solution" },
  { to: "subtree", key: "x", label: "Subtree", back: "Back to the start of this subtree", on: "Skip this subtree" },
]);

/** @param {Context} context @returns {View} */
export function open(context) {
  const { n, root, notation } = context;
  const [coarse, predict, pauseAtSolution] = ["coarse", "predict", "pause-at-solution"].map((name) =>
    part(root, name, "input"),
  );
  let unfolded = { code: true, tree: true };
  const panels = () => (isPresenting() ? { code: presented === "code", tree: presented === "tree" } : unfolded);
  /** @type {Scene | undefined} */
  let scene;
  /** The prediction that led to this scene. @type {import("./moment.js").Prediction | undefined} */
  let prediction;
  /** @type {Tree | undefined} */
  let tree;

  const lane = new Lane(context);
  const stage = new Stage(context, lane, {
    noun: "Step",
    cancelled: update,
    speed,
    step,
    end: (last) => go(last ? END : { to: "step", step: 0 }),
    scrub: (step) => go({ to: "step", step }),
  });
  const timeline = new Timeline(context, stage.transport, () => scene && timeline.draw(scene, predict.checked));
  const code = new Code(root, n, stage.board.root);
  const chooser = new Chooser(stage.board, "Guess", reveal);

  /** Bitmasks never visit an attacked square, so their steps pass over refusals. */
  const usesBitmasks = () => unfolded.code && code.formulation === "bitmasks";

  /** @param {Ask} ask @param {Move} move */
  function sceneAfter(ask, move) {
    const goal = move.to === "step" && move !== END ? move.step : timeline.lastStep;
    const report = (/** @type {number} */ reached) =>
      stage.busy.report(`At step ${grouped(reached)}`, goal && reached / goal);
    return ask("move", [n, scene?.number ?? 0, move], report);
  }

  /** Drops whatever move is under way, and makes this one. @param {Move} move */
  function go(move) {
    stage.transport.pause();
    lane.replace(async (ask) => show(await sceneAfter(ask, move)));
  }

  /** @param {boolean} forward @param {number} count */
  function step(forward, count) {
    if (predict.checked) return forward ? reveal(null) : jump("placement", false);
    return lane.queue(async (ask) => {
      const stopAtSolution = pauseAtSolution.checked;
      const next = await sceneAfter(ask, {
        to: "on",
        forward,
        count,
        coarse: coarse.checked || usesBitmasks(),
        stopAtSolution,
      });
      if (stopAtSolution && next.step.kind === "solution") stage.transport.pause();
      show(next);
    });
  }

  /** @param {typeof JUMPS[number]["to"] | "placement"} to @param {boolean} forward */
  function jump(to, forward) {
    stage.transport.pause();
    return lane.queue(async (ask) => show(await sceneAfter(ask, { to, forward })));
  }

  /** @param {Square | null} guess */
  function reveal(guess) {
    return lane.queue(async (ask) => {
      if (!scene || scene.isLast) return;
      const { scene: next, attack } = await ask("reveal", [n, scene.number, guess]);
      show(next, { before: scene.step, guess, attack });
    });
  }

  /** Goes where a person or a link asked, which may be nowhere. @param {(ask: Ask) => Promise<Scene>} find */
  function request(find) {
    stage.transport.pause();
    lane.replace(async (ask) => {
      // Something to keep if the request is bad or is cancelled.
      scene ??= await sceneAfter(ask, { to: "step", step: 0 });
      const waiting = setTimeout(draw, 100);
      try {
        show(await find(ask));
      } catch (error) {
        if (!isCancelled(error)) update();
        throw error;
      } finally {
        clearTimeout(waiting);
      }
    });
  }

  /** @param {Ask} ask @param {string} text */
  async function findStep(ask, text) {
    const read = (last = END.step) => Number(readWhole(text, "The step", 0, last));
    const next = await sceneAfter(ask, { to: "step", step: read(text === "0" ? 0 : await timeline.size(ask)) });
    read(next.number);
    return next;
  }

  /** @param {Ask} ask @param {string} text */
  async function findSolution(ask, text) {
    const { board } = await ask("describe", [readBoard(text, n)]);
    const { number } = await sceneAfter(ask, { to: "node", board });
    return sceneAfter(ask, { to: "step", step: number + 1 });
  }

  /** @param {Scene} next @param {typeof prediction} [predicted] */
  function show(next, predicted) {
    scene = next;
    prediction = predicted;
    update();
  }

  function update() {
    draw();
    context.publish({
      step: scene?.number,
      code: unfolded.code ? code.formulation !== "sets" && code.formulation : "off",
      tree: !unfolded.tree && "off",
      coarse: coarse.checked && 1,
      pause: pauseAtSolution.checked && 1,
      predict: predict.checked && 1,
    });
  }

  function draw() {
    if (!scene) return;
    const { step } = scene;
    stage.draw(predict.checked ? predictionPicture(prediction, scene) : picture(scene));
    if (prediction) stage.say(answer(prediction, scene, notation));
    else stage.say(predict.checked && !scene.isLast ? QUESTION : caption(scene, notation));
    timeline.draw(scene, predict.checked);
    for (const counter of /** @type {const} */ (["tested", "placed", "found"]))
      setText(part(root, counter), grouped(step[counter]));
    const link = part(root, "solution", "a");
    link.hidden = step.found === 0;
    link.href = context.linkTo("solutions", { k: step.found });
    setText(link, `Open solution ${grouped(step.found)}`);

    for (const [name, shown] of Object.entries(panels())) {
      part(root, `${name}-panel`).classList.toggle("folded", !shown);
      part(root, `${name}-fold`).setAttribute("aria-expanded", `${shown}`);
    }
    coarse.disabled = usesBitmasks();
    code.draw(scene, panels().code);
    if (panels().tree) tree?.draw(scene, predict.checked);
  }

  function changeOption() {
    prediction = undefined;
    chooser.enable(predict.checked);
    update();
  }

  /** @param {"code" | "tree"} name */
  function fold(name) {
    if (isPresenting()) presented = presented === name ? null : name;
    else unfolded[name] = !unfolded[name];
    update();
  }

  /** @type {NonNullable<View["keys"]>} */
  const keys = {
    ...stage.keys,
    c: () => fold("code"),
    t: () => fold("tree"),
    m: () => coarse.click(),
    p: () => predict.click(),
  };
  for (const { to, key, label, back, on } of JUMPS) {
    const button = (/** @type {boolean} */ forward) => {
      const [name, keyName] = forward ? [on, key.toUpperCase()] : [back, `Shift+${key.toUpperCase()}`];
      const button = html(
        "button",
        { type: "button", "aria-label": name, title: `${name} (${keyName})` },
        icon(forward ? "next" : "previous"),
      );
      button.onclick = () => jump(to, forward);
      return button;
    };
    keys[key] = (event) => (event.repeat && lane.busy) || jump(to, !event.shiftKey);
    part(root, "jumps").append(html("div", {}, button(false), html("span", {}, label), button(true)));
  }
  onClicks(root, {
    "code-fold": () => fold("code"),
    "tree-fold": () => fold("tree"),
    "copy-code": () => copy(code.program, part(root, "copy-code")),
  });
  for (const option of [coarse, pauseAtSolution, predict]) option.addEventListener("change", changeOption);
  const formulation = part(root, "formulation", "select");
  formulation.addEventListener("change", () => {
    code.choose(formulation.value);
    if (scene?.step.kind === "reject" && usesBitmasks()) stage.transport.step(false);
    else update();
  });
  part(root, "go", "form").addEventListener("submit", (event) => {
    event.preventDefault();
    request((ask) => findStep(ask, part(root, "step", "input").value));
  });

  /** @param {number[]} board */
  function toNode(board) {
    go({ to: "node", board });
    stage.bringIntoView();
  }
  setText(part(root, "tree-key"), n > MAX_WHOLE_TREE ? "Done: nodes, ✓ solutions" : "✓ solution   × dead end");
  if (n > MAX_WHOLE_TREE) {
    tree = pathTree(part(root, "tree"), notation, toNode);
  } else {
    new Lane(context).queue(async (ask) => {
      tree = wholeTree(part(root, "tree"), notation, await ask("wholeTree", [n]), toNode);
      draw();
    });
  }

  return {
    board: stage.board,
    keys,
    redraw() {
      chooser.relabel();
      draw();
    },
    follow(params) {
      const chosen = params.get("code") ?? "";
      const isNamed = Object.keys(FORMULATIONS).includes(chosen);
      code.choose(isNamed ? chosen : "sets");
      if (isNamed) presented ??= "code";
      unfolded = { code: chosen !== "off", tree: params.get("tree") !== "off" };
      coarse.checked = params.get("coarse") === "1";
      pauseAtSolution.checked = params.get("pause") === "1";
      predict.checked = params.get("predict") === "1";
      chooser.enable(predict.checked);
      const board = params.get("board");
      request((ask) => (board === null ? findStep(ask, params.get("step") ?? "0") : findSolution(ask, board)));
    },
  };
}
