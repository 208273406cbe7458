// The npm tarball, installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { commandLine, ROOT } from "../../scripts/run.js";
import { readText } from "./files.js";

const cwd = mkdtempSync(join(tmpdir(), "nqueens-user-"));
const run = (program, ...args) =>
  execFileSync(...commandLine(program, args), { cwd, encoding: "utf8" });

/** The installed command. On Windows that is a batch file, so its script is run instead. */
function nqueens(...args) {
  if (process.platform !== "win32") return [join(cwd, "node_modules/.bin/nqueens"), args];
  return [process.execPath, [join(cwd, "node_modules/nqueens/scripts/serve.js"), ...args]];
}

before(() => {
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  const tarball = run("npm", "pack", ROOT, "--ignore-scripts", "--silent").trim();
  run("npm", "install", `./${tarball}`, "--offline", "--no-audit", "--no-fund");
});
after(() => rmSync(cwd, { recursive: true }));

/** Saves a program in the user's project, runs it, and gives what it prints. */
function outputOf(file, source) {
  writeFileSync(join(cwd, file), source);
  return run(process.execPath, file);
}

const complaintAbout = (...args) => spawnSync(...nqueens(...args), { encoding: "utf8" }).stderr;

test("the package imports by name", () => {
  const source = `
    import { solveNQueens } from "nqueens";
    console.log(solveNQueens(4)[0].join());`;
  assert.equal(outputOf("use.js", source), ".Q..,...Q,Q...,..Q.\n");
});

test("the package can be required", () => {
  const source = 'console.log(String(require("nqueens").totalNQueens(8)));';
  assert.equal(outputOf("use.cjs", source), "92\n");
});

test("its types accept right uses and refuse wrong ones", () => {
  const lines = [
    'import * as q from "nqueens";',
    "const rows: string[][] = q.solveNQueens(4);",
    'const done: boolean = q.checkAnswer("[]", 3).complete;',
    'q.totalNQueens("8");',
  ];
  writeFileSync(join(cwd, "use.ts"), lines.join("\n"));
  const args = ["--strict", "--noEmit", "--module", "nodenext", "use.ts"];
  const { stdout } = spawnSync(...commandLine("tsc", args), { cwd, encoding: "utf8" });
  assert.deepEqual(stdout.match(/^\S+: error/gm), ["use.ts(4,16): error"]);
});

test("the command serves the page on loopback, and says when a port is taken", async (t) => {
  const server = spawn(...nqueens(), { env: { ...process.env, PORT: "0" } });
  t.after(() => server.kill());
  const [printed] = await once(server.stdout, "data");
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(printed);

  const page = await fetch(address);
  assert.equal(await page.text(), readText("dist/index.html"));
  const otherFile = await fetch(`${address}package.json`);
  assert.equal(otherFile.status, 404);

  const second = spawnSync(...nqueens(), { env: { ...process.env, PORT: port }, encoding: "utf8" });
  assert.equal(second.status, 1);
  assert.match(second.stderr, new RegExp(`port ${port} is already in use`));
});

test("the command explains itself, and refuses bad options", () => {
  assert.match(execFileSync(...nqueens("--help"), { encoding: "utf8" }), /--host/);
  assert.match(complaintAbout("--port", "http"), /from 0 to 65535/);
  assert.match(complaintAbout("--nope"), /--nope/);
});
