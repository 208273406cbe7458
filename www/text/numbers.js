// Reading numbers that people type, and writing numbers for them.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const MAX_QUOTED = 40;
/** Digits alone, or in threes with commas, spaces or underscores between. */
const WHOLE_NUMBER = /^\+?(\d{1,40}|\d{1,3}([, _]\d{3}){1,12})$/;

/**
 * Each unit in seconds, largest first.
 * @type {[name: string, seconds: number][]}
 */
const UNITS = [
  ["year", 31_557_600],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * With thousands separators.
 * @param {number | bigint} number
 */
export const grouped = (number) => `${number}`.replace(/\B(?=(\d{3})+$)/g, ",");

/**
 * "1 queen", "2 queens".
 * @param {number | bigint} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/**
 * With a true minus sign.
 * @param {number} number
 */
export const signed = (number) => `${number}`.replace("-", "−");

/** @param {number} power */
export function tenToThe(power) {
  const digits = [...`${power}`].map((digit) => SUPERSCRIPTS[Number(digit)]);
  return `10${digits.join("")}`;
}

/**
 * Two significant figures: "1.8 × 10¹⁹".
 * @param {number} number
 */
export function roughly(number) {
  if (number < 1e6) return grouped(Number(number.toPrecision(2)));
  const [figures, power] = number.toExponential(1).split("e+");
  return `${figures} × ${tenToThe(Number(power))}`;
}

/**
 * "0.07 seconds", "40 seconds", "3 minutes", "12 years".
 * @param {number} ms
 */
export function duration(ms) {
  const seconds = ms / 1000;
  if (seconds < 0.01) return "under 0.01 seconds";
  if (seconds < 9.95) return `${seconds.toFixed(seconds < 0.995 ? 2 : 1)} seconds`;
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
  return `${roughly(Math.round(seconds / length))} ${unit}s`;
}

/**
 * A person's text, in quotes and cut short, for a message.
 * @param {string} text
 */
export function quoted(text) {
  const shown = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
  return `“${shown}”`;
}

/**
 * Reads " 8 " or "1,000". Anything else, or a number out of range, throws an
 * error whose message is meant for the person who typed it.
 * @param {string} text
 * @param {string} name
 * @param {number} min
 * @param {number | bigint} max
 */
export function readWhole(text, name, min, max) {
  const trimmed = text.normalize("NFKC").trim();
  if (WHOLE_NUMBER.test(trimmed)) {
    const number = BigInt(trimmed.replace(/\D/g, ""));
    if (number >= min && number <= max) return number;
  }
  const instead = trimmed ? `not ${quoted(trimmed)}` : "but it is empty";
  throw new RangeError(
    `${name} must be a whole number from ${min} to ${grouped(max)}, ${instead}.`,
  );
}
