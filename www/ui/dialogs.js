// The Share dialog and the help. They hold no form, since a sandboxed frame submits none.

/** @import { Commands } from "./controls.js" */
import { ref } from "lit-html/directives/ref.js";
import { encode } from "uqr";
import { COMMANDS } from "../commands.js";
import { showError } from "../runner.js";
import { state, update } from "../state.js";
import { VIEWS } from "../views/index.js";
import { button, keyName, list, option } from "./controls.js";
import { figures, saveFigure } from "./figures.js";
import { html } from "./html.js";
import { copy, download, savingNote } from "./save.js";

/** The page as it arrived: this module runs before anything has changed it. */
const PRISTINE = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
/** A code for a longer link is too dense to scan from a seat. */
const MAX_QR_LENGTH = 600;

const address = () => location.href.replace(/#.*/, "") + state.link;
const close = () => document.querySelector("dialog")?.close();
const hasFigure = () => figures().all.length > 0;

/** @param {"svg" | "png"} extension */
const save = (extension) =>
  saveFigure(extension).catch((error) => {
    close();
    showError(error);
  });

/** @type {Commands} */
const commands = {
  close: { label: "Close", run: close },
  "copy-link": { label: "Copy link", run: () => copy("copy-link", address()) },
  "save-svg": { label: "Save as SVG", enabled: hasFigure, run: () => save("svg") },
  "save-png": { label: "Save as PNG", enabled: hasFigure, run: () => save("png") },
  print: {
    label: "Print",
    enabled: hasFigure,
    run() {
      close();
      print();
    },
  },
  "save-app": {
    label: "Save this app for offline use",
    run: () =>
      download(
        new Blob(["<!doctype html>\n", PRISTINE.outerHTML], { type: "text/html" }),
        "n-queens.html",
      ),
  },
};

/** A QR code, or why no one could use one. */
function qrCode() {
  const isLocal = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  if (isLocal || !location.protocol.startsWith("http")) {
    return html`<p class="note" data-part="private">This page is on this computer alone, so others cannot open that
      address. Put the page on a web host and share it from there.</p>`;
  }
  if (address().length > MAX_QR_LENGTH)
    return html`<p class="note">This link is too long for a QR code.</p>`;
  const { size, data } = encode(address(), { border: 4, ecc: "M" });
  const d = data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label="QR code of the link">
    <rect width=${size} height=${size} fill="#fff" /><path d=${d} /></svg>`;
}

function share() {
  const { all, chosen } = figures();
  const names = all.map(({ name }) => name);
  const choice = list("figure", "Figure", names, names.indexOf(`${chosen?.name}`), (i) =>
    update({ figure: names[i] }),
  );
  return html`${qrCode()}
    <div class="row"><input class="address" data-part="address" readonly aria-label="Link" .value=${address()}>
      ${button(commands, "copy-link", { kind: "primary" })}</div>
    <div class="row">${names.length > 1 ? choice : ""}
      ${["save-svg", "save-png", "print"].map((id) => button(commands, id))}</div>
    <div class="row">${button(commands, "save-app")}</div>${savingNote()}`;
}

function help() {
  /** @param {string} title @param {Commands} commands */
  const keyList = (title, commands) => {
    const rows = Object.values(commands).flatMap(({ label, keys }) =>
      keys ? [html`<dt translate="no">${keys.map(keyName).join(", ")}</dt><dd>${label}</dd>`] : [],
    );
    return html`<section><h3>${title}</h3><dl>${rows}</dl></section>`;
  };
  const { title, commands } = VIEWS[state.view];
  return html`${option(COMMANDS, "labels")}
    <div class="key-lists">${keyList("Everywhere", COMMANDS)}${keyList(title, commands)}</div>
    <p class="quiet">Tab reaches the board, the tree and each group of small boards. Arrows then move within it,
      and Enter chooses.</p>`;
}

/** Called once for each dialog, which can be shown only when it is in the page. @param {Element} [element] */
const showModal = (element) =>
  element instanceof HTMLDialogElement && queueMicrotask(() => element.showModal());

export function dialog() {
  const shown = {
    share: { title: "Share this moment", draw: share },
    help: { title: "Keys", draw: help },
  }[state.popup];
  if (!shown) return "";
  return html`<dialog class=${state.popup} data-part="${state.popup}-dialog" aria-labelledby="dialog-title"
    ${ref(showModal)} @close=${() => update({ popup: "" })}>
    <header><h2 id="dialog-title">${shown.title}</h2>${button(commands, "close")}</header>${shown.draw()}</dialog>`;
}
