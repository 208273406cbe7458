// The project's files, and temporary folders and servers, which last as long as a test.

import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "../../scripts/run.js";

/** The text of a file, by its path from the project's folder. */
export const readText = (path) => readFileSync(join(ROOT, path), "utf8");

/** A new folder that holds these files, which may be run. */
export function folderOf(t, files) {
  const folder = mkdtempSync(join(tmpdir(), "nqueens-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  return folder;
}

/** Serves what `read(path, request)` returns, and gives the server's address. */
export async function serveFiles(t, read) {
  const server = createServer(async (request, response) => {
    const body = await read(request.url, request);
    const type = request.url.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(body ? 200 : 404, { "Content-Type": `${type}; charset=utf-8` });
    response.end(body ?? "Not found");
  });
  t.after(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}
