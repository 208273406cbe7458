// What the page can know of itself when it is a frame in another page.

export const IS_FRAMED = window.parent !== window;

/**
 * The link that the frame's author gave it. A frame that the browser restores has its latest link
 * for an address, so each history entry holds this one too.
 * @returns {string}
 */
function givenLink() {
  const element = /** @type {HTMLIFrameElement | null} */ (window.frameElement);
  return element?.src ?? history.state?.given ?? location.hash;
}

export const GIVEN_LINK = givenLink();

/** Whether the page round it has put another exercise in it. Across origins that cannot be seen. */
export const hasNewSource = () => window.frameElement !== null && givenLink() !== GIVEN_LINK;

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
  const page = window.frameElement?.ownerDocument.URL.replace(/#.*/, "") ?? document.referrer;
  return JSON.stringify([page, window.name, GIVEN_LINK, indicesOf(window)]);
}
