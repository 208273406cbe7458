// The fonts that tests give to a page, so that no result depends on those of the machine.

import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

/** The first name in each of the page's lists of fonts. A page's own font hides an installed one. */
export const FAMILIES = { text: "Inter", mono: "SF Mono", serif: "Georgia" };

/**
 * Fontsource's packages. A character is taken from the first in its list that has it. DejaVu Sans
 * has every arrow and sign that the page uses, and Gelasio has Georgia's metrics.
 */
export const FONT_SETS = {
  "wide fonts": {
    text: ["dejavu-sans"],
    mono: ["dejavu-mono", "dejavu-sans"],
    serif: ["gelasio"],
  },
  "narrow fonts": {
    text: ["noto-sans", "dejavu-sans"],
    mono: ["inconsolata", "dejavu-mono", "dejavu-sans"],
    serif: ["gelasio"],
  },
};

const WEIGHTS = ["400", "700"];

/** Latin letters, then punctuation, arrows and signs. Whole fonts add half to the time to open a page. */
const RANGES = [
  [0x20, 0xff],
  [0x2010, 0x22ff],
];
const CHARACTERS = RANGES.flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i)),
).join("");

const BASE64 = {};
for (const name of new Set(Object.values(FONT_SETS).flatMap(Object.values).flat())) {
  for (const weight of WEIGHTS) {
    const path = `../../node_modules/@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`;
    const font = readFileSync(new URL(path, import.meta.url));
    const subset = await subsetFont(font, CHARACTERS, { targetFormat: "woff" });
    BASE64[`${name} ${weight}`] = subset.toString("base64");
  }
}

/** What `addFonts` takes, for a key of `FONT_SETS`. */
export function facesOf(fonts = "wide fonts") {
  return Object.entries(FAMILIES).flatMap(([role, family]) =>
    // Of the faces of one family and weight, a browser tries the last first.
    FONT_SETS[fonts][role]
      .toReversed()
      .flatMap((name) =>
        WEIGHTS.map((weight) => ({ family, weight, base64: BASE64[`${name} ${weight}`] })),
      ),
  );
}

/** Runs in the page. Its policy forbids fetching a font, but not making one from bytes. */
export function addFonts(faces) {
  for (const { family, weight, base64 } of faces) {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    document.fonts.add(new FontFace(family, bytes, { weight }));
  }
}
