// The npm tarball, installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { ROOT } from "../../scripts/run.js";

const cwd = mkdtempSync(join(tmpdir(), "nqueens-user-"));
const command = join(cwd, "node_modules/.bin/nqueens");
const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });

before(() => {
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  const tarball = run("npm", "pack", ROOT, "--ignore-scripts", "--silent").trim();
  run("npm", "install", `./${tarball}`, "--offline", "--no-audit", "--no-fund");
});
after(() => rmSync(cwd, { recursive: true }));

test("the package imports by name", () => {
  writeFileSync(join(cwd, "use.js"), 'import { solveNQueens } from "nqueens"; console.log(solveNQueens(4)[0].join());');
  assert.equal(run(process.execPath, "use.js"), ".Q..,...Q,Q...,..Q.\n");
});

test("its types accept right uses and refuse wrong ones", () => {
  const uses =
    'import * as q from "nqueens";\nconst rows: string[][] = q.solveNQueens(4);\nconst done: boolean = q.checkAnswer("[]", 3).complete;\nq.totalNQueens("8");';
  writeFileSync(join(cwd, "use.ts"), uses);
  const args = ["--strict", "--noEmit", "--module", "nodenext", "use.ts"];
  const { stdout } = spawnSync(join(ROOT, "node_modules/.bin/tsc"), args, { cwd, encoding: "utf8" });
  assert.deepEqual(stdout.match(/^\S+: error/gm), ["use.ts(4,16): error"]);
});

test("the command serves the page on loopback, and says when a port is taken", async (t) => {
  const server = spawn(command, { env: { ...process.env, PORT: "0" } });
  t.after(() => server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, "data"));
  assert.equal(await (await fetch(address)).text(), readFileSync(join(ROOT, "dist/index.html"), "utf8"));
  assert.equal((await fetch(`${address}package.json`)).status, 404);

  const second = spawnSync(command, { env: { ...process.env, PORT: port }, encoding: "utf8" });
  assert.equal(second.status, 1);
  assert.match(second.stderr, new RegExp(`port ${port} is already in use`));
});

test("the command explains itself, and refuses bad options", () => {
  assert.match(run(command, "--help"), /--host/);
  assert.match(spawnSync(command, ["--port", "http"], { encoding: "utf8" }).stderr, /from 0 to 65535/);
  assert.match(spawnSync(command, ["--nope"], { encoding: "utf8" }).stderr, /--nope/);
});
