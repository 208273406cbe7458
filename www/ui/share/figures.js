// The open view's figures, and the files that are made of them.

/** @import { Figure } from "../../core/views.js" */
import { render } from "lit-html";
import { shownLink } from "../../core/link.js";
import { state } from "../../core/state.js";
import { openView } from "../../core/views.js";
import { html } from "../html.js";
import { download } from "./save.js";

const PNG_SCALE = 3;
const MAX_NAME_LENGTH = 70;
/** The styles that an element takes from its parent, and so need be written only where they change. */
const INHERITED_STYLES = [
  "fill",
  "fill-opacity",
  "fill-rule",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-dasharray",
  "paint-order",
  "font-family",
  "font-size",
  "font-style",
  "font-weight",
  "text-anchor",
];

/** The figures on offer, by name, and the one that is chosen. */
export function figures() {
  const offered = Object.entries(openView().figures());
  const all = offered.flatMap(([name, figure]) => (figure ? [{ name, ...figure }] : []));
  return { all, chosen: all.find(({ name }) => name === state.figure) ?? all.at(0) };
}

/**
 * Always in the light colours, since it is meant for slides and paper.
 * @param {Figure} figure
 */
export function drawFigure({ width, height, draw }) {
  return html`<svg class="light" width=${width} height=${height} viewBox="0 0 ${width} ${height}">
    <rect width=${width} height=${height} fill="#fff" />${draw()}</svg>`;
}

/**
 * The attributes that give an element its look without the page's style sheet.
 * @param {Element} element
 * @returns {[name: string, value: string][]}
 */
function styleAttributes(element) {
  const style = getComputedStyle(element);
  const parent = element.parentElement;
  const parentStyle = parent instanceof SVGElement ? getComputedStyle(parent) : undefined;
  const changed = INHERITED_STYLES.filter(
    (name) => style.getPropertyValue(name) !== parentStyle?.getPropertyValue(name),
  );
  // Not every editor lets text inherit its baseline.
  const names = element.matches("text") ? [...changed, "dominant-baseline"] : changed;
  return names.map((name) => [name, style.getPropertyValue(name)]);
}

/**
 * A file that stands alone: the styles are written into it as attributes, which every editor reads.
 * @param {Figure} figure
 */
function asSvg(figure) {
  const holder = document.createElement("div");
  holder.className = "unseen";
  document.body.append(holder);
  render(drawFigure(figure), holder);
  const elements = [...holder.querySelectorAll("svg, svg *")];
  // All are read before any is written, since each write would restyle the rest.
  const attributes = elements.map(styleAttributes);
  holder.remove();
  for (const [i, element] of elements.entries()) {
    for (const [name, value] of attributes[i]) element.setAttribute(name, value);
    element.removeAttribute("style");
    element.removeAttribute("class");
  }
  const text = new XMLSerializer().serializeToString(elements[0]);
  return new Blob([text.replace(/<!--.*?-->/g, "")], { type: "image/svg+xml" });
}

/** @param {Figure} figure */
async function asPng(figure) {
  const image = new Image();
  image.src = URL.createObjectURL(asSvg(figure));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = document.createElement("canvas");
  canvas.width = PNG_SCALE * figure.width;
  canvas.height = PNG_SCALE * figure.height;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("This browser could not make a PNG.");
  return png;
}

/** @param {"svg" | "png"} extension */
export async function saveFigure(extension) {
  const { chosen } = figures();
  if (!chosen) return;
  const words = `n-queens ${chosen.name} ${shownLink().replace(/view=\w+/, "")}`;
  const name = words.toLowerCase().replace(/[^a-z\d]+/g, "-");
  const file = extension === "svg" ? asSvg(chosen) : await asPng(chosen);
  download(file, `${name.slice(0, MAX_NAME_LENGTH)}.${extension}`);
}
