// The benchmarks. See docs/performance.md.
//
//   npm run bench -- [solutions] [large-boards] [search] [count] [try] [large] [--peer "command {n}"]...

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { launchChromium } from "../browsers.js";
import { count, large } from "./count.js";
import { largeBoards } from "./large-boards.js";
import { search } from "./search.js";
import { solutions } from "./solutions.js";
import { tryView } from "./try.js";

const SECTIONS = new Map(
  Object.entries({ solutions, "large-boards": largeBoards, search, count, try: tryView, large }),
);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: "string", multiple: true } },
});
const names =
  positionals.length > 0 ? positionals : ["solutions", "large-boards", "search", "count", "try"];
const unknown = names.find((name) => !SECTIONS.has(name));
if (unknown) {
  console.error(
    `There is no benchmark called "${unknown}". Choose from: ${[...SECTIONS.keys()].join(", ")}.`,
  );
  process.exit(1);
}

const browser = await launchChromium();
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
try {
  for (const name of names) {
    console.log(`\n${name}`);
    await SECTIONS.get(name)?.(browser, values);
  }
} finally {
  await browser.close();
}
