// Every listing and every bug, in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { searchStep } from "../../../dist/nqueens.js";
import BUGS from "../../../www/views/search/listings/bugs.json" with { type: "json" };
import { useChromium } from "../../browser/page.js";
import { CURRENT_LINE, calls, go } from "../../browser/search.js";

const open = useChromium();
const LANGUAGES = ["python", "java", "cpp", "javascript"];

test("every listing marks the line of each kind of step", async (t) => {
  const lines = {
    0: /solve\(/i,
    1: /choose/,
    6: /antis|abs|\|c|board\[r\]\[c\]|cols \|/,
    9: /unchoose/,
    31: /found|print|true/i,
  };
  const listings = [
    ...["board", "first", "scan", "sets", "arrays", "bitmasks"].flatMap((code) =>
      LANGUAGES.map((lang) => `code=${code}&lang=${lang}`),
    ),
    "code=bitmasks&lang=rust",
    "code=scan&lang=pseudocode",
  ];
  const user = await open(t, "");
  for (const listing of listings) {
    for (const [step, expected] of Object.entries(lines)) {
      await go(user, `n=4&${listing}`, step);
      assert.match(
        await user.page.locator(CURRENT_LINE).innerText(),
        expected,
        `${listing} ${step}`,
      );
      assert.equal((await calls(user)).length, searchStep(4, Number(step)).board.length + 1);
    }
  }
});

test("every bug is named, and has a stack at every step", async (t) => {
  const user = await open(t, "");
  for (const [bug, { name }] of Object.entries(BUGS)) {
    await go(user, `n=4&bug=${bug}`, 0);
    for (const key of ["ArrowRight", "ArrowRight", "b", "s", "ArrowRight", "End"]) {
      await user.press(key);
      await user.settles();
      assert.match((await calls(user)).at(-1), /line \d+$/, bug);
      assert.equal(await user.page.locator(CURRENT_LINE).count(), 1, bug);
    }
    await user.sees("bug-name", `Bug: ${name}`);
    await user.sees("output", /It should print/);
  }
});
