// The Share dialog: a link and its QR code, pictures of the board, and the app itself.

/** @import { Board } from "../components/board.js" */
import { encode } from "uqr";
import { asPng, asSvg, copy, download } from "../components/save.js";
import { onClicks, part, setText, svg } from "../dom.js";
import { complain } from "./alert.js";

/** The page as it arrived: this module runs before anything has changed it. */
const PRISTINE = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
/** A code for a longer link is too dense to scan from a seat. */
const MAX_QR_LENGTH = 600;

/** @param {string} text */
function qrCode(text) {
  const { size, data } = encode(text, { border: 4, ecc: "M" });
  const d = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const attributes = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "QR code of the link" };
  return svg(
    "svg",
    attributes,
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d, fill: "#000" }),
  );
}

/** Why the class could not open this page's address, if that is so. */
function whyPrivate() {
  const advice = "so others cannot open that address. Put the page on a web host and share it from there.";
  if (location.protocol === "file:") return `This page was opened from a file on this computer, ${advice}`;
  const isLocal = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return isLocal ? `This page is served from localhost, ${advice}` : "";
}

/**
 * @param {() => {hash: string, board?: Board}} current
 * @returns {() => void} Opens the dialog.
 */
export function shareDialog(current) {
  const dialog = part(document, "share-dialog", "dialog");
  const address = part(dialog, "address", "input");
  /** @param {typeof asPng | typeof asSvg} render @param {string} extension */
  async function saveBoard(render, extension) {
    const { hash, board } = current();
    const name = `n-queens${hash
      .replace("view=", "")
      .replace(/[^a-z\d]+/g, "-")
      .slice(0, 60)}.${extension}`;
    try {
      if (board) download(await render(board.drawing), name);
    } catch (error) {
      dialog.close();
      complain(/** @type {Error} */ (error).message);
    }
  }
  onClicks(dialog, {
    "copy-link": () => copy(address.value, part(dialog, "copy-link")),
    "save-svg": () => saveBoard(asSvg, "svg"),
    "save-png": () => saveBoard(asPng, "png"),
    "save-app": () =>
      download(new Blob(["<!doctype html>\n", PRISTINE.outerHTML], { type: "text/html" }), "n-queens.html"),
    print() {
      dialog.close();
      print();
    },
  });
  return () => {
    const { hash, board } = current();
    address.value = location.href.replace(/#.*/, "") + hash;
    const fits = address.value.length <= MAX_QR_LENGTH;
    part(dialog, "qr").replaceChildren(fits ? qrCode(address.value) : "This link is too long for a QR code.");
    setText(part(dialog, "private"), whyPrivate());
    for (const name of ["save-svg", "save-png"]) part(dialog, name).hidden = !board;
    dialog.showModal();
  };
}
