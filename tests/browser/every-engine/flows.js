// The main flows, in the terms that every browser's driver shares: over HTTP and from a file.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { solutionAt } from "../../../dist/nqueens.js";
import { LAUNCHERS } from "../../../scripts/browsers/launch.js";
import { ROOT } from "../../../scripts/run.js";
import { skipWithout } from "../../../scripts/test/skipped.js";
import { addFonts, facesOf } from "../fonts.js";
import { eventually, FILE_URL, part, userOf } from "../page.js";

const countOf = (user, selector) =>
  user.page.evaluate((selector) => document.querySelectorAll(selector).length, selector);

/** They run in order in one page, so each starts where the last one ended. */
const FLOWS = {
  async "solutions step by key, by button and by number"(user) {
    await user.press("ArrowRight", "PageDown", "PageDown", "PageUp");
    await user.sees("caption", /^Solution 3 of 92/);
    await user.enter("k", "57");
    await user.seesBoard(solutionAt(8, 56));
    await user.click("last");
    await user.seesLink("#view=solutions&n=8&k=92");
    await user.enter("n", " 13 ");
    await user.sees("caption", /^Solution 1 of 73,712/);
  },
  async "a minus sign starts a number in the box for n"(user) {
    await user.page.focus(part("n"));
    await user.press("-", "3", "Enter");
    await user.sees("alert", /not “-3”/);
  },
  async "the search steps, jumps and plays"(user) {
    await user.follow("#view=search&n=8&step=981");
    await user.sees("tested", "876");
    await user.press("ArrowRight");
    await user.sees("caption", /this is solution 1\./);
    await user.press("s");
    await user.seesBoard(solutionAt(8, 1));
    await user.press(..."========", " ");
    await user.sees("caption", /search is over: it found 92 solutions/);
  },
  async "queens are placed"(user) {
    await user.follow("#view=try&n=8&queens=4-1");
    await user.sees("caption", /^1 of 8 placed/);
    await user.choose(3, 3);
    await user.sees("caption", /2 solutions still contain/);
  },
  async "workers count"(user) {
    await user.follow("#view=count&n=15");
    await user.sees("solutions", "2,279,184");
    await user.sees("fundamental", "285,053");
  },
  async "Back returns to the last view as it was left"(user) {
    await user.page.evaluate(() => history.back());
    await user.seesLink("#view=try&n=8&queens=4-1,3-3");
    await user.seesBoard([3, 1]);
  },
  async "an answer is checked, and its bug is watched"(user) {
    await user.press("5");
    await user.sees("verdict", /output right/);
    await user.page.type(part("answer"), "[2,4,1,3] [3,1,4,2]");
    await user.sees("verdict", /2 boards, n=4, columns counted from 1/);
    await user.click("clear-answer");
    await user.sees("verdict", /output right/);
    await user.click("example");
    await user.sees("watch", "Watch this bug");
    await user.click("watch");
    await user.sees("caption", /^Only the previous row is tested/);
  },
  async "the tree is drawn and the lesson steps on"(user) {
    await user.follow("#lesson=8");
    await eventually(() => countOf(user, "[data-node]"), 17);
    await user.press("n");
    await user.sees("tested", "876");
    await user.press("q");
    await user.sees("close", "Close");
    await user.click("close");
    await eventually(() => countOf(user, "dialog"), 0);
  },
};

/** Starts the `nqueens` command, and gives its address. */
async function serve(t) {
  const server = spawn(process.execPath, ["scripts/serve.js", "--port", "0"], { cwd: ROOT });
  t.after(() => server.kill());
  const [printed] = await once(server.stdout, "data");
  const [address] = /http:\S+/.exec(printed);
  return address;
}

/** @param name A key of `LAUNCHERS`. */
export function testFlowsIn(name) {
  for (const source of ["HTTP", "a file"]) {
    test(`${name}, from ${source}`, skipWithout(name), async (t) => {
      const url = source === "HTTP" ? await serve(t) : FILE_URL;
      const browser = await LAUNCHERS[name]();
      t.after(() => browser.close());
      const page = await browser.newPage();
      const problems = [];
      page.on("pageerror", (error) => problems.push(error.message));
      page.on("request", (request) => {
        const isLocal = request.url() === url || /^(blob|data):/.test(request.url());
        if (!isLocal) problems.push(request.url());
      });
      await page.goto(url);
      await page.evaluate(addFonts, facesOf());
      for (const [title, flow] of Object.entries(FLOWS)) {
        await t.test(title, () => flow(userOf(page)));
      }
      // WebKit's driver hands over the last errors only now.
      await page.evaluate(() => {});
      assert.deepEqual(problems, []);
    });
  }
}
