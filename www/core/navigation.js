// From a link to the state.

/** @import { Task } from "./runner.js" */
/** @import { Options } from "./state.js" */
/** @import { Arrival } from "./views.js" */
/** @import { Commands } from "./invoke.js" */
import { MAX_N } from "#limits";
import { quoted, readWhole } from "../text/numbers.js";
import { COMMANDS } from "./commands.js";
import { LESSON } from "./lesson.js";
import { fromHash, linkTo, optionsIn, shownLink } from "./link.js";
import { cancelMoves, isCancelled, queueMove, showError, stopAllBackground } from "./runner.js";
import { DEFAULT_N, setOptions, state, update } from "./state.js";
import { VIEWS } from "./views.js";
import { setVisitsAside, visitsSoFar } from "./visits.js";

/** @typedef {ReturnType<typeof readLink>} Link */

/**
 * A bad value gets the default; of an option with named values, a message too.
 * @param {URLSearchParams} params
 * @param {Commands} commands
 */
function readOptions(params, commands) {
  /** @type {Options} */
  const options = {};
  for (const { key, values } of optionsIn(commands)) {
    const value = params.get(key) || values[0];
    const isKnown = values.includes(value);
    if (!isKnown && values.length > 2) {
      const choices = values.filter(Boolean).join(", ");
      showError(`The link’s ${key} must be one of ${choices}; not ${quoted(value)}.`);
    }
    options[key] = isKnown ? value : values[0];
  }
  return options;
}

/**
 * The n that a link names, or that its board implies.
 * @param {URLSearchParams} params
 */
function readSize(params) {
  const columns = params.get("board")?.split(",");
  const isBoard = columns?.every((col) => /\d/.test(col));
  const size = params.get("n") ?? (isBoard ? `${columns?.length}` : undefined);
  return size === undefined ? undefined : Number(readWhole(size, "n", 1, MAX_N));
}

/** @param {string} hash */
function readLink(hash) {
  const given = fromHash(hash);
  const { lesson, moment, link } = LESSON.readPlace(given);
  const opensMoment = lesson > 0 && !given.has("view");
  const params = opensMoment ? fromHash(`${hash}&${link}`) : given;
  const view = params.get("view") ?? "solutions";
  if (!Object.hasOwn(VIEWS, view)) {
    const views = Object.keys(VIEWS).join(", ");
    throw new RangeError(`The view must be one of ${views}; not ${quoted(view)}.`);
  }
  const size = readSize(params);
  const n = size ?? DEFAULT_N;
  return { params, lesson, moment, opensMoment, view, n, namesSize: size !== undefined };
}

/**
 * Leaves the open view for an empty one, which has no picture for its options to disagree with.
 * Keys that follow are then that view's, and wait their turn.
 * @param {Link} link
 * @param {Options} options
 */
function switchView({ view, n, lesson, moment }, options) {
  stopAllBackground();
  VIEWS[state.view]?.close();
  if (state.view && state.view !== view) window.scrollTo(0, 0);
  const { labels, present } = state.options;
  update({ view, n, lesson, moment, options: { labels, present, ...options } });
  update({ cursor: [0, 0], figure: "" });
}

/**
 * @param {Task} task
 * @param {Link} link
 * @param {Options} options The view's.
 * @param {Arrival} arrival
 */
async function openPlace(task, { view, params, lesson, moment }, options, arrival) {
  const amended = await VIEWS[view].open(
    { ...task, options: { ...task.options, ...options } },
    params,
    arrival,
  );
  state.options = { ...state.options, ...options, ...amended };
  Object.assign(state, { lesson, moment, opening: "" });
}

/**
 * Takes a link's n for the visitor's choice, unless its view only borrows that.
 * @param {Link} link
 * @param {Arrival["source"]} source
 */
function chooseSize({ view, n, params, namesSize }, source) {
  const isGiven = source === "outside" && namesSize;
  if (!isGiven && VIEWS[view].borrowsSize?.(n, params)) return;
  state.chosenN = n;
  state.isSizeChosen ||= n !== DEFAULT_N || isGiven;
}

/**
 * Goes where a link says. If it is bad, goes back to the last good link, or to its view's start.
 * @param {string} hash
 * @param {Arrival["source"]} source
 */
export function follow(hash, source) {
  if (state.view && !state.opening) {
    Object.assign(state, { lastGoodLink: shownLink(), visited: visitsSoFar() });
  }
  const arrival = { from: state.view, source };

  /**
   * @param {unknown} error
   * @param {string} start
   */
  function fallBack(error, start) {
    showError(error);
    if (source === "fallback") update({ opening: "" });
    else follow(state.lastGoodLink || start, "fallback");
  }

  /** @type {Link} */
  let link;
  try {
    link = readLink(hash);
  } catch (error) {
    return fallBack(error, "");
  }
  cancelMoves();
  // Present mode and the labels belong to the room, not to a place that Back returns to.
  if (source !== "history") setOptions(readOptions(link.params, COMMANDS));
  const options = readOptions(link.params, VIEWS[link.view].commands);
  const crossesLesson = link.lesson > 0 !== state.lesson > 0;
  if (link.view !== state.view || link.n !== state.n || crossesLesson) switchView(link, options);
  setVisitsAside(link.lesson > 0);
  chooseSize(link, source);
  update({
    opening: hash || "#",
    typedN: undefined,
    pointed: undefined,
    isHovering: false,
    popup: "",
    blank: undefined,
  });
  queueMove(async (task) => {
    try {
      await openPlace(task, link, options, arrival);
      if (link.lesson) LESSON.enter(link.opensMoment);
    } catch (error) {
      if (!isCancelled(error)) fallBack(error, linkTo(link.view));
    }
  });
}
