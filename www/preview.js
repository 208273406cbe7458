// Runs before the rest of the file is read. Shows the board that the page opens on, as the build
// drew it, and keeps the keys that are pressed until the app can answer them.

const opensOnPreview = location.hash === "" || location.hash === PREVIEW.link;
const root = /** @type {HTMLElement} */ (document.querySelector("#page"));
if (opensOnPreview) root.innerHTML = PREVIEW.html;

/** @type {KeyboardEvent[]} */
const keys = [];
/** @param {KeyboardEvent} event */
const keepKey = (event) => keys.push(event);
addEventListener("keydown", keepKey);

globalThis.preview = {
  link: opensOnPreview ? location.hash || "#" : undefined,
  takeKeys() {
    removeEventListener("keydown", keepKey);
    return keys;
  },
};
