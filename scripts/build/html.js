// Puts the bundles into www/index.html, under a policy that lets nothing else run or load.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { queenPath } from "../../www/ui/board/shapes.js";
import { ROOT, readManifest } from "../run.js";

/**
 * @typedef {object} Bundles
 * @property {string} preview
 * @property {string} wasmText The engine, gzipped and as base64.
 * @property {string} engine The script that serves the wasm, in workers and in the page.
 * @property {string} app
 * @property {string} styles
 * @property {string} notices The licences of the software that the others include.
 */

/**
 * How a policy names one inline script or style sheet.
 * @param {string} text
 */
function hashSource(text) {
  const hash = createHash("sha256").update(text).digest("base64");
  return `'sha256-${hash}'`;
}

/** @param {Bundles} bundles */
function securityPolicy({ preview, engine, app, styles }) {
  const directives = [
    "default-src 'none'",
    `script-src ${[preview, engine, app].map(hashSource).join(" ")} 'wasm-unsafe-eval'`,
    `style-src ${hashSource(styles)}`,
    "worker-src blob:",
    "img-src blob: data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return directives.join("; ");
}

function iconUrl() {
  const svg = [
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>",
    "<rect width='100' height='100' rx='16' fill='ivory'/>",
    `<path d='${queenPath()}'/>`,
    "</svg>",
  ];
  return `data:image/svg+xml,${encodeURIComponent(svg.join(""))}`;
}

function oldestBrowsers() {
  const browsers = Object.entries(readManifest(ROOT).minimumBrowsers);
  return browsers.map(([name, version]) => `${name} ${version}`).join(", ");
}

/**
 * The whole app. The preview needs only the file's first few kilobytes. The engine starts next,
 * and compiles while the app's script is read. The message that the page could not start comes last,
 * so that a slow download does not show it.
 * @param {Bundles} bundles
 */
export function assemblePage(bundles) {
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(bundles)}">`,
    `<link rel="icon" href="${iconUrl()}">`,
    `<style>${bundles.styles}</style>`,
  ];
  const scripts = [
    // A browser reads a long attribute several times as fast as a string in a script.
    `<script data-wasm="${bundles.wasmText}">${bundles.engine}</script>`,
    `<script type="module">${bundles.app}</script>`,
    // Inside the document's element, since that is all that "Save this app" copies.
    `<!--\n${bundles.notices}\n-->`,
  ];
  // Replacements are functions, since `$` has meanings in a replacement string.
  return readFileSync(join(ROOT, "www/index.html"), "utf8")
    .replace("<!-- build: policy, icon and styles -->", () => head.join("\n"))
    .replace("<!-- build: browsers -->", oldestBrowsers)
    .replace("<!-- build: preview -->", () => `<script>${bundles.preview}</script>`)
    .replace("<!-- build: engine and app -->", () => scripts.join("\n"));
}
