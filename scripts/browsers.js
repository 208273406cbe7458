// Finds and starts the installed browsers, for the tests and the benchmarks.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string} variable Overrides the search. @param {string[]} names @param {string} onMac */
function find(variable, names, onMac) {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] || [...onPath, `/Applications/${onMac}`].find((path) => existsSync(path));
  if (!found)
    throw new Error(`None of ${names.join(", ")} is on the PATH. Install one, or set ${variable} to its path.`);
  return found;
}

/** @param {string[]} [args] */
export async function launchChromium(args = []) {
  const { chromium } = await import("playwright-core");
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return chromium.launch({
    executablePath: find("CHROMIUM", names, "Google Chrome.app/Contents/MacOS/Google Chrome"),
    args,
  });
}

/** Playwright drives only its own build of Firefox; Puppeteer drives the installed one. */
export async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  return launch({
    browser: "firefox",
    executablePath: find("FIREFOX", ["firefox-esr", "firefox"], "Firefox.app/Contents/MacOS/firefox"),
  });
}
