// What the page can know of itself when it is a frame in another page.

export const IS_FRAMED = window.parent !== window;

/**
 * The link that the frame's author gave it. A frame that the browser restores has its latest link
 * for an address, so its history entry holds this one too.
 * @type {string}
 */
export const GIVEN_LINK = history.state?.given ?? location.hash;

/** Across origins there is no such element to be seen. */
const element = /** @type {HTMLIFrameElement | null} */ (window.frameElement);
const source = element?.src;

/** Whether the page round it has put another exercise in it. */
export const hasNewSource = () => element?.src !== source;

/**
 * Its index in each page round it. In a shadow root it has none, and gets −1.
 * @param {Window} frame
 * @returns {number[]}
 */
function indicesOf(frame) {
  const { parent } = frame;
  if (parent === frame) return [];
  const siblings = Array.from({ length: parent.length }, (_, i) => parent[i]);
  return [...indicesOf(parent), siblings.indexOf(frame)];
}

/** All that tells it from other frames. Across origins the referrer is seldom more than a site. */
export function frameName() {
  const page = element?.ownerDocument.URL.replace(/#.*/, "") ?? document.referrer;
  return JSON.stringify([page, window.name, GIVEN_LINK, indicesOf(window)]);
}
