// The npm package, installed outside the checkout as docs/api.md says.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { commandLine, ROOT, readManifest } from "../../scripts/run.js";
import { readText } from "./files.js";

const folder = mkdtempSync(join(tmpdir(), "nqueens-user-"));
const cwd = join(folder, "project");
const run = (program, ...args) =>
  execFileSync(...commandLine(program, args), { cwd, encoding: "utf8" });
const npm = (...args) => run("npm", ...args, "--offline", "--no-audit", "--loglevel=error");

/** The installed command. On Windows that is a batch file, so its script is run instead. */
function nqueens(...args) {
  if (process.platform !== "win32") return [join(cwd, "node_modules/.bin/nqueens"), args];
  return [process.execPath, [join(cwd, "node_modules/nqueens/scripts/serve.js"), ...args]];
}

/**
 * Stands in for `git clone`. Its build copies this checkout's, since a real one takes a minute.
 * Nor can the checkout itself be packed: npm 10 would rebuild it under the other tests.
 */
function cloneTo(clone) {
  for (const path of [".gitignore", "scripts"]) {
    cpSync(join(ROOT, path), join(clone, path), { recursive: true });
  }
  const manifest = readManifest(ROOT);
  manifest.scripts.build = "node copy.cjs";
  writeFileSync(join(clone, "package.json"), JSON.stringify(manifest));
  const built = JSON.stringify(join(ROOT, "dist"));
  const copy = `require("node:fs").cpSync(${built}, "dist", { recursive: true });`;
  writeFileSync(join(clone, "copy.cjs"), copy);
}

// The tests then use what a later `npm ci` leaves, with the clone gone.
before(() => {
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  const documented = /^git clone <.+> (.+)\n((?:npm .+\n)+)```/m;
  const [, clone, commands] = documented.exec(readText("docs/api.md"));
  cloneTo(join(cwd, clone));
  for (const command of commands.trim().split("\n")) npm(...command.split(" ").slice(1));
  rmSync(join(cwd, clone), { recursive: true });
  npm("ci");
});
after(() => rmSync(folder, { recursive: true }));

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
