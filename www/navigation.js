// From a link to the state, and from the state to its link.

/** @import { Commands } from "./ui/controls.js" */
/** @import { Fields } from "./state.js" */
import { MAX_N } from "#limits";
import { COMMANDS } from "./commands.js";
import { replaceAddress } from "./history.js";
import { fromHash, linkTo } from "./link.js";
import { quoted, readWhole } from "./numbers.js";
import { cancelMoves, isCancelled, queue, showError, stopAllBackground } from "./runner.js";
import { state, update } from "./state.js";
import { VIEWS } from "./views/index.js";

const DEFAULT_N = 8;

/** The commands that are options. @param {Commands} commands */
const optionsIn = (commands) =>
  Object.entries(commands).flatMap(([key, { values }]) => (values ? [{ key, values }] : []));

/**
 * A bad value gets the default; of an option with named values, a message too.
 * @param {URLSearchParams} params @param {Commands} commands
 */
function readOptions(params, commands) {
  const read = optionsIn(commands).map(({ key, values }) => {
    const value = params.get(key) || values[0];
    if (values.includes(value)) return [key, value];
    if (values.length > 2)
      showError(`The link’s ${key} must be one of ${values.join(", ")}; not ${quoted(value)}.`);
    return [key, values[0]];
  });
  return Object.fromEntries(read);
}

/** @param {string} hash */
function readLink(hash) {
  const given = fromHash(hash);
  const lesson = Number(
    given.has("lesson") &&
      readWhole(`${given.get("lesson")}`, "The lesson’s step", 1, LESSON.length),
  );
  const params =
    lesson && !given.has("view") ? fromHash(`${hash}&${LESSON[lesson - 1].link}`) : given;
  const view = params.get("view") ?? "solutions";
  if (!Object.hasOwn(VIEWS, view)) {
    throw new RangeError(
      `The view must be one of ${Object.keys(VIEWS).join(", ")}; not ${quoted(view)}.`,
    );
  }
  const board = params.get("board")?.split(",");
  const size =
    params.get("n") ?? (board?.every((col) => /\d/.test(col)) ? board.length : DEFAULT_N);
  return { params, lesson, view, n: Number(readWhole(`${size}`, "n", 1, MAX_N)) };
}

/**
 * Goes where a link says. If it is bad, goes back to the last good link, or to the start of its view.
 * @param {string} hash
 */
export function follow(hash, isFallback = false) {
  /** @param {unknown} error @param {string} start */
  const fallBack = (error, start) => {
    showError(error);
    if (!isFallback) follow(state.link || start, true);
  };
  let link;
  try {
    link = readLink(hash);
  } catch (error) {
    return fallBack(error, "");
  }
  const { params, lesson, view, n } = link;
  cancelMoves();
  if (view !== state.view || n !== state.n) {
    stopAllBackground();
    VIEWS[state.view]?.close();
    update({ view, n, pointed: undefined, cursor: [0, 0], figure: "" });
  }
  const options = readOptions(params, { ...COMMANDS, ...VIEWS[view].commands });
  update({ lesson, options, opening: true, typedN: undefined, popup: "" });
  queue(async (task) => {
    try {
      await VIEWS[view].open(task, params);
      state.opening = false;
    } catch (error) {
      if (!isCancelled(error)) fallBack(error, linkTo(view));
    }
  });
}

/** Notes the state's link, and shows it in the address bar. */
export function publishLink() {
  if (state.opening) return;
  const view = VIEWS[state.view];
  /** @type {Fields} */
  const options = {};
  for (const { key, values } of optionsIn(view.commands))
    options[key] = state.options[key] !== values[0] && state.options[key];
  const place = view.place();
  state.visited[state.view].options = options;
  state.visited[state.view].places[state.n] = place;
  state.link = linkTo(state.view, { ...place, ...options });
  replaceAddress(state.link, state.playing);
}
