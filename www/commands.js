// The commands of the page as a whole. Each view adds its own; together they give the keys,
// the buttons' names and tooltips, the link's options and the help.

/** @import { Commands } from "./ui/controls.js" */
import { MAX_N } from "#limits";
import { navigate } from "./history.js";
import { fromHash, linkBackTo, linkTo } from "./link.js";
import { cancelMoves, pause } from "./runner.js";
import { isOn, state, update } from "./state.js";
import { VIEWS } from "./views/index.js";

/** @param {number} n */
export function resize(n) {
  if (n !== state.n) navigate(linkBackTo(state.view, n));
}

/** @param {number} step From 1. */
export function lessonLink(step) {
  const { view, ...fields } = Object.fromEntries(fromHash(LESSON[step - 1].link));
  return linkTo(view, { ...fields, lesson: step });
}

// Refused in some frames and absent on iPhones; the layout works without it.
const fillScreen = () => document.documentElement.requestFullscreen?.().catch(() => {});

export function stopPresenting() {
  update({ options: { ...state.options, present: "0" } });
}

function cancelWait() {
  cancelMoves();
  VIEWS[state.view].cancelled?.();
}

/** Does one thing at a time: the nearest to hand. */
function dismiss() {
  const stop = VIEWS[state.view].commands.stop;
  if (state.popup) update({ popup: "" });
  else if (state.wait) cancelWait();
  else if (stop?.enabled?.()) stop.run?.();
  else stopPresenting();
}

/** @type {Commands} */
export const COMMANDS = {
  smaller: {
    label: "Smaller board",
    text: "−",
    keys: ["["],
    enabled: () => state.n > 1,
    run: () => resize(state.n - 1),
  },
  larger: {
    label: "Larger board",
    text: "+",
    keys: ["]"],
    enabled: () => state.n < MAX_N,
    run: () => resize(state.n + 1),
  },
  ...Object.fromEntries(
    Object.entries(VIEWS).map(([name, { title }], i) => [
      `open-${name}`,
      {
        label: title,
        keys: [`${i + 1}`],
        run: () => name === state.view || navigate(linkBackTo(name)),
      },
    ]),
  ),
  present: {
    label: "Present",
    icon: "screen",
    keys: ["f"],
    values: ["0", "1"],
    run() {
      if (isOn("present")) fillScreen();
      scrollTo(0, 0);
    },
  },
  "full-screen": { label: "Full screen", icon: "screen", run: fillScreen },
  "stop-presenting": { label: "Stop presenting", run: stopPresenting },
  labels: {
    label: "Rows and columns",
    values: ["zero", "one", "chess"],
    names: ["From 0", "From 1", "Chess notation"],
  },
  chess: {
    label: "Chess notation",
    keys: ["l"],
    run: () =>
      Object.assign(state.options, { labels: state.options.labels === "chess" ? "zero" : "chess" }),
  },
  share: {
    label: "Share, save or print",
    icon: "share",
    keys: ["q"],
    run() {
      pause();
      update({ popup: "share" });
    },
  },
  "lesson-on": {
    label: "Next step of the lesson",
    icon: "next",
    keys: ["n"],
    enabled: () => state.lesson < LESSON.length,
    run: () => navigate(lessonLink(state.lesson + 1)),
  },
  "lesson-back": {
    label: "Previous step of the lesson",
    icon: "previous",
    keys: ["Shift+n"],
    enabled: () => state.lesson > 1,
    run: () => navigate(lessonLink(state.lesson - 1)),
  },
  "lesson-close": { label: "Leave the lesson", icon: "conflict", run: () => update({ lesson: 0 }) },
  help: { label: "Keys and labels", text: "?", keys: ["?"], run: () => update({ popup: "help" }) },
  cancel: { label: "Cancel", run: cancelWait },
  escape: { label: "Close, cancel or stop presenting", keys: ["Escape"], run: dismiss },
};
