// The page's one error message. It stays until the person does something else.

import { part, setText } from "../dom.js";

const alert = part(document, "alert");

/** @param {string} message */
export const complain = (message) => setText(alert, message);

export function clearAlertOnActivity() {
  for (const type of ["pointerdown", "keydown", "input", "hashchange"]) {
    addEventListener(type, () => complain(""), true);
  }
}
