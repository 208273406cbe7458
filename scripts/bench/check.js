// The answer checker: its first call, and how its time and memory grow with the text.

import { inPage, median, openLibrary, report, timeCode } from "./measure.js";

/** @import { Browser } from "playwright-core" */

/** Code that writes the whole answer for n = 12, and how many copies of it fit the 20 MB limit. */
export const ANSWERS = [
  { form: "JSON", code: "JSON.stringify(queens.solveNQueens(12))", copies: 8 },
  {
    form: "rows of squares",
    code: 'queens.solveNQueens(12).map((rows) => rows.join("\\n")).join("\\n\\n")',
    copies: 8,
  },
  { form: "column lists", code: '[...queens.solutions(12)].join("\\n")', copies: 10 },
];

/**
 * @param {Browser} browser
 * @param {string} code
 * @param {number} copies
 */
async function costOfChecking(browser, code, copies) {
  const page = await openLibrary(browser);
  const memory = () => inPage(page, ({ wasmMemory }) => wasmMemory.buffer.byteLength);
  const timeCheck = () => timeCode(page, "queens.checkAnswer(text)");

  const bytesBefore = await memory();
  await timeCode(page, `globalThis.text = (${code} + "\\n").repeat(${copies})`);
  const firstMs = await timeCheck();
  const laterMs = await median(3, timeCheck);
  const bytes = (await memory()) - bytesBefore;
  await page.close();
  return { firstMs, laterMs, bytes };
}

/** @param {Browser} browser */
export async function check(browser) {
  for (const { form, code, copies } of ANSWERS) {
    const one = await costOfChecking(browser, code, 1);
    const many = await costOfChecking(browser, code, copies);
    const nearlyLinear = { atMost: 1.25 * copies };
    const overOne = `for ${copies} copies, over that for one`;
    report(`Checking the n=12 answer as ${form}, first call`, one.firstMs, "ms", { atMost: 300 });
    report(`  time ${overOne}`, many.laterMs / one.laterMs, "×", nearlyLinear);
    report(`  memory ${overOne}`, many.bytes / one.bytes, "×", nearlyLinear);
  }
}
