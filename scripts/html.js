// Puts the bundles into www/index.html, under a policy that lets nothing else run or load.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { queenPath } from "../www/ui/shapes.js";
import { ROOT, readManifest } from "./run.js";

/**
 * @typedef {object} Bundles
 * @property {string} engine The wasm and the script that serves it, in workers and in the page.
 * @property {string} app
 * @property {string} styles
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
function securityPolicy({ engine, app, styles }) {
  const directives = [
    "default-src 'none'",
    `script-src ${hashSource(engine)} ${hashSource(app)} 'wasm-unsafe-eval'`,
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
 * The whole app. The engine's script comes first, and the app's is a module, so that the
 * browser reads them in separate tasks and neither is a long one.
 * @param {Bundles} bundles
 */
export function assemblePage(bundles) {
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(bundles)}">`,
    `<link rel="icon" href="${iconUrl()}">`,
    `<script>${bundles.engine}</script>`,
    `<style>${bundles.styles}</style>`,
  ];
  // Replacements are functions, since `$` has meanings in a replacement string.
  return readFileSync(join(ROOT, "www/index.html"), "utf8")
    .replace("<!-- build: policy, icon, engine and styles -->", () => head.join("\n"))
    .replace("<!-- build: browsers -->", oldestBrowsers)
    .replace("<!-- build: script -->", () => `<script type="module">${bundles.app}</script>`);
}
