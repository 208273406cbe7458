// Finds what is wrong with a layout.

/**
 * Runs in the page. Lists each text or control that is cut off or covers another, and each text that
 * is too small. With `mayScroll`, the page may scroll, or else a panel of it; never one in the other.
 */
export function layoutFaults({ mayScroll = false }) {
  const SLACK_PX = 1.5;
  const faults = [];
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    getComputedStyle(element).clipPath === "none" &&
    !element.closest(".unseen, option, textarea, title, .messages");
  const { scrollWidth, scrollHeight } = document.documentElement;
  const pageScrolls = scrollHeight > innerHeight;
  // What passes under the controls is not covered: it is looked at with them at the page's end.
  const controls = document.querySelector(".controls");
  if (mayScroll) controls.style.position = "relative";

  /** The part of a box that its ancestors and the window let show, and whether that is too little. */
  function visiblePart(element, box) {
    let { left, top, right, bottom } = box;
    // A line's box is taller than its letters.
    const lead = box.isText ? (bottom - top) / 5 : 0;
    top += lead;
    bottom -= lead;
    let isCut = false;
    const clipTo = (edge, scrolls) => {
      const isCutAcross = left < edge.left - SLACK_PX || right > edge.right + SLACK_PX;
      const isCutDown = top < edge.top - SLACK_PX || bottom > edge.bottom + SLACK_PX;
      const hasArea = bottom > top;
      isCut ||= hasArea && (isCutAcross || (isCutDown && !(scrolls && mayScroll)));
      top = Math.max(top, edge.top);
      bottom = Math.min(bottom, edge.bottom);
    };
    for (let parent = element; parent !== document.body; parent = parent.parentElement) {
      const { overflowY, display } = getComputedStyle(parent);
      const isButton = parent.matches("button, .button") && display !== "inline";
      if (overflowY === "visible" && !isButton) continue;
      // The box of an inner SVG is that of its contents.
      if (parent.ownerSVGElement) continue;
      clipTo(parent.getBoundingClientRect(), overflowY === "auto" || overflowY === "scroll");
    }
    clipTo({ left: 0, top: -scrollY, right: innerWidth, bottom: scrollHeight - scrollY }, false);
    return { left, top, right, bottom, isCut };
  }

  const pieces = [];
  const texts = document.createTreeWalker(document.querySelector("#page"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || !isShown(element)) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const name = `“${data.trim().slice(0, 30)}”`;
    for (const line of range.getClientRects()) {
      pieces.push({ name, element, ...visiblePart(element, { ...line.toJSON(), isText: true }) });
    }
    const { fontSize, fontFamily } = getComputedStyle(element);
    const least = fontFamily.includes("monospace") ? 14 : 16;
    const isInPicture = element.closest("svg, sub, sup");
    if (!isInPicture && Number.parseFloat(fontSize) < least) faults.push(`${name} is ${fontSize}`);
  }
  for (const element of document.querySelectorAll("button, select, input, .button, [role=grid]")) {
    if (!isShown(element)) continue;
    const name = element.ariaLabel || element.title || element.textContent;
    const part = visiblePart(element.parentElement, element.getBoundingClientRect().toJSON());
    pieces.push({ name, element, ...part });
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK_PX &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK_PX;
  const isOnSquares = ({ element }) => element.closest(".board") && !element.closest(".labels");
  const belongTogether = (a, b) =>
    a.element.contains(b.element) ||
    b.element.contains(a.element) ||
    (isOnSquares(a) && isOnSquares(b));
  for (const [i, piece] of pieces.entries()) {
    if (piece.isCut) faults.push(`${piece.name} is cut off`);
    for (const other of pieces.slice(i + 1)) {
      if (overlap(piece, other) && !belongTogether(piece, other)) {
        faults.push(`${piece.name} covers ${other.name}`);
      }
    }
  }
  controls.style.position = "";
  if (scrollWidth > innerWidth || (pageScrolls && !mayScroll)) faults.push("the page scrolls");
  for (const panel of pageScrolls ? document.querySelectorAll("main div") : []) {
    const scrolls = getComputedStyle(panel).overflowY === "auto" && !panel.matches(".sheet");
    if (scrolls && panel.scrollHeight > panel.clientHeight)
      faults.push(`${panel.className} scrolls too`);
  }
  return [...new Set(faults)];
}
