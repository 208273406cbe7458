// Completions, hints and the answer checker.

/** @import { Browser } from "playwright-core" */
import {
  inPage,
  median,
  openApp,
  openLibrary,
  percentile,
  report,
  seeded,
  timeCode,
} from "./measure.js";

/** @param {Browser} browser */
export async function tryView(browser) {
  await moves(browser);
  await hints(browser);
  await checking(browser);
}

/** A queen put on and taken off an empty board: the counts with the most to do. @param {Browser} browser */
async function moves(browser) {
  const page = await openApp(browser, "#view=try&n=12&through=1");
  await page.getByText("There are 14,200").first().waitFor();
  const times = await inPage(page, async ({ time, part }) => {
    const times = [];
    for (const cell of [...document.querySelectorAll("[role=gridcell]")].filter(
      (_, i) => i % 5 === 0,
    )) {
      for (const said of [/\. [\d,]+ solutions still/, /There are 14,200/]) {
        times.push(
          await time(
            () => /** @type {HTMLElement} */ (cell).click(),
            () => said.test(`${part("caption").textContent}`),
          ),
        );
      }
    }
    return times;
  });
  await page.close();
  report("Slowest count after a move, n=12, with counts on squares", Math.max(...times), "ms", {
    atMost: 50,
  });
}

/** @param {Browser} browser */
async function hints(browser) {
  const page = await openApp(browser, "#view=try&n=32");
  const random = seeded();
  const times = [];
  for (let i = 0; i < 200; i++) {
    /** @type {number[][]} */
    const queens = [];
    while (queens.length < 1 + (i % 8)) {
      const [row, col] = [random(32), random(32)];
      if (
        queens.every(([r, c]) => r !== row && c !== col && Math.abs(r - row) !== Math.abs(c - col))
      )
        queens.push([row, col]);
    }
    await page.evaluate(
      (hash) => location.assign(hash),
      `#view=try&n=32&queens=${queens.map((queen) => queen.join("-"))}`,
    );
    await page.getByText(`${queens.length} of 32 placed`).first().waitFor();
    const hint = inPage(
      page,
      ({ time, press }, placed) =>
        time(
          () => press("h"),
          () => document.querySelectorAll("[data-queen]").length > placed,
        ),
      queens.length,
    );
    times.push(await hint);
    await page.click('[data-part="clear"]');
  }
  await page.close();
  report("Hint at n=32, 1 to 8 queens, 95th percentile of 200", percentile(times, 0.95), "ms", {
    atMost: 1000,
  });
}

/** Ten copies of the drawn boards would pass the 20 MB limit. @param {Browser} browser */
async function checking(browser) {
  const forms = {
    JSON: "JSON.stringify(queens.solveNQueens(12))",
    "rows of squares": 'queens.solveNQueens(12).map((rows) => rows.join("\\n")).join("\\n\\n")',
    "column lists": '[...queens.solutions(12)].join("\\n")',
  };
  for (const [form, make] of Object.entries(forms)) {
    const copies = form === "column lists" ? 10 : 8;
    const costs = [];
    for (const times of [1, copies]) {
      const page = await openLibrary(browser);
      const memory = () => inPage(page, ({ wasmMemory }) => wasmMemory.buffer.byteLength);
      const empty = await memory();
      await page.evaluate(`void (globalThis.text = (${make} + "\\n").repeat(${times}))`);
      const first = await timeCode(page, "queens.checkAnswer(text)");
      costs.push({
        first,
        ms: await median(3, () => timeCode(page, "queens.checkAnswer(text)")),
        bytes: (await memory()) - empty,
      });
      await page.close();
    }
    const [one, many] = costs;
    report(`Checking the n=12 answer as ${form}, first call`, one.first, "ms", { atMost: 300 });
    report(`  time for ${copies} copies, over that for one`, many.ms / one.ms, "×", {
      atMost: 1.25 * copies,
    });
    report(`  memory for ${copies} copies, over that for one`, many.bytes / one.bytes, "×", {
      atMost: 1.25 * copies,
    });
  }
}
