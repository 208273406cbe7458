// Runs a long count of the built wasm under Node, and keeps each share's sums as it goes.
//
//   node scripts/bench/long-count.js N LOG [PART PARTS]   counts, or carries on
//   node scripts/bench/long-count.js N LOG --report              says how far it has come

import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import * as engine from "#glue";

/**
 * One line of the log.
 * @typedef {{start: number, solutions: number, distinct: number, seconds: number, bytes: number}} Done
 */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { report: { type: "boolean" } },
});
const [size, log, part = "0", parts = "1"] = positionals;
if (!log) {
  console.error("Give n and a log file, then if it is run in parts, which one and of how many.");
  process.exit(1);
}
const n = Number(size);
const wasm = readFileSync(new URL("../../target/glue/small.wasm", import.meta.url));
const { memory } = engine.initSync({ module: new WebAssembly.Module(wasm) });
const shares = engine.countShares(n);

/** @returns {Map<number, Done>} By each share's first job. */
function readLog() {
  const lines = existsSync(log) ? readFileSync(log, "utf8").split("\n").filter(Boolean) : [];
  return new Map(lines.map((line) => JSON.parse(line)).map((done) => [done.start, done]));
}

/**
 * @param {{start: number, end: number}} share
 * @returns {Done}
 */
function countShare({ start, end }) {
  const before = process.cpuUsage();
  let solutions = 0;
  let distinct = 0;
  for (let job = start; job < end; ) {
    const batch = engine.countBatch(n, job, end);
    solutions += batch.solutions;
    distinct += batch.distinct;
    job = batch.next;
  }
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  return { start, solutions, distinct, seconds, bytes: memory.buffer.byteLength };
}

function report() {
  const done = [...readLog().values()];
  /** @param {keyof Done} field */
  const sum = (field) => done.reduce((total, share) => total + share[field], 0);
  const megabytes = Math.max(0, ...done.map(({ bytes }) => bytes)) / 1e6;
  console.log(`${done.length} of ${shares.length} shares`);
  console.log(`${sum("solutions")} solutions, ${sum("distinct")} distinct`);
  console.log(`${sum("seconds").toFixed(0)} s of CPU, ${megabytes.toFixed(0)} MB of wasm memory`);
  if (done.length < shares.length) return;
  engine.confirmCount(n, sum("solutions"), sum("distinct"));
  console.log("Both totals are the published ones.");
}

if (!values.report) {
  const done = readLog();
  const mine = shares.filter((_, i) => i % Number(parts) === Number(part));
  for (const share of mine.filter(({ start }) => !done.has(start))) {
    appendFileSync(log, `${JSON.stringify(countShare(share))}\n`);
  }
}
report();
