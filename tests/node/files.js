// Temporary folders and servers, which last as long as a test.

import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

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

/** Serves what `read(path)` returns, and gives the server's address. */
export async function serveFiles(t, read) {
  const server = createServer(({ url }, response) => {
    const body = read(url);
    const type = url.endsWith(".js") ? "text/javascript" : "text/html";
    response
      .writeHead(body ? 200 : 404, { "Content-Type": `${type}; charset=utf-8` })
      .end(body ?? "Not found");
  });
  t.after(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}
