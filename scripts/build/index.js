// Writes dist/index.html, the whole app, and dist/nqueens.js with its types.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { ROOT, readManifest, run } from "../run.js";
import { assemblePage } from "./html.js";
import { readLesson } from "./lesson.js";
import { packListings } from "./listings/index.js";
import { drawPreview } from "./preview.js";
import { compileEngine } from "./wasm.js";

/** The oldest browsers that run the page, as esbuild names them: `chrome97`. */
const PAGE_TARGETS = Object.entries(readManifest(ROOT).minimumBrowsers).map(
  ([name, version]) => `${name.toLowerCase()}${version}`,
);

/**
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 */
async function bundle(entry, options) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: PAGE_TARGETS,
    ...options,
    write: false,
  });
  return outputFiles[0].text.trim();
}

/**
 * One character that is not ASCII doubles the size of the text that a browser holds and parses.
 * esbuild escapes all but those in tagged templates.
 * @type {typeof bundle}
 */
async function bundleScript(entry, options) {
  /** @param {string} unit */
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return (await bundle(entry, options)).replace(/[\u0080-\uffff]/g, escaped);
}

/**
 * A comment with the licences of the npm packages that a bundle includes.
 * @param {string[]} names
 */
function licencesOf(names) {
  const comments = names.map((name) => {
    const licence = readFileSync(`node_modules/${name}/LICENSE`, "utf8");
    return `/*! Includes ${name}.\n${licence}*/`;
  });
  return comments.join("\n");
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

/** @param {string} wasmText */
async function writePage(wasmText) {
  const engine = await bundleScript("www/engine/worker.js");
  const app = await bundleScript("www/main.js", {
    format: "esm",
    define: {
      LESSON: JSON.stringify(readLesson()),
      LISTINGS: JSON.stringify(packListings()),
    },
    banner: { js: licencesOf(["fflate", "lit-html", "uqr"]) },
    legalComments: "none",
  });
  const styles = await bundle("www/styles/index.css");
  const bundles = { wasmText, engine, app, styles, preview: "" };
  const drawing = await drawPreview(assemblePage(bundles));
  const preview = await bundleScript("www/preview.js", {
    define: { PREVIEW: JSON.stringify(drawing) },
  });

  const html = assemblePage({ ...bundles, preview });
  writeFileSync("dist/index.html", html);
  console.error(`dist/index.html: ${gzipSync(html).length} bytes gzipped`);
}

/** @param {string} wasmText */
async function writeLibrary(wasmText) {
  const library = await bundle("www/library/index.js", {
    format: "esm",
    target: "es2022",
    define: { WASM_TEXT: JSON.stringify(wasmText) },
    banner: { js: licencesOf(["fflate"]) },
  });
  writeFileSync("dist/nqueens.js", library);
  run("tsc", ["--project", "www/library/tsconfig.json"]);
  copyFileSync("target/types/library/index.d.ts", "dist/nqueens.d.ts");
}

process.chdir(ROOT);
mkdirSync("dist", { recursive: true });

const wasm = compileEngine();
const wasmText = gzipSync(wasm, { level: 9 }).toString("base64");
await writeLimits(wasm);
await writeLibrary(wasmText);
await writePage(wasmText);
