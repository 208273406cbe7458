// Writes dist/index.html, the whole app, and dist/nqueens.js with its types.

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { ROOT, readManifest, run } from "../run.js";
import { assemblePage } from "./html.js";
import { readLesson } from "./lesson.js";
import { linkedCrates, noticesOf, packagesOf } from "./licences.js";
import { packListings } from "./listings/index.js";
import { drawPreview } from "./preview.js";
import { compileEngine } from "./wasm.js";

/** @import { Dependency } from "./licences.js" */

/**
 * @typedef {object} Engine
 * @property {string} wasmText Gzipped, and as base64.
 * @property {Dependency[]} crates Those that are linked into it.
 */

/** The oldest browsers that run the page, as esbuild names them: `chrome97`. */
const PAGE_TARGETS = Object.entries(readManifest(ROOT).minimumBrowsers).map(
  ([name, version]) => `${name.toLowerCase()}${version}`,
);

/**
 * A bundle's text, and the files that went into it.
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: PAGE_TARGETS,
    // The notices hold each licence in full.
    legalComments: "none",
    ...options,
    metafile: true,
    write: false,
  });
  return { text: outputFiles[0].text.trim(), files: Object.keys(metafile.inputs) };
}

/**
 * One character that is not ASCII doubles the size of the text that a browser holds and parses.
 * esbuild escapes all but those in tagged templates.
 * @type {typeof bundle}
 */
async function bundleScript(entry, options) {
  /** @param {string} unit */
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const { text, files } = await bundle(entry, options);
  return { text: text.replace(/[\u0080-\uffff]/g, escaped), files };
}

/**
 * Writes the engine's limits as the module `#limits`, so that the page holds no second copy.
 * @param {Buffer} wasm
 */
async function writeLimits(wasm) {
  // The glue has only just been written.
  const engine = await import("#glue");
  engine.initSync({ module: new WebAssembly.Module(Uint8Array.from(wasm)) });
  /** @type {[name: string, value: number][]} */
  const limits = engine.limits();
  const lines = limits.map(([name, value]) => `export const ${name} = ${value};\n`);
  writeFileSync("target/glue/limits.js", lines.join(""));
}

/** @param {Engine} engine */
async function writePage({ wasmText, crates }) {
  const starter = await bundleScript("www/engine/start.js");
  const app = await bundleScript("www/main.js", {
    format: "esm",
    define: {
      LESSON_STEPS: JSON.stringify(readLesson()),
      LISTINGS: JSON.stringify(packListings()),
    },
  });
  const styles = await bundle("www/styles/index.css");
  const bundles = { wasmText, engine: starter.text, app: app.text, styles: styles.text };
  const drawing = await drawPreview(assemblePage({ ...bundles, preview: "", notices: "" }));
  const preview = await bundleScript("www/preview.js", {
    define: { PREVIEW: JSON.stringify(drawing) },
  });

  const files = [starter, app, styles, preview].flatMap(({ files }) => files);
  const notices = noticesOf([...crates, ...packagesOf(files)]);
  const html = assemblePage({ ...bundles, preview: preview.text, notices });
  writeFileSync("dist/index.html", html);
  console.error(`dist/index.html: ${gzipSync(html).length} bytes gzipped`);
}

/** @param {Engine} engine */
async function writeLibrary({ wasmText, crates }) {
  const library = await bundle("www/library/index.js", {
    format: "esm",
    target: "es2022",
    define: { WASM_TEXT: JSON.stringify(wasmText) },
  });
  const notices = noticesOf([...crates, ...packagesOf(library.files)]);
  // Bundlers keep a comment that starts with "!".
  writeFileSync("dist/nqueens.js", `${library.text}\n/*!\n${notices}\n*/\n`);
  run("tsc", ["--project", "www/library/tsconfig.json"]);
  copyFileSync("target/types/library/index.d.ts", "dist/nqueens.d.ts");
}

process.chdir(ROOT);
mkdirSync("dist", { recursive: true });

const wasm = compileEngine();
const wasmText = gzipSync(wasm, { level: 9 }).toString("base64");
const engine = { wasmText, crates: linkedCrates() };
await writeLimits(wasm);
await writeLibrary(engine);
await writePage(engine);
