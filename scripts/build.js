// Writes dist/index.html, the whole app, and dist/nqueens.js with its types.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { queenPath } from "../www/ui/shapes.js";
import { compileEngine } from "./compile.js";
import { readLesson } from "./lesson.js";
import { packListings } from "./listings.js";
import { ROOT, readManifest, run } from "./run.js";

/** The oldest versions that run the page, such as `["Chrome", "97"]`. */
const BROWSERS = Object.entries(readManifest(ROOT).minimumBrowsers);

process.chdir(ROOT);

/** @param {string} entry @param {esbuild.BuildOptions} [options] */
async function bundle(entry, options) {
  const target = BROWSERS.map(([name, version]) => `${name.toLowerCase()}${version}`);
  const settings = {
    bundle: true,
    minify: true,
    charset: /** @type {const} */ ("utf8"),
    target,
  };
  const { outputFiles } = await esbuild.build({
    ...settings,
    ...options,
    entryPoints: [entry],
    write: false,
  });
  return outputFiles[0].text.trim();
}

/**
 * The engine's script comes first, and the app's is a module, so that the browser
 * reads them in separate tasks and neither is a long one.
 * @param {{engine: string, script: string, styles: string}} parts
 */
function page({ engine, script, styles }) {
  const hash = (/** @type {string} */ text) =>
    `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = `default-src 'none'; script-src ${hash(engine)} ${hash(script)} 'wasm-unsafe-eval'; style-src ${hash(styles)}; worker-src blob:; img-src blob: data:; base-uri 'none'; form-action 'none'`;
  const icon = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'><rect width='100' height='100' rx='16' fill='ivory'/><path d='${queenPath()}'/></svg>`;
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">`,
    `<script>${engine}</script>`,
    `<style>${styles}</style>`,
  ];
  return readFileSync("www/index.html", "utf8")
    .replace("<!-- build: policy, icon, engine and styles -->", () => head.join("\n"))
    .replace("<!-- build: browsers -->", BROWSERS.map((browser) => browser.join(" ")).join(", "))
    .replace("<!-- build: script -->", () => `<script type="module">${script}</script>`);
}

/** Writes the engine's limits as the module `#limits`, so that the page holds no second copy. @param {Buffer} wasm */
async function writeLimits(wasm) {
  const engine = await import("#glue");
  engine.initSync({ module: new WebAssembly.Module(Uint8Array.from(wasm)) });
  const lines = engine
    .limits()
    .map((/** @type {[string, number]} */ [name, value]) => `export const ${name} = ${value};\n`);
  writeFileSync("target/glue/limits.js", lines.join(""));
}

/** @param {string} name */
const licenceOf = (name) =>
  `/*! Includes ${name}.\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}*/`;

const { wasm, zipped } = await compileEngine();
await writeLimits(wasm);
const WASM_TEXT = JSON.stringify(zipped.toString("base64"));
const banner = { js: ["fflate", "lit-html", "uqr"].map(licenceOf).join("\n") };
const app = {
  define: { LESSON: JSON.stringify(readLesson()), LISTINGS: JSON.stringify(packListings()) },
  banner,
  legalComments: /** @type {const} */ ("none"),
};
const html = page({
  engine: await bundle("www/engine/worker.js", { define: { WASM_TEXT } }),
  script: await bundle("www/main.js", { ...app, format: "esm" }),
  styles: await bundle("www/styles/index.css"),
});

mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.html", html);
writeFileSync(
  "dist/nqueens.js",
  await bundle("www/library.js", {
    define: { WASM_TEXT },
    format: "esm",
    target: "es2022",
    banner: { js: licenceOf("fflate") },
  }),
);
run("tsc", ["--project", "www/tsconfig.types.json"]);
copyFileSync("target/types/library.d.ts", "dist/nqueens.d.ts");

console.error(`dist/index.html: ${gzipSync(html).length} bytes gzipped`);
