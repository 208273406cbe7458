// From a link to the state, and from the state to its link.

/** @import { Source } from "./history.js" */
/** @import { Task } from "./runner.js" */
/** @import { Fields, Options } from "./state.js" */
/** @import { Commands } from "../ui/controls.js" */
import { MAX_N } from "#limits";
import { enterMoment, readLessonPlace } from "../lesson/moments.js";
import { quoted, readWhole } from "../text/numbers.js";
import { VIEWS } from "../views/index.js";
import { COMMANDS } from "./commands.js";
import { replaceAddress } from "./history.js";
import { fromHash, linkTo } from "./link.js";
import { cancelMoves, isCancelled, queueMove, showError, stopAllBackground } from "./runner.js";
import { setOptions, state, update } from "./state.js";

/** @typedef {ReturnType<typeof readLink>} Link */

const DEFAULT_N = 8;

/**
 * The commands that are options.
 * @param {Commands} commands
 */
function optionsIn(commands) {
  return Object.entries(commands).flatMap(([key, { values }]) => (values ? [{ key, values }] : []));
}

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
  const { lesson, moment, link } = readLessonPlace(given);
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
  const { labels, present } = state.options;
  update({ view, n, lesson, moment, options: { labels, present, ...options } });
  update({ pointed: undefined, cursor: [0, 0], figure: "" });
}

/**
 * @param {Task} task
 * @param {Link} link
 * @param {Options} options The view's.
 */
async function openPlace(task, { view, params, lesson, moment }, options) {
  const amended = await VIEWS[view].open(
    { ...task, options: { ...task.options, ...options } },
    params,
  );
  state.options = { ...state.options, ...options, ...amended };
  Object.assign(state, { lesson, moment, opening: "" });
}

/**
 * Goes where a link says. If it is bad, goes back to the last good link, or to its view's start.
 * @param {string} hash
 * @param {Source | "fallback"} source
 */
export function follow(hash, source) {
  /**
   * @param {unknown} error
   * @param {string} start
   */
  function fallBack(error, start) {
    showError(error);
    if (source === "fallback") update({ opening: "" });
    else follow(state.link || start, "fallback");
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
  if (link.view !== state.view || link.n !== state.n) switchView(link, options);
  state.isSizeChosen ||= link.n !== DEFAULT_N || (source === "outside" && link.namesSize);
  update({ opening: hash || "#", typedN: undefined, popup: "" });
  queueMove(async (task) => {
    try {
      await openPlace(task, link, options);
      if (link.lesson) enterMoment(link.opensMoment);
    } catch (error) {
      if (!isCancelled(error)) fallBack(error, linkTo(link.view));
    }
  });
}

/** Notes the link to what is on show, and puts it in the address bar. */
export function publishLink() {
  if (state.opening) return;
  const view = VIEWS[state.view];
  /** @type {Fields} */
  const options = {};
  for (const { key, values } of optionsIn(view.commands)) {
    const isDefault = state.options[key] === values[0];
    options[key] = !isDefault && state.options[key];
  }
  const place = view.place();
  state.visited[state.view].options = options;
  state.visited[state.view].places[state.n] = place;
  state.link = linkTo(state.view, { ...place, ...options });
  replaceAddress(state.link, state.playing);
}
