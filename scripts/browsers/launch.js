// Starts browsers for the tests and the benchmarks: the installed one, or else Playwright's own.
// The drivers are imported late, because the set-up loads this file before it installs them.

import { thisMachine } from "../setup/machine.js";
import { findBrowser } from "./find.js";

/** @param {string[]} [args] */
export async function launchChromium(args = []) {
  const { chromium } = await import("playwright-core");
  const executablePath = findBrowser(thisMachine(), "chromium") ?? chromium.executablePath();
  return chromium.launch({ executablePath, args });
}

/** Playwright drives only its own build of Firefox; Puppeteer drives the installed one. */
export async function launchFirefox() {
  const executablePath = findBrowser(thisMachine(), "firefox");
  if (executablePath) {
    const puppeteer = await import("puppeteer-core");
    return puppeteer.launch({ browser: "firefox", executablePath });
  }
  const { firefox } = await import("playwright-core");
  return firefox.launch();
}

/** Playwright drives only its own build of WebKit; Selenium drives the installed one. */
export async function launchWebKit() {
  const driverPath = findBrowser(thisMachine(), "webkit");
  if (driverPath) {
    const { launchWebKitGtk } = await import("./webkit.js");
    return launchWebKitGtk(driverPath);
  }
  const { webkit } = await import("playwright-core");
  return webkit.launch();
}

export const LAUNCHERS = { Chromium: launchChromium, Firefox: launchFirefox, WebKit: launchWebKit };
