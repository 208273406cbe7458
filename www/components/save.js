// Handing things to the person: files and the clipboard.

import { html, svg } from "../dom.js";

const PICTURE_PX = 640;
const MARGIN_PX = 30;
const PNG_SCALE = 3;
// biome-ignore format: a list
const PAINT = ["fill", "fill-opacity", "fill-rule", "stroke", "stroke-width", "stroke-opacity", "stroke-linecap",
  "stroke-linejoin", "paint-order", "font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"];

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Copies text, and has `button` say so. Where there is no clipboard, as on a
 * classroom's plain-HTTP server, the text is left selected beside the button.
 * @param {string} text
 * @param {HTMLElement} button
 */
export async function copy(text, button) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const box = html("textarea", { class: "copy-box", readonly: "", "aria-label": "Text to copy" }, text);
    button.parentElement?.append(box);
    box.select();
    copied = document.execCommand("copy");
    if (copied) {
      box.remove();
      button.focus();
    } else {
      box.addEventListener("blur", () => box.remove());
    }
  }
  const note = html("span", { class: "copied", role: "status" });
  button.append(note);
  note.textContent = copied ? "Copied" : "Selected";
  setTimeout(() => note.remove(), 1500);
}

/**
 * The board's drawing as a file that stands alone: its styles are written into
 * it, and always in the light colours, since it is meant for slides.
 * @param {SVGSVGElement} drawing
 */
export function asSvg(drawing) {
  const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  const copies = copy.querySelectorAll("*");
  drawing.classList.add("light");
  drawing.querySelectorAll("*").forEach((element, i) => {
    const style = getComputedStyle(element);
    for (const name of PAINT)
      copies[i].setAttribute(name, style.getPropertyValue(name).replace(/^calc\((.*)\)$/, "$1"));
    const { transform } = /** @type {SVGElement} */ (element).style;
    if (transform) copies[i].setAttribute("transform", transform.replace(/px/g, ""));
    for (const name of ["style", "class"]) copies[i].removeAttribute(name);
  });
  drawing.classList.remove("light");
  const side = PICTURE_PX + 2 * MARGIN_PX;
  const inner = { x: MARGIN_PX, y: MARGIN_PX, width: PICTURE_PX, height: PICTURE_PX, overflow: "visible" };
  const file = svg(
    "svg",
    { width: side, height: side, viewBox: `0 0 ${side} ${side}` },
    svg("rect", { width: side, height: side, fill: "#fff" }),
    svg("svg", inner, ...copy.children),
  );
  return new Blob([new XMLSerializer().serializeToString(file)], { type: "image/svg+xml" });
}

/** @param {SVGSVGElement} drawing @returns {Promise<Blob>} */
export async function asPng(drawing) {
  const image = html("img", { src: URL.createObjectURL(asSvg(drawing)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const side = PNG_SCALE * (PICTURE_PX + 2 * MARGIN_PX);
  const canvas = html("canvas", { width: side, height: side });
  canvas.getContext("2d")?.drawImage(image, 0, 0, side, side);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("This browser could not make a PNG."))));
  });
}
