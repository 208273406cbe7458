// The licence notices of the crates in the wasm and of the npm packages in a bundle.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../run.js";
import { TARGET } from "./wasm.js";

/**
 * @typedef {object} Dependency
 * @property {string} name
 * @property {string} version
 * @property {string} license As an SPDX expression.
 * @property {string} folder
 */

const PACKAGE_FOLDER = /node_modules\/(?:.+\/node_modules\/)?(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** It is linked into the wasm, but is in no lock file. */
const STANDARD_LIBRARY =
  "The Rust standard library (MIT OR Apache-2.0), copyright The Rust Project Developers";

/** @param {string[]} args */
function cargo(...args) {
  const options = { cwd: ROOT, maxBuffer: Number.POSITIVE_INFINITY };
  return execFileSync("cargo", [...args, "--locked", "--color=never"], options).toString();
}

/**
 * The crates that are linked into the wasm. Macros and build scripts only run in the compiler.
 * @returns {Dependency[]}
 */
export function linkedCrates() {
  const tree = cargo("tree", "--target", TARGET, "--edges=normal,no-proc-macro", "--prefix=none");
  const linked = tree.split(/\r?\n/);
  /** @type {{packages: (Dependency & {manifest_path: string, source: string | null})[]}} */
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version=1", "--filter-platform", TARGET),
  );
  return packages
    .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * The npm packages that these files belong to.
 * @param {string[]} files Paths from the project's folder, as esbuild gives them.
 * @returns {Dependency[]}
 */
export function packagesOf(files) {
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  const paths = files.flatMap((file) => file.match(PACKAGE_FOLDER) ?? []);
  return [...new Set(paths)].sort().map((path) => ({
    ...packages[path],
    name: path.split("node_modules/").at(-1),
    folder: join(ROOT, path),
  }));
}

/** @param {Dependency} dependency */
function licenceTextsOf({ name, folder }) {
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file to make a notice from.`);
  return files.sort().map((file) => readFileSync(join(folder, file), "utf8"));
}

/**
 * The text of a comment, which suits both HTML and JavaScript. Many crates have the same licence
 * word for word, so each text comes once, after the names of all that have it.
 * @param {Dependency[]} dependencies
 */
export function noticesOf(dependencies) {
  /** @type {Map<string, {users: string[], text: string}>} */
  const noticesByWords = new Map();
  for (const dependency of dependencies) {
    const { name, version, license } = dependency;
    for (const text of licenceTextsOf(dependency)) {
      const words = text.trim().replace(/\s+/g, " ");
      const notice = noticesByWords.get(words) ?? { users: [], text };
      notice.users.push(`${name} ${version} (${license})`);
      noticesByWords.set(words, notice);
    }
  }
  const notices = [...noticesByWords.values()].map(
    ({ users, text }) => `${users.join("\n")}\n\n${text.replaceAll("\r\n", "\n").trim()}`,
  );
  const parts = ["This file includes the following software.", STANDARD_LIBRARY, ...notices];
  const comment = parts.join("\n\n========\n\n");
  if (/\*\/|--!?>/.test(comment)) throw new Error("A licence's text would end its comment.");
  return comment;
}
