// The five amounts that Count is about, and how they are written.

/** @import { Amount } from "#glue" */
import { grouped, roughly } from "../../text/numbers.js";

/** From the most boards to the fewest, each with its short name. */
export const SERIES = /** @type {const} */ ([
  { key: "anySquares", name: "C(n², n)" },
  { key: "oneARow", name: "nⁿ" },
  { key: "oneAColumn", name: "n!" },
  { key: "nodes", name: "nodes" },
  { key: "solutions", name: "solutions" },
]);

/** A formula's value is given roughly if it is longer than this. A count is worth every digit. */
const MAX_FORMULA_LENGTH = 15;

/**
 * Exactly if that is known and takes no more than so many characters, and else roughly.
 * @param {Amount} amount
 * @param {number} [maxLength]
 */
export function written({ exact, value, origin }, maxLength) {
  maxLength ??= origin === "formula" ? MAX_FORMULA_LENGTH : Number.POSITIVE_INFINITY;
  const fits = exact !== undefined && grouped(exact).length <= maxLength;
  return fits ? grouped(exact) : roughly(value);
}
