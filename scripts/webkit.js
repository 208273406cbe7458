// Starts the WebKit that Linux distributions package, on a display of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { sendCommand, TIMEOUT_MS, WebDriverPage, waitFor } from "./webdriver.js";

/** WebKitGTK's own small browser. If it is in none of the usual folders, the driver chooses. */
function findMiniBrowser() {
  const byArchitecture = readdirSync("/usr/lib").filter((name) => name.includes("-linux-"));
  const folders = [...byArchitecture.map((name) => `/usr/lib/${name}`), "/usr/lib", "/usr/libexec"];
  return ["webkit2gtk-4.1", "webkitgtk-6.0", "webkit2gtk-4.0"]
    .flatMap((version) => folders.map((folder) => `${folder}/${version}/MiniBrowser`))
    .find(existsSync);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** Xvfb picks a free display, and prints its number once it is ready. */
async function startDisplay() {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"];
  const xvfb = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  await once(xvfb, "spawn");
  for await (const number of createInterface(xvfb.stdout)) return { xvfb, display: `:${number}` };
  throw new Error("Xvfb stopped before it opened a display.");
}

/** @param {string} address The driver's. @returns {Promise<string>} The session's URL. */
async function startSession(address) {
  await waitFor("WebKitWebDriver", () => sendCommand("GET", `${address}/status`));
  const args = ["--automation", "--javascript-can-open-windows-automatically=true"];
  const alwaysMatch = {
    "webkitgtk:browserOptions": { binary: findMiniBrowser(), args },
    timeouts: { implicit: TIMEOUT_MS },
  };
  const { sessionId } = await sendCommand("POST", `${address}/session`, {
    capabilities: { alwaysMatch },
  });
  return `${address}/session/${sessionId}`;
}

/** A browser with one page. @param {string} driverPath */
export async function launchWebKitGtk(driverPath) {
  const port = await freePort();
  const { xvfb, display } = await startDisplay();
  const env = { ...process.env, DISPLAY: display, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
  const driver = spawn(driverPath, [`--port=${port}`], { env, stdio: "ignore" });
  function stop() {
    driver.kill();
    xvfb.kill();
  }

  try {
    await once(driver, "spawn");
    const session = await startSession(`http://127.0.0.1:${port}`);
    return {
      newPage: async () => new WebDriverPage(session),
      close: () => sendCommand("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
