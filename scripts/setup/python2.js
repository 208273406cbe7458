// Where this computer keeps Python 2, which is what LeetCode's judge means by "Python".

import { existsSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, fileChosenBy } from "./machine.js";

/** @import { Machine } from "./machine.js" */

/** @param {Machine} machine */
export const python2Folder = (machine) => join(cacheFolder(machine), "python-2.7");

/**
 * Its path, if it is there. The variable PYTHON2 names another.
 * @param {Machine} machine
 */
export function findPython2(machine) {
  const cached = join(python2Folder(machine), "bin/python2");
  return fileChosenBy(machine, "PYTHON2") ?? [cached].find(existsSync);
}
