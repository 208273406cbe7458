// The library in other people's pages: imported as it is, and bundled by Vite.

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "vite";
import { LAUNCHERS } from "../../../scripts/browsers/launch.js";
import { ROOT } from "../../../scripts/run.js";
import { skipWithout } from "../../../scripts/test/skipped.js";
import { folderOf, serveFiles } from "../../node/files.js";
import { eventually } from "../page.js";

/** A site that counts on the main thread, and in a module worker to which it posts at once. */
function siteOf(t, specifier) {
  const folder = folderOf(t, {
    "index.html": '<!doctype html><script type="module" src="/main.js"></script>',
    "main.js": `
      import { totalNQueens } from "${specifier}";
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => { document.title = totalNQueens(6) + " and " + data; };
      worker.postMessage(8);`,
    "worker.js": `
      import { totalNQueens } from "${specifier}";
      onmessage = ({ data }) => postMessage(totalNQueens(data));`,
  });
  for (const path of ["package.json", "dist"]) {
    cpSync(join(ROOT, path), join(folder, "node_modules/nqueens", path), { recursive: true });
  }
  return folder;
}

function serveFolder(t, folder) {
  return serveFiles(t, (url) => {
    const path = join(folder, url === "/" ? "index.html" : url);
    return existsSync(path) ? readFileSync(path) : undefined;
  });
}

/** @param name A key of `LAUNCHERS`. */
export function testLibraryIn(name) {
  const title = `in ${name}, the library answers a module worker's first message`;
  test(title, skipWithout(name), async (t) => {
    const root = siteOf(t, "nqueens");
    await build({ root, logLevel: "error" });
    const sites = {
      unbundled: await serveFolder(t, siteOf(t, "./node_modules/nqueens/dist/nqueens.js")),
      "built by Vite": await serveFolder(t, join(root, "dist")),
    };

    const browser = await LAUNCHERS[name]();
    t.after(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    for (const [site, url] of Object.entries(sites)) {
      await t.test(site, async () => {
        await page.goto(url);
        await eventually(() => page.evaluate(() => document.title), "4 and 92");
      });
    }
    assert.deepEqual(errors, []);
  });
}
