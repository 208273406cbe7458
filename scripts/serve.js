#!/usr/bin/env node
// The `nqueens` command: serves dist/index.html.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";

const PAGE = new URL("../dist/index.html", import.meta.url);
const USAGE = `Usage: nqueens [--host <address>] [--port <number>]

Serves the N-Queens page, and prints its address.

  --host <address>  Where to listen. The default, 127.0.0.1, is this computer
                    alone; 0.0.0.0 lets a class on the same network connect.
  --port <number>   From 0 to 65535; 0 takes any free port. The default is
                    the PORT environment variable, or else 8080.
  -h, --help        Show this.`;

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`nqueens: ${message}`);
  process.exit(1);
}

function readOptions() {
  try {
    return parseArgs({
      options: {
        host: { type: "string" },
        port: { type: "string" },
        help: { type: "boolean", short: "h" },
      },
    }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

/** The addresses at which a server on `host` can be opened. @param {string} host */
function reachableAt(host) {
  if (host !== "0.0.0.0" && host !== "::") return [host.includes(":") ? `[${host}]` : host];
  return Object.values(networkInterfaces())
    .flat()
    .flatMap((info) => (info?.family === "IPv4" ? [info.address] : []));
}

const options = readOptions();
if (options.help) {
  console.log(USAGE);
  process.exit(0);
}
const host = options.host || "127.0.0.1";
const port = (options.port ?? (process.env.PORT || "8080")).trim();
if (!/^\d+$/.test(port) || Number(port) > 65_535)
  fail(`the port must be a whole number from 0 to 65535, not "${port}".`);

const server = createServer(async (request, response) => {
  const isPage = /^\/(index\.html)?(\?|$)/.test(request.url ?? "");
  const page = isPage && (await readFile(PAGE).catch(() => null));
  response.writeHead(page ? 200 : 404, {
    "Content-Type": `text/${page ? "html" : "plain"}; charset=utf-8`,
    "Cache-Control": "no-cache",
  });
  response.end(page || "Not found\n");
});
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === "EADDRINUSE")
    fail(`port ${port} is already in use. Choose another with PORT or --port.`);
  fail(`cannot listen on ${host}, port ${port}: ${error.message}`);
});
server.listen(Number(port), host, () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  for (const address of reachableAt(host)) console.log(`N-Queens is at http://${address}:${port}/`);
});
