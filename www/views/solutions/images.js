// The eight rotations and reflections of the board on show.

/** @import { Board } from "../../library.js" */
/** @import { Stop } from "./route.js" */
import { squaresOf } from "../../components/shapes.js";
import { drawThumbnail, thumbnail } from "../../components/thumbnail.js";
import { html, mirror, part, setText } from "../../dom.js";
import { counted, grouped } from "../../numbers.js";

/** @type {Record<string, [label: string, meaning: string]>} */
const NAMES = {
  identity: ["As shown", "not moved"],
  turn90: ["Turn 90°", "a quarter turn clockwise"],
  turn180: ["Turn 180°", "a half turn"],
  turn270: ["Turn 270°", "three quarter turns clockwise"],
  mirror: ["Mirror |", "left and right swapped"],
  flip: ["Mirror —", "top and bottom swapped"],
  transpose: ["Mirror \\", "reflected in the diagonal"],
  antiTranspose: ["Mirror /", "reflected in the anti-diagonal"],
};

/** @param {HTMLElement} root @param {Stop} stop @param {(board: Board) => void} open */
export function drawImages(root, { images, classSize, board: { length: n } }, open) {
  setText(part(root, "class-title"), `Rotations and reflections: ${counted(classSize, "solution")}`);
  const newButton = () =>
    html("button", { type: "button" }, thumbnail(n), html("span"), html("span", { class: "quiet" }));
  mirror(part(root, "images"), images, newButton, (button, { symmetry, board, index }, i) => {
    const [label, meaning] = NAMES[symmetry];
    const isRepeat = images.findIndex((image) => `${image.board}` === `${board}`) < i;
    drawThumbnail(button, squaresOf(board));
    setText(button.children[1], label);
    setText(
      button.children[2],
      isRepeat ? "a repeat" : index === null ? "" : `${n < 14 ? "no. " : ""}${grouped(index + 1)}`,
    );
    button.classList.toggle("repeat", isRepeat);
    button.title = `Open this solution: ${meaning}`;
    button.onclick = () => open(board);
  });
}
