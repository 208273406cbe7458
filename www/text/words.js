// Sentences as they are shown.

/** Such as "row 1", "n = 28" and "row − col". A text's first words are never at a line's end. */
const PHRASE = /(?!^)\b(rows?|columns?|rank|line|step|solution) \d|\w [=−+×] (?=[\w−])/gi;

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/**
 * Keeps a number on the line of the word that names it, and a formula on one line.
 * @param {string} text
 */
export const unbroken = (text) =>
  text.replace(PHRASE, (phrase) => phrase.replaceAll(" ", "\u00a0"));
