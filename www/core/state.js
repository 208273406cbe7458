// All that is on screen, as plain data. Each view keeps its own part in its own folder. Actions
// change it and call `redraw`; the page, the link, saved pictures and the printout only read it.

/** @import { Line, Progress, Square } from "#glue" */

/**
 * The keys and values of a link. One that is false or undefined is left out.
 * @typedef {Record<string, string | number | bigint | false | undefined>} Fields
 */
/** @typedef {Record<string, string>} Options By their keys in the link. */
/** @typedef {{label: string, progress?: Progress}} Wait */
/** @typedef {{width: number, height: number}} Dimensions In pixels. */
/** @typedef {Dimensions & {em: number}} Room An element's size, and that of its text. */
/** @typedef {{options: Options, places: Record<string, Options>}} Visit Its places are by n. */
/**
 * What is pointed at: one of these.
 * @typedef {object} Pointed
 * @property {Square} [square]
 * @property {{line: Line, value: number}} [line] By its entry among a program's values.
 * @property {number} [row] By its call.
 * @property {number[]} [node] The queens of a node of the tree.
 */
/** @typedef {{visited: Record<string, Visit>, chosenN: number, isSizeChosen: boolean}} Visits */

/** For a link that names none. */
export const DEFAULT_N = 8;

export const state = {
  view: "",
  n: 0,
  /** The n that was last chosen. A view may borrow another, as Check does for its text. */
  chosenN: DEFAULT_N,
  /** Until the visitor chooses an n, a view may open at the one that suits it best. */
  isSizeChosen: false,
  /** The options of the page and of the open view. @type {Options} */
  options: {},
  /** The step of the lesson, from 1; 0 for none. */
  lesson: 0,
  /** The moment of that step, from 1. */
  moment: 1,
  /** What was on show before the link that was last followed. A bad link leads back there. */
  lastGoodLink: "",
  /** The link that is being followed, which the view does not show yet. */
  opening: "",
  /** Each view as it was left. @type {Record<string, Visit>} */
  visited: {},
  /** The visits that leaving the lesson brings back. @type {Visits | undefined} */
  beforeLesson: undefined,

  /** Whether a move is under way. */
  moving: false,
  /** Set once a move has taken long enough to show. @type {Wait | undefined} */
  wait: undefined,
  /** A file that is being written. @type {Wait | undefined} */
  saving: undefined,
  /** Which background actions are running, by name. @type {Record<string, boolean>} */
  working: {},
  playing: false,
  /** Steps a second, by view; the lesson has its own. @type {Record<string, number>} */
  speeds: {},
  /** The speed of a play that has one of its own; 0 for the view's. */
  playSpeed: 0,
  /** Set while a presenter has blanked the screen. @type {{wasPlaying: boolean} | undefined} */
  blank: undefined,
  error: "",

  /** By the mouse, a tap, the focus or the lesson. @type {Pointed | undefined} */
  pointed: undefined,
  /** Whether by the mouse, which is still there after a move. */
  isHovering: false,
  /** The square that the keyboard and the phone's lists are on. @type {Square} */
  cursor: [0, 0],
  /** What is being typed as n. @type {string | undefined} */
  typedN: undefined,
  /** The open dialog or menu, by name. */
  popup: "",
  /** Which folded sections are open. @type {Record<string, boolean>} */
  unfolded: {},
  /** The room that the layout gives each measured element, by name. @type {Record<string, Room | undefined>} */
  rooms: {},
  /** The figure chosen for saving or printing; the view's first if empty. */
  figure: "",
  /**
   * What was last copied, and by which button.
   * @type {{id: string, text: string, failed: boolean} | undefined}
   */
  copied: undefined,
  /** The kind of screen: see `screen.js`. */
  isWide: false,
  isVeryWide: false,
  printing: false,
  /** What is printed in place of the chosen figure. @type {(() => unknown)[] | undefined} */
  slides: undefined,
  /** Whether the first board has been painted. What is slow to draw waits for that. */
  hasPainted: false,
};

/**
 * Whether an option with two values is on.
 * @param {string} key
 * @param {Options} [options] An action passes its `task.options`.
 */
export function isOn(key, options = state.options) {
  return options[key] === "1" || options[key] === "on";
}

/** Progress is drawn no more often than this, which leaves the cores to the workers. */
const PROGRESS_MS = 150;

let showState = () => {};
/** @type {Promise<void> | undefined} */
let nextDrawing;
let progressTimer = 0;

/** @param {() => void} listener Called once for each batch of changes. */
export function onChange(listener) {
  showState = listener;
}

/**
 * Draws the page as soon as the running code has made its changes. It waits for no frame, since a
 * hidden tab gets none.
 */
export function redraw() {
  nextDrawing ??= Promise.resolve().then(() => {
    nextDrawing = undefined;
    showState();
  });
  return nextDrawing;
}

export function redrawProgress() {
  if (progressTimer) return;
  progressTimer = window.setTimeout(() => {
    progressTimer = 0;
    redraw();
  }, PROGRESS_MS);
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  return redraw();
}

/**
 * Changes options that the engine need not know. For the others, see `withOptions`.
 * @param {Options} changes
 */
export function setOptions(changes) {
  return update({ options: { ...state.options, ...changes } });
}
