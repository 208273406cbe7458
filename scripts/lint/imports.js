// The order of the front end's folders. Biome's own rule for this does not read JSDoc's imports.

import { posix } from "node:path";

/** A folder of `www/` may import from those after it. Each view is a folder of its own. */
const ORDER = [["views", "lesson", "library"], ["ui"], ["core"], ["engine"], ["text"]];
const RELATIVE_IMPORT = /(?:from |import\(?\s*)"(\.[^"]*)"/g;

/** @param {string} path From `www/`. */
const folderOf = (path) => /^(views\/)?[^/]*/.exec(path)?.[0];

/**
 * The files at the top, such as `main.js`, come before every folder.
 * @param {string} path
 */
const rankOf = (path) => ORDER.findIndex((names) => names.includes(path.split("/")[0]));

/**
 * The files that this one imports against the order, types included.
 * @param {string} path From `www/`.
 * @param {string} source
 */
export function wrongImports(path, source) {
  const imported = [...source.matchAll(RELATIVE_IMPORT)].map(([, to]) =>
    posix.join(path, "..", to),
  );
  return imported.filter((to) => folderOf(to) !== folderOf(path) && rankOf(to) <= rankOf(path));
}
