// Starts the WebKit that Linux distributions package, on a display of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { Builder } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { SeleniumPage, TIMEOUT_MS } from "./selenium-page.js";

/** WebKitGTK's own small browser. If it is in none of the usual folders, the driver chooses. */
function findMiniBrowser() {
  const architectures = readdirSync("/usr/lib").filter((name) => name.includes("-linux-"));
  const folders = [...architectures.map((name) => `/usr/lib/${name}`), "/usr/lib", "/usr/libexec"];
  const versions = ["webkit2gtk-4.1", "webkitgtk-6.0", "webkit2gtk-4.0"];
  const paths = versions.flatMap((version) =>
    folders.map((folder) => `${folder}/${version}/MiniBrowser`),
  );
  return paths.find(existsSync);
}

/** Xvfb picks a free display, and prints its number once it is ready. */
async function startDisplay() {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"];
  const xvfb = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  await once(xvfb, "spawn");
  for await (const number of createInterface(xvfb.stdout)) {
    return { xvfb, display: `:${number}` };
  }
  throw new Error("Xvfb stopped before it opened a display.");
}

/** @param {string} address The driver's. */
async function startSession(address) {
  const capabilities = {
    browserName: "MiniBrowser",
    "webkitgtk:browserOptions": {
      binary: findMiniBrowser(),
      args: ["--automation", "--javascript-can-open-windows-automatically=true"],
    },
  };
  const builder = new Builder().disableEnvironmentOverrides().usingServer(address);
  const driver = await builder.withCapabilities(capabilities).build();
  await driver.manage().setTimeouts({ implicit: TIMEOUT_MS });
  return driver;
}

/**
 * A browser with one page.
 * @param {string} driverPath
 */
export async function launchWebKitGtk(driverPath) {
  const { xvfb, display } = await startDisplay();
  const env = { ...process.env, DISPLAY: display, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
  const service = new DriverService.Builder(driverPath)
    .setHostname("127.0.0.1")
    .setEnvironment(env)
    .build();

  async function stop() {
    await service.kill();
    xvfb.kill();
  }

  try {
    const driver = await startSession(await service.start());
    return {
      newPage: async () => new SeleniumPage(driver),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
