// The open view's figures, as files and on paper.

/** @import { Figure } from "../views/index.js" */
import { render } from "lit-html";
import { state } from "../state.js";
import { VIEWS } from "../views/index.js";
import { html } from "./html.js";
import { download } from "./save.js";

const PNG_SCALE = 3;
// biome-ignore format: a list
const PAINT = ["fill", "fill-opacity", "fill-rule", "stroke", "stroke-width", "stroke-opacity", "stroke-linecap",
  "stroke-linejoin", "stroke-dasharray", "paint-order", "font-family", "font-size", "font-weight", "text-anchor",
  "dominant-baseline"];

/** The figures on offer, by name, and the one that is chosen. */
export function figures(printing = false) {
  const offered = Object.entries(VIEWS[state.view].figures(printing));
  const all = offered.flatMap(([name, figure]) => (figure ? [{ name, ...figure }] : []));
  return { all, chosen: all.find(({ name }) => name === state.figure) ?? all.at(0) };
}

/** Always in the light colours, since it is meant for slides and paper. @param {Figure} figure */
const asElement = ({ width, height, draw }) =>
  html`<svg class="light" width=${width} height=${height} viewBox="0 0 ${width} ${height}">
    <rect width=${width} height=${height} fill="#fff" />${draw()}</svg>`;

export function printout() {
  const { chosen } = figures(true);
  return html`<article class="printout"><h2>${`N-Queens, n = ${state.n}`}</h2>
    <p data-part="printed-note">${chosen?.note ?? ""}</p>${chosen ? asElement(chosen) : ""}</article>`;
}

/**
 * A file that stands alone: the styles are written into it as attributes, which every editor reads.
 * @param {Figure} figure
 */
function asSvg(figure) {
  const holder = document.body.appendChild(
    Object.assign(document.createElement("div"), { className: "unseen" }),
  );
  render(asElement(figure), holder);
  const elements = [...holder.querySelectorAll("svg, svg *")];
  const paints = elements.map((element) => {
    const style = getComputedStyle(element);
    return PAINT.map((name) => style.getPropertyValue(name));
  });
  elements.forEach((element, i) => {
    PAINT.forEach((name, j) => {
      const isInherited =
        i > 0 &&
        name !== "dominant-baseline" &&
        paints[i][j] ===
          paints[elements.indexOf(/** @type {Element} */ (element.parentElement))][j];
      if (!isInherited) element.setAttribute(name, paints[i][j]);
    });
    for (const name of ["style", "class"]) element.removeAttribute(name);
  });
  const text = new XMLSerializer().serializeToString(elements[0]).replace(/<!--.*?-->/g, "");
  holder.remove();
  return new Blob([text], { type: "image/svg+xml" });
}

/** @param {Figure} figure @returns {Promise<Blob>} */
async function asPng(figure) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(asSvg(figure)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [width, height] = [PNG_SCALE * figure.width, PNG_SCALE * figure.height];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("This browser could not make a PNG.")),
    );
  });
}

/** @param {"svg" | "png"} extension */
export async function saveFigure(extension) {
  const { chosen } = figures();
  if (!chosen) return;
  const name = `n-queens ${chosen.name} ${state.link.replace(/view=\w+/, "")}`
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-");
  download(
    await (extension === "svg" ? asSvg : asPng)(chosen),
    `${name.slice(0, 70)}.${extension}`,
  );
}
