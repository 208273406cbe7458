#!/usr/bin/env node
// The `nqueens` command: serves dist/index.html.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";

/** @import { RequestListener } from "node:http" */
/** @import { AddressInfo } from "node:net" */

const PAGE = new URL("../dist/index.html", import.meta.url);
const USAGE = `Usage: nqueens [--host <address>] [--port <number>]

Serves the N-Queens page, and prints its address.

  --host <address>  Where to listen. The default, 127.0.0.1, is this computer
                    alone; 0.0.0.0 lets a class on the same network connect.
  --port <number>   From 0 to 65535; 0 takes any free port. The default is
                    the PORT environment variable, or else 8080.
  -h, --help        Show this.`;

const DEFAULT_HOST = "127.0.0.1";
const DEFAULT_PORT = "8080";
const MAX_PORT = 65_535;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`nqueens: ${message}`);
  process.exit(1);
}

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        host: { type: "string" },
        port: { type: "string" },
        help: { type: "boolean", short: "h" },
      },
    });
    return values;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    return fail(`${error.message}\n\n${USAGE}`);
  }
}

/** @param {string} text */
function readPort(text) {
  const digits = text.trim();
  if (!/^\d+$/.test(digits) || Number(digits) > MAX_PORT) {
    fail(`the port must be a whole number from 0 to ${MAX_PORT}, not "${digits}".`);
  }
  return Number(digits);
}

/**
 * The names by which a server on `host` can be opened, as a URL writes them.
 * @param {string} host
 */
function reachableAt(host) {
  const isEveryAddress = host === "0.0.0.0" || host === "::";
  if (!isEveryAddress) return [isIPv6(host) ? `[${host}]` : host];
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return addresses.filter(({ family }) => family === "IPv4").map(({ address }) => address);
}

/**
 * The page is read for each request, so that a new build shows on a reload.
 * @type {RequestListener}
 */
async function respond(request, response) {
  const isPage = /^\/(index\.html)?(\?|$)/.test(request.url ?? "");
  const page = isPage && (await readFile(PAGE).catch(() => undefined));
  response.writeHead(page ? 200 : 404, {
    "Content-Type": `text/${page ? "html" : "plain"}; charset=utf-8`,
    "Cache-Control": "no-cache",
  });
  response.end(page || "Not found\n");
}

const options = readOptions();
if (options.help) {
  console.log(USAGE);
  process.exit(0);
}
const host = options.host || DEFAULT_HOST;
const port = readPort(options.port ?? (process.env.PORT || DEFAULT_PORT));

const server = createServer(respond);
server.on("error", (error) => {
  if ("code" in error && error.code === "EADDRINUSE") {
    fail(`port ${port} is already in use. Choose another with PORT or --port.`);
  }
  fail(`cannot listen on ${host}, port ${port}: ${error.message}`);
});
server.listen(port, host, () => {
  const bound = /** @type {AddressInfo} */ (server.address());
  for (const name of reachableAt(host)) console.log(`N-Queens is at http://${name}:${bound.port}/`);
});
