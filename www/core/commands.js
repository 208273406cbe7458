// The commands of the page as a whole. Each view adds its own; together they give the keys,
// the buttons' names and tooltips, the link's options and the help.

/** @import { Commands } from "./invoke.js" */
import { MAX_N } from "#limits";
import { navigate } from "./history.js";
import { PRESENT_COMMANDS, stopPresenting } from "./present.js";
import { cancelMoves, cancelSaving, pause } from "./runner.js";
import { setOptions, state, update } from "./state.js";
import { openView, VIEWS } from "./views.js";
import { linkBackTo, tabLink } from "./visits.js";

/** @param {number} n */
export function resize(n) {
  const { popup } = state;
  Object.assign(state, { chosenN: n, isSizeChosen: true });
  if (n !== state.n) navigate(linkBackTo(state.view, n));
  // A link closes any menu, but this one holds the control for n.
  if (popup === "more") update({ popup });
}

function cancelWait() {
  cancelMoves();
  openView().cancelled?.();
}

/** What Esc does: one thing at a time, the nearest to hand. */
export function dismiss() {
  const stop = openView().commands.stop;
  if (state.popup) update({ popup: "" });
  else if (state.wait) cancelWait();
  else if (state.saving) cancelSaving();
  else if (stop?.enabled?.()) stop.run?.();
  else stopPresenting();
}

/** @returns {Commands} */
export function tabCommands() {
  /** @type {Commands} */
  const commands = {};
  for (const [i, [name, { title }]] of Object.entries(VIEWS).entries()) {
    commands[`open-${name}`] = {
      label: title,
      keys: [`${i + 1}`],
      enabled: () => name !== state.view,
      run: () => navigate(tabLink(name)),
    };
  }
  return commands;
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
  ...PRESENT_COMMANDS,
  labels: {
    label: "Rows and columns",
    values: ["zero", "one", "chess"],
    names: ["From 0", "From 1", "Chess notation"],
  },
  chess: {
    label: "Chess notation",
    keys: ["l"],
    run: () => setOptions({ labels: state.options.labels === "chess" ? "zero" : "chess" }),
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
  help: { label: "Keys and labels", text: "?", keys: ["?"], run: () => update({ popup: "help" }) },
  cancel: { label: "Cancel", run: cancelWait },
  "cancel-saving": { label: "Cancel", run: cancelSaving },
  escape: { label: "Close, cancel or stop presenting", keys: ["Escape"], run: dismiss },
};
