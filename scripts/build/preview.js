// Draws the preview that `www/preview.js` shows, by running the page as far as its first board.

import { JSDOM } from "jsdom";

/** A page that has drawn nothing by then never will. */
const PATIENCE_MS = 60_000;

/**
 * All but the board and its caption. Controls would do nothing until the app has started, and each
 * further font costs milliseconds. The header's empty boxes keep the board in its place.
 */
const LEFT_OUT = [
  ".top > :not(nav, .tools)",
  "nav > *",
  ".tools > *",
  ".controls",
  ".messages",
  "[aria-live]",
  "path[d='']",
];

/**
 * The page, started in a document that has no layout and never paints.
 * @param {string} html
 */
function startPage(html) {
  const { window } = new JSDOM(html, { runScripts: "outside-only" });
  // What the page uses as it starts, and jsdom lacks.
  window.performance.getEntriesByType = () => [];
  Object.assign(window, {
    MessageChannel,
    TextDecoder,
    TextEncoder,
    PerformanceNavigationTiming: class {},
    ResizeObserver: class {
      observe() {}
      disconnect() {}
    },
    Worker: class {},
    matchMedia: () => new EventTarget(),
    requestAnimationFrame() {},
    preview: { takeKeys: () => [] },
  });
  // jsdom would pass over the script that is a module. A module's names are its own.
  for (const { text } of window.document.scripts) new window.Function(`"use strict"; ${text}`)();
  return window;
}

/** @param {HTMLElement} page */
const errorOn = (page) => page.querySelector("[role=alert]")?.textContent;

/**
 * @param {string} html The whole page, but for its preview.
 * @returns {Promise<typeof PREVIEW>}
 */
export async function drawPreview(html) {
  const window = startPage(html);
  const root = /** @type {HTMLElement} */ (window.document.querySelector("#page"));
  await new Promise((resolve) => {
    const hasOpened = () => root.querySelector("[data-queen]") || errorOn(root);
    const observer = new window.MutationObserver(() => hasOpened() && resolve(undefined));
    observer.observe(root, { childList: true, subtree: true });
    window.setTimeout(resolve, PATIENCE_MS);
  });
  const preview = /** @type {HTMLElement} */ (root.cloneNode(true));
  window.engineInPage.port.close();
  window.close();

  if (!preview.querySelector("[data-queen]")) {
    throw new Error(`The page opened with no board. ${errorOn(preview) ?? ""}`);
  }
  const link = `${preview.querySelector("[aria-current=page]")?.getAttribute("href")}`;
  for (const element of preview.querySelectorAll(LEFT_OUT.join())) element.remove();
  // The page's policy forbids style attributes.
  for (const styled of preview.querySelectorAll("[style]")) styled.removeAttribute("style");
  return { link, html: preview.innerHTML.replace(/<!--.*?-->/g, "") };
}
