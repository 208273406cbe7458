// Present mode, and the keys that a presenter's remote sends.

/** @import { Commands } from "./invoke.js" */
import { focusView } from "./focus.js";
import { LESSON } from "./lesson.js";
import { pause } from "./runner.js";
import { isOn, setOptions, state, update } from "./state.js";
import { openView } from "./views.js";

/** What the blank-screen buttons of remotes send. */
export const BLANK_KEYS = ["b", "."];

// Refused in some frames and absent on iPhones; the layout works without it.
function fillScreen() {
  document.documentElement.requestFullscreen?.().catch(() => {});
  // Space is to play from now on, not to press this button again.
  focusView();
}

export function stopPresenting() {
  state.blank = undefined;
  setOptions({ present: "0" });
}

/** @type {Commands} */
export const PRESENT_COMMANDS = {
  present: {
    label: "Present",
    icon: "screen",
    keys: ["f"],
    values: ["0", "1"],
    run: () => isOn("present") && fillScreen(),
  },
  "full-screen": { label: "Full screen", icon: "screen", run: fillScreen },
  "stop-presenting": { label: "Stop presenting", icon: "conflict", run: stopPresenting },
};

function blank() {
  update({ blank: { wasPlaying: state.playing } });
  pause();
}

/** Brings the page back as it was. */
export function endBlank() {
  if (state.blank?.wasPlaying) openView().commands.play.run?.();
  update({ blank: undefined });
}

/**
 * The keys that mean something else during the lesson, or while presenting.
 * @returns {Commands}
 */
export function remoteCommands() {
  const isPresenting = isOn("present");
  const on = isPresenting ? ["PageDown", "ArrowRight", "ArrowDown"] : ["PageDown"];
  const back = isPresenting ? ["PageUp", "ArrowLeft", "ArrowUp"] : ["PageUp"];
  const { next, previous } = openView().commands;
  /** @type {Commands} */
  const commands = {};
  if (state.lesson) {
    commands["lesson-on"] = { ...LESSON.commands["lesson-on"], keys: on };
    commands["lesson-back"] = { ...LESSON.commands["lesson-back"], keys: back };
  } else if (isPresenting && next) {
    commands.next = { ...next, keys: on };
    commands.previous = { ...previous, keys: back };
  }
  if (isPresenting) {
    commands.blank = { label: "Blank the screen, or bring it back", keys: BLANK_KEYS, run: blank };
  }
  return commands;
}

export const remoteKeys = () => Object.values(remoteCommands()).flatMap(({ keys = [] }) => keys);
