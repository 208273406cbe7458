// Installs what is missing. Where it cannot, it says in one sentence what the user should do.

import { spawnSync } from "node:child_process";
import { commandLine, ROOT } from "../run.js";
import { isOnPath, succeeds } from "./machine.js";
import { NPM_PACKAGES } from "./needs.js";

/** @import { Machine } from "./machine.js" */
/** @import { Need } from "./needs.js" */
/** @import { Skipped } from "../test/skipped.js" */

/**
 * One command, and the things that it is run for.
 * @typedef {{needs: Need[], command: string[]}} Step
 */

const APT_UPDATE = ["apt-get", "update", "-qq"];
const APT_INSTALL = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq"];

/** @param {string[]} items */
const listOf = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {Need[]} needs */
const namesOf = (needs) => listOf(needs.map(({ name }) => name));

/**
 * What goes before a command to run it as root; undefined if nothing can.
 * @param {Machine} machine
 */
function rootPrefix(machine) {
  if (machine.isRoot) return [];
  if (!isOnPath(machine, "sudo")) return undefined;
  const canUseSudo = machine.hasTerminal || succeeds(machine, ["sudo", "-n", "true"]);
  return canUseSudo ? ["sudo"] : undefined;
}

/**
 * @param {Need[]} needs
 * @param {Machine} machine
 * @returns {Step[]}
 */
function aptSteps(needs, machine) {
  const fromApt = needs.filter((need) => need.apt);
  const asRoot = fromApt.length > 0 && rootPrefix(machine);
  if (!asRoot) return [];
  const packages = fromApt.flatMap((need) => need.apt ?? []);
  return [
    // One broken third-party source fails the update, but need not fail the install.
    { needs: [], command: [...asRoot, ...APT_UPDATE] },
    { needs: fromApt, command: [...asRoot, ...APT_INSTALL, ...packages] },
  ];
}

/**
 * One step a browser, so that one that Playwright lacks for this system does not cost the others.
 * @param {Need} need
 * @param {Machine} machine
 * @returns {Step[]}
 */
function playwrightSteps(need, machine) {
  if (!need.playwright) return [];
  const command = ["playwright-core", "install", "--no-shell"];
  // Playwright gets its browsers' system libraries from apt, and calls sudo itself.
  if (machine.system === "ubuntu" && rootPrefix(machine)) command.push("--with-deps");
  return [{ needs: [need], command: [...command, need.playwright] }];
}

/**
 * The commands that supply as many of these needs as can be supplied, in order.
 * @param {Need[]} needs
 * @param {Machine} machine
 * @returns {Step[]}
 */
export function planSteps(needs, machine) {
  return [
    ...aptSteps(needs, machine),
    ...needs.flatMap((need) => (need.command ? [{ needs: [need], command: need.command }] : [])),
    ...needs.flatMap((need) => playwrightSteps(need, machine)),
  ];
}

/**
 * A step as the user would type it.
 * @param {Step} step
 */
const asTyped = ({ command }) => command.join(" ").replace(/^playwright-core/, "npx $&");

/**
 * Whether the step succeeded.
 * @param {Step} step
 * @param {Machine} machine
 */
function runStep({ command: [program, ...args] }, { env }) {
  const { status } = spawnSync(...commandLine(program, args), {
    cwd: ROOT,
    env,
    stdio: ["inherit", process.stderr, process.stderr],
  });
  return status === 0;
}

/** @param {Need[]} needs */
function installByHand(needs) {
  const items = needs.map(({ name, apt, hint }) => {
    const how = apt ? `"apt-get install ${apt.join(" ")}" as root` : hint;
    return how ? `${name} (${how})` : name;
  });
  return `Install ${listOf(items)}, then try again.`;
}

/**
 * Says what it will run, runs it, and checks the result. It throws if a need that is not
 * optional is left.
 * @param {() => Need[]} findNeeds
 * @param {Machine} machine
 * @param {(message: string) => void} announce
 * @returns {Skipped} The optional needs that are left.
 */
export function install(findNeeds, machine, announce) {
  /** @type {Skipped} */
  const skipped = {};

  /**
   * @param {Need[]} needs
   * @param {(needs: Need[]) => string} advise
   */
  function giveUp(needs, advise) {
    const required = needs.filter((need) => !need.isOptional);
    if (required.length > 0) throw new Error(advise(required));
    for (const need of needs) skipped[need.name] ??= advise([need]);
  }

  const needs = findNeeds();
  let steps = planSteps(needs, machine);
  const planned = steps.flatMap((step) => step.needs);
  const unplanned = needs.filter((need) => !planned.includes(need));
  giveUp(unplanned, installByHand);
  if (steps.length === 0) return skipped;
  announce([`Installing ${namesOf(planned)}:`, ...steps.map(asTyped)].join("\n  "));

  if (planned.some((need) => need.apt)) {
    runStep(steps[0], machine);
    // The updated package lists may know a package by a newer name.
    steps = planSteps(findNeeds(), machine).slice(1);
  }
  for (const step of steps) {
    if (runStep(step, machine)) continue;
    const failure = `"${asTyped(step)}" failed`;
    giveUp(
      step.needs,
      (needs) => `Install ${namesOf(needs)} yourself, then try again: ${failure}.`,
    );
  }

  // The npm packages are judged by file times, which a wrong clock keeps stale.
  const left = findNeeds().filter((need) => need.name !== NPM_PACKAGES);
  giveUp(left, (needs) => `Put ${namesOf(needs)} on the PATH, then try again.`);
  return skipped;
}
