// Solutions: what are the answers?

/** @import { Board } from "../../library.js" */
/** @import { Ask } from "../../workers/lane.js" */
/** @import { Context, View } from "../view.js" */
/** @import { Stop } from "./route.js" */
import { copy, download } from "../../components/save.js";
import { squaresOf } from "../../components/shapes.js";
import { Stage } from "../../components/stage.js";
import { onClicks, part, setText } from "../../dom.js";
import { MAX_INDEXED, MAX_LISTED } from "../../limits.js";
import { readBoard } from "../../link.js";
import { grouped, readWhole } from "../../numbers.js";
import { Lane } from "../../workers/lane.js";
import { isCancelled } from "../../workers/thread.js";
import { caption, noSolution } from "./caption.js";
import { Gallery } from "./gallery.js";
import { drawImages } from "./images.js";
import { Route } from "./route.js";
import { linesOfSight, Sight } from "./sight.js";

export { default as markup } from "./view.html";

/** Up to this n the total is ready as soon as a board is, so the two are shown together. */
const COUNTED_AT_ONCE = 12;
/** Above n = 16 the search cannot be run as far as a later solution in any useful time. */
const MAX_RETRACED = 10_000_000;
const speed = { rates: [0.5, 1, 2, 5, 15, 60], rate: 1 };

/** @param {Context} context @returns {View} */
export function open(context) {
  const { n, root, notation } = context;
  const distinct = part(root, "distinct", "input");
  /** @type {Stop | null} */
  let stop = null;

  const lane = new Lane(context);
  const route = new Route(n, (text, fraction) => stage.busy.report(text, fraction));
  const stage = new Stage(context, lane, {
    noun: "Solution",
    cancelled: () => (stop ? show(stop) : go((ask) => route.end(ask, false, false))),
    speed,
    step: (forward, count) =>
      lane.queue(async (ask) => {
        show(
          await (stop
            ? route.step(ask, stop, forward ? count : -count, distinct.checked)
            : route.end(ask, false, false)),
        );
      }),
    end: (last) => go((ask) => route.end(ask, last, distinct.checked && stop !== null)),
    scrub: (index) =>
      go((ask) => (distinct.checked ? route.distinct(ask, index) : route.numbered(ask, BigInt(index + 1), stop))),
  });
  const gallery = new Gallery(context, route, openBoard);
  const sight = new Sight(stage.board, drawBoard);

  /** Drops whatever move is under way, and makes this one. @param {(ask: Ask) => Promise<Stop | null>} find */
  function go(find) {
    stage.transport.pause();
    lane.replace(async (ask) => {
      if (n <= COUNTED_AT_ONCE) await route.count(ask);
      try {
        show(await find(ask));
      } catch (error) {
        // The last good board is kept. A bad link has none, so it gets the first.
        if (!isCancelled(error)) show(stop ?? (await route.end(ask, false, false)));
        throw error;
      }
    });
  }

  /** @param {Board} board @param {bigint | null} [number] */
  function openBoard(board, number) {
    go((ask) => route.at(ask, board, distinct.checked ? null : number));
    stage.bringIntoView();
  }

  /** @param {Stop | null} found */
  function show(found) {
    stop = found;
    part(root, "side").hidden = !stop;
    part(root, "none").hidden = Boolean(stop);
    if (!stop) {
      stage.say(noSolution(n));
      part(root, "why", "a").href = context.linkTo("search", {});
      stage.transport.update({ atStart: true, atEnd: true });
      return context.publish({});
    }
    const { board, number } = stop;
    sight.watch(board);
    drawBoard();
    drawTransport(stop);
    gallery.follow(stop, distinct.checked);
    drawImages(root, stop, openBoard);
    part(root, "how").hidden = !route.indexed && !(number && number <= MAX_RETRACED);
    part(root, "how", "a").href = context.linkTo("search", { board: `${board}` });
    context.publish({ k: number, board: !number && `${board}`, distinct: distinct.checked && 1 });
  }

  function drawBoard() {
    if (!stop) return;
    const { queen } = sight;
    const ring = queen && { square: queen, tone: /** @type {const} */ ("now") };
    stage.draw({
      queens: squaresOf(stop.board),
      lines: queen ? linesOfSight(n, queen) : [],
      lineTone: "now",
      ring,
      glide: true,
    });
    const said = caption(route, stop, distinct.checked);
    stage.say(
      queen ? { ...said, text: `No other queen stands on the lines of the queen at ${notation.square(queen)}.` } : said,
    );
  }

  /** @param {Stop} stop */
  function drawTransport({ number, index, classIndex }) {
    const position = distinct.checked ? classIndex : index;
    const total = route.totals?.[distinct.checked ? "distinct" : "all"];
    if (position === null || total === undefined) {
      const noLast = distinct.checked && !route.indexed;
      return stage.transport.update({ atStart: number === 1n, atEnd: number === route.total, noLast });
    }
    const text = `${grouped(position + 1)} / ${grouped(total)}`;
    stage.transport.update({
      atStart: position === 0,
      atEnd: position === total - 1,
      position,
      length: total - 1,
      text,
    });
  }

  /** @param {string} text @param {boolean} amongDistinct */
  function goToNumber(text, amongDistinct) {
    go(async (ask) => {
      if (amongDistinct) {
        if (!route.indexed) throw new RangeError(`Distinct solutions are numbered for n from 1 to ${MAX_INDEXED}.`);
        const k = readWhole(text, "The distinct solution’s number", 1, (await route.count(ask)).distinct);
        return route.distinct(ask, Number(k) - 1);
      }
      if (route.total === 0n && text.trim() !== "1")
        throw new RangeError(`n = ${n} has no solution, so no k is in range.`);
      const last = route.total === 0n ? 1 : (route.total ?? Number.MAX_SAFE_INTEGER);
      return route.numbered(ask, readWhole(text, "The solution number k", 1, last), stop);
    });
  }

  function downloadAll() {
    if (n > MAX_LISTED) return context.complain(`All solutions can be downloaded for n from 1 to ${MAX_LISTED}.`);
    stage.transport.pause();
    lane.queue(async (ask) => {
      const { all } = await route.count(ask);
      const report = (/** @type {number} */ done) =>
        stage.busy.report(`Written ${grouped(done)} of ${grouped(all)}`, done / all);
      download(await ask("asJson", [n], report), `n-queens-${n}.json`);
    });
  }

  setText(part(root, "handout"), `N-Queens, n = ${n}`);
  const random = () => stop && go((ask) => route.random(ask, distinct.checked));
  onClicks(root, {
    random,
    download: downloadAll,
    "copy-columns": () => stop && copy(`[${stop.board.join(", ")}]`, part(root, "copy-columns")),
    "copy-rows": () => stop && copy(stop.rows.join("\n"), part(root, "copy-rows")),
  });
  part(root, "go", "form").addEventListener("submit", (event) => {
    event.preventDefault();
    goToNumber(part(root, "k", "input").value, distinct.checked);
  });
  distinct.addEventListener("change", () => {
    lane.queue(async (ask) => stop && show(distinct.checked ? await route.at(ask, stop.fundamental) : stop));
  });

  if (route.indexed && n > COUNTED_AT_ONCE) {
    // The first board does not wait for the total; it is shown again once that is in.
    new Lane(context).queue(async (ask) => {
      await route.count(ask);
      lane.queue(async (ask) => stop && show(await route.at(ask, stop.board)));
    });
  }

  return {
    board: stage.board,
    keys: { ...stage.keys, r: random, d: () => distinct.click() },
    redraw: drawBoard,
    follow(params) {
      distinct.checked = params.get("distinct") === "1";
      const board = params.get("board");
      if (board === null) goToNumber(params.get("k") ?? "1", false);
      else go((ask) => route.at(ask, readBoard(board, n)));
    },
  };
}
