// Installs what is missing. Where it cannot, it throws one sentence on what the user should do.

import { spawnSync } from "node:child_process";
import { findOnPath, outputOf } from "./machine.js";
import { commandLine, ROOT } from "./run.js";

/** @import { Machine } from "./machine.js" */
/** @import { Need } from "./needs.js" */

/**
 * One command, and the things that it is run for.
 * @typedef {{names: string, command: string[]}} Step
 */

/** @param {string[]} items */
const list = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {Need[]} needs */
const namesOf = (needs) => list(needs.map(({ name }) => name));

/** What goes before a command to run it as root; undefined if nothing can. @param {Machine} machine */
function rootPrefix(machine) {
  if (machine.isRoot) return [];
  if (findOnPath(machine, ["sudo"]).length === 0) return undefined;
  return machine.hasTerminal || outputOf(machine, ["sudo", "-n", "true"]) !== undefined
    ? ["sudo"]
    : undefined;
}

/** @param {Need[]} needs @param {Machine} machine @returns {Step[]} */
function aptSteps(needs, machine) {
  if (needs.length === 0) return [];
  const names = namesOf(needs);
  const packages = needs.flatMap(({ apt = [] }) => apt);
  const asRoot = rootPrefix(machine);
  if (!asRoot)
    throw new Error(
      `Install ${names} with "apt-get install ${packages.join(" ")}" as root, then try again.`,
    );
  const install = [
    "env",
    "DEBIAN_FRONTEND=noninteractive",
    "apt-get",
    "install",
    "-y",
    "-qq",
    ...packages,
  ];
  return [
    { names, command: [...asRoot, "apt-get", "update", "-qq"] },
    { names, command: [...asRoot, ...install] },
  ];
}

/** @param {Need[]} needs @param {Machine} machine @returns {Step[]} */
function playwrightSteps(needs, machine) {
  if (needs.length === 0) return [];
  // Playwright gets its browsers' system libraries from apt, and calls sudo itself.
  const libraries = machine.system === "ubuntu" && rootPrefix(machine) ? ["--with-deps"] : [];
  const browsers = needs.flatMap(({ playwright }) => playwright ?? []);
  return [
    {
      names: namesOf(needs),
      command: ["playwright-core", "install", "--no-shell", ...libraries, ...browsers],
    },
  ];
}

/**
 * The commands that supply these needs, in order. It throws unless all can be supplied.
 * @param {Need[]} needs
 * @param {Machine} machine
 * @returns {Step[]}
 */
export function planSteps(needs, machine) {
  const hasRustup = findOnPath(machine, ["rustup"]).length > 0;
  const byHand = needs.filter(
    (need) => !(need.npm || need.apt || need.playwright || (need.rustup && hasRustup)),
  );
  if (byHand.length > 0) {
    const items = byHand.map(({ name, hint }) => (hint ? `${name} (${hint})` : name));
    throw new Error(`Install ${list(items)}, then try again.`);
  }
  const fromApt = needs.filter(({ apt }) => apt);
  const fromPlaywright = needs.filter(({ playwright }) => playwright);
  return [
    ...aptSteps(fromApt, machine),
    ...needs.flatMap(({ name, rustup }) =>
      rustup ? [{ names: name, command: ["rustup", ...rustup] }] : [],
    ),
    ...needs.flatMap(({ name, npm }) => (npm ? [{ names: name, command: ["npm", ...npm] }] : [])),
    ...playwrightSteps(fromPlaywright, machine),
  ];
}

/** A step as the user would type it. @param {Step} step */
const asTyped = ({ command }) => command.join(" ").replace(/^playwright-core/, "npx $&");

/** Whether the step succeeded. @param {Step} step @param {Machine} machine */
function runStep({ command: [command, ...args] }, { env }) {
  return (
    spawnSync(...commandLine(command, args), { cwd: ROOT, env, stdio: [0, 2, 2] }).status === 0
  );
}

/**
 * Says what it will run, runs it, and checks that nothing is missing any more.
 * @param {() => Need[]} findNeeds
 * @param {Machine} machine
 * @param {(message: string) => void} announce
 */
export function install(findNeeds, machine, announce) {
  const needs = findNeeds();
  if (needs.length === 0) return;
  let steps = planSteps(needs, machine);
  announce([`Installing ${namesOf(needs)}:`, ...steps.map(asTyped)].join("\n  "));

  if (needs.some(({ apt }) => apt)) {
    // One broken third-party source fails apt's update, but need not fail the install.
    runStep(steps[0], machine);
    // The new package lists may know a package by a newer name.
    steps = planSteps(findNeeds(), machine).slice(1);
  }
  for (const step of steps) {
    if (!runStep(step, machine))
      throw new Error(`Install ${step.names} yourself, then try again: "${asTyped(step)}" failed.`);
  }

  // The npm packages are judged by file times, which a wrong clock keeps stale.
  const left = findNeeds().filter(({ npm }) => !npm);
  if (left.length > 0) throw new Error(`Put ${namesOf(left)} on the PATH, then try again.`);
}
