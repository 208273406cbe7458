// The Share dialog: the link, its QR code, and the figure to save or print.

/** @import { Commands } from "../../core/invoke.js" */
import { encode } from "uqr";
import { currentLink } from "../../core/link.js";
import { showError } from "../../core/runner.js";
import { state, update } from "../../core/state.js";
import { openView } from "../../core/views.js";
import { button, dropdown } from "../controls.js";
import { html } from "../html.js";
import { drawFigure, figures, saveFigure } from "./figures.js";
import { printSlides } from "./printout.js";
import { copy, download, savingNote } from "./save.js";

/** The page as it arrived: this module runs before anything but the preview has changed it. */
const PRISTINE = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
/** A code for a longer link is too dense to scan from a seat. */
const MAX_QR_LENGTH = 600;
const THIS_COMPUTER = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** Whoever follows it is not presenting. */
function address() {
  const fields = currentLink().slice(1).split("&");
  const shared = fields.filter((field) => field !== "present=1");
  return `${location.href.replace(/#.*/, "")}#${shared.join("&")}`;
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
}

/** @param {"svg" | "png"} extension */
async function save(extension) {
  try {
    await saveFigure(extension);
  } catch (error) {
    closeDialog();
    showError(error);
  }
}

/** @param {() => unknown} startPrinting */
function closeAndPrint(startPrinting) {
  closeDialog();
  startPrinting();
}

function saveApp() {
  PRISTINE.querySelector("#page")?.replaceChildren();
  const page = new Blob(["<!doctype html>\n", PRISTINE.outerHTML], { type: "text/html" });
  download(page, "n-queens.html");
}

/** @type {Commands} */
const commands = {
  "copy-link": { label: "Copy link", run: () => copy("copy-link", address()) },
  "save-svg": { label: "Save as SVG", run: () => save("svg") },
  "save-png": { label: "Save as PNG", run: () => save("png") },
  print: { label: "Print", run: () => closeAndPrint(() => print()) },
  "print-slides": { label: "Print steps as slides", run: () => closeAndPrint(printSlides) },
  "save-app": { label: "Save this app for offline use", run: saveApp },
};

/** A QR code, or why no one could use one. */
function qrCode() {
  if (THIS_COMPUTER.test(location.hostname) || !location.protocol.startsWith("http")) {
    return html`<p class="note" data-part="private">This page is on this computer alone, so others
      cannot open that address. Put the page on a web host and share it from there.</p>`;
  }
  if (address().length > MAX_QR_LENGTH) {
    return html`<p class="note">This link is too long for a QR code.</p>`;
  }
  const { size, data } = encode(address(), { border: 4, ecc: "M" });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img"
    aria-label="QR code of the link">
    <rect width=${size} height=${size} fill="#fff" /><path d=${modules.join("")} /></svg>`;
}

/** The chosen figure, beside the ways to take it away. While a link opens there is none yet. */
function figureSection() {
  const { all, chosen } = figures();
  if (!chosen || state.opening) return "";
  const names = all.map(({ name }) => name);
  /** @param {number} index */
  const choose = (index) => update({ figure: names[index] });
  const choice =
    names.length > 1
      ? dropdown("figure", "Figure", names, names.indexOf(chosen.name), choose)
      : html`<h3>${chosen.name}</h3>`;
  return html`<section class="figure-choice">
    <div class="preview" aria-hidden="true">${drawFigure(chosen)}</div>
    <div>${choice}
      <div class="row">${["save-svg", "save-png", "print"].map((id) => button(commands, id))}</div>
    </div>
  </section>`;
}

function slidesSection() {
  if (!openView().slides || state.opening) return "";
  return html`<section class="slides-choice">${button(commands, "print-slides")}
    <p class="quiet">One step a page, from here to the next solution; 100 steps at most.</p>
  </section>`;
}

export function share() {
  return html`${qrCode()}
    <div class="row">
      <input class="address" data-part="address" readonly aria-label="Link" .value=${address()}>
      ${button(commands, "copy-link", { kind: "primary" })}
    </div>
    ${figureSection()}${slidesSection()}
    <p>${button(commands, "save-app")}</p>${savingNote()}`;
}
