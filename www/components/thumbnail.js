// A board as a small picture.

/** @import { Square } from "../library.js" */
import { svg } from "../dom.js";
import { checkerPath, dotPath, linePath, queenPath } from "./shapes.js";

/** @param {number} n */
export function thumbnail(n) {
  return svg(
    "svg",
    { class: "thumbnail", viewBox: `0 0 ${100 * n} ${100 * n}`, "aria-hidden": "true" },
    svg("path", { class: "dark-squares", d: checkerPath(n) }),
    svg("path", { class: "line conflict" }),
    svg("path", { class: "queen" }),
  );
}

/**
 * Draws queens on the thumbnail that is, or is inside, `holder`.
 * @param {Element} holder
 * @param {Square[]} queens
 * @param {{crowns?: boolean, line?: {from: Square, to: Square} | null}} [options]
 */
export function drawThumbnail(holder, queens, { crowns = false, line } = {}) {
  const shape = crowns ? queenPath : dotPath;
  holder.querySelector(".queen")?.setAttribute("d", queens.map((queen) => shape(queen)).join(""));
  if (line) holder.querySelector(".line")?.setAttribute("d", linePath(line));
}
