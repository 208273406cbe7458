// Wiring: opens the view that the link names, and connects the controls that all views share.

/** @import { Fields } from "./link.js" */
/** @import { Context, View } from "./views/view.js" */
import { focusView, onClicks, part, setText } from "./dom.js";
import { AddressBar, fromHash, toHash } from "./link.js";
import { capitalised, Notation } from "./notation.js";
import { quoted } from "./numbers.js";
import { clearAlertOnActivity, complain } from "./shell/alert.js";
import { listenForKeys } from "./shell/keys.js";
import { presentMode } from "./shell/present.js";
import { shareDialog } from "./shell/share.js";
import { readSize, sizeControl } from "./shell/size.js";
import * as count from "./views/count/view.js";
import * as search from "./views/search/view.js";
import * as solutions from "./views/solutions/view.js";
import * as tryIt from "./views/try/view.js";
import { compileEngine } from "./workers/thread.js";

/** @type {Map<string, {markup: string, open: (context: Context) => View}>} */
const VIEWS = new Map(Object.entries({ solutions, search, try: tryIt, count }));
const DEFAULT_N = 8;

function start() {
  const main = part(document, "main", "main");
  const tabs = [...part(document, "tabs").querySelectorAll("a")];
  /** @type {{name: string, n: number, notation: Notation, controller: AbortController, view: View} | undefined} */
  let open;
  let chessLabels = false;
  /** Where each view was left at this n. @type {Map<string, Fields>} */
  const places = new Map();

  /** @param {string} view @param {Fields} [fields] */
  const linkTo = (view, fields) => toHash({ view, n: open?.n, ...fields, labels: chessLabels && "chess" });

  function updateLinks() {
    for (const tab of tabs) {
      const name = tab.dataset.view ?? "";
      tab.href = linkTo(name, places.get(name));
      tab.setAttribute("aria-current", name === open?.name ? "page" : "false");
    }
  }

  /** @param {Fields} fields */
  function publish(fields) {
    if (!open) return;
    places.set(open.name, fields);
    addressBar.replace(linkTo(open.name, fields));
    updateLinks();
  }

  /** Opens a view afresh, unless it is open at this n. @param {string} name @param {number} n */
  function openView(name, n) {
    if (open?.name === name && open.n === n) return open.view;
    open?.controller.abort();
    if (open?.n !== n) places.clear();
    const { markup, open: begin } = VIEWS.get(name) ?? solutions;
    const root = document.createElement("div");
    root.className = "view";
    root.innerHTML = markup;
    if (main.contains(document.activeElement)) focusView();
    main.replaceChildren(root);
    const [controller, notation] = [new AbortController(), new Notation(n, chessLabels)];
    const { signal } = controller;
    const view = begin({
      n,
      notation,
      root,
      signal,
      linkTo,
      complain,
      publish: (fields) => signal.aborted || publish(fields),
    });
    open = { name, n, notation, controller, view };
    document.title = `${capitalised(name)}, n = ${n} · N-Queens`;
    size.show(n);
    updateLinks();
    return view;
  }

  /** @param {URLSearchParams} params */
  function follow(params) {
    const asked = params.get("view") ?? "solutions";
    const name = VIEWS.has(asked) ? asked : "solutions";
    let n = DEFAULT_N;
    try {
      n = readSize(params.get("n") ?? `${params.get("board")?.split(",").length ?? DEFAULT_N}`);
      if (name !== asked)
        throw new RangeError(`The view must be solutions, search, try or count, not ${quoted(asked)}.`);
    } catch (error) {
      complain(/** @type {Error} */ (error).message);
      return open ? republish() : openView(name, n).follow(fromHash(""));
    }
    setLabels(params.get("labels") === "chess");
    openView(name, n).follow(params);
  }

  const republish = () => open && publish(places.get(open.name) ?? {});

  /** A new n keeps the view's options, but not its place. @param {number} n */
  function resize(n) {
    if (!open) return;
    const params = fromHash(
      linkTo(open.name, { ...places.get(open.name), n, k: null, board: null, step: null, queens: null }),
    );
    addressBar.replace(`#${params}`);
    follow(params);
  }

  /** @param {boolean} chess */
  function setLabels(chess) {
    if (chess === chessLabels) return;
    chessLabels = chess;
    part(document, "labels").setAttribute("aria-pressed", `${chess}`);
    if (!open) return;
    open.notation.chess = chess;
    open.view.board?.relabel();
    open.view.redraw?.();
  }

  clearAlertOnActivity();
  const addressBar = new AddressBar(follow);
  const size = sizeControl(resize);
  const present = presentMode(() => open?.view.redraw?.());
  const actions = {
    share: shareDialog(() => ({ hash: addressBar.hash, board: open?.view.board })),
    help: () => part(document, "help-dialog", "dialog").showModal(),
    present: () => present(),
    "stop-presenting": () => present(false),
    labels() {
      setLabels(!chessLabels);
      republish();
    },
  };
  onClicks(document, actions);
  addEventListener("pointerdown", ({ target }) => {
    const menu = document.querySelector(".more[open]");
    if (!menu?.contains(/** @type {Node} */ (target))) menu?.removeAttribute("open");
  });
  listenForKeys(() => ({
    ...open?.view.keys,
    ...Object.fromEntries(tabs.map((tab, i) => [i + 1, () => tab.click()])),
    "[": size.smaller,
    "]": size.larger,
    "?": actions.help,
    f: actions.present,
    l: actions.labels,
    q: actions.share,
    Escape: (event) => open?.view.keys?.Escape?.(event) || present(false),
  }));
  follow(fromHash(location.hash));
}

const notice = part(document, "notice");

/** @param {string} missing */
function giveUp(missing) {
  setText(part(notice, "missing"), `This browser has no ${missing}, or has it turned off.`);
  document.body.replaceChildren(notice);
  notice.className = "notice shown";
}

if (typeof Worker === "undefined") {
  giveUp("support for Web Workers");
} else if (typeof WebAssembly === "undefined") {
  giveUp("WebAssembly");
} else {
  compileEngine().catch(() => giveUp("WebAssembly with SIMD"));
  start();
}
