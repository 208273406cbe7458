// Seeking and playing in the Backtracking view.

/** @import { Browser } from "playwright-core" */
import { inPage, megabytes, openApp, report, seeded } from "./measure.js";

/** @param {Browser} browser */
export async function search(browser) {
  await seeking(browser);
  for (const n of [8, 16]) await playing(browser, n, "1,000 per s");
  await playing(browser, 8, "1,000 per s", "&step=12000&code=off&present=1");
  await playing(browser, 16, "Fastest");
  await memory(browser);
}

/** @param {Browser} browser */
async function seeking(browser) {
  const page = await openApp(browser, "#view=search&n=12");
  await page.getByText(/^Step 0 of/).waitFor();
  const random = seeded();
  const last = Number(await page.getAttribute('[data-part="slider"]', "max"));
  const steps = Array.from({ length: 200 }, () => random(last));
  const times = await inPage(
    page,
    async ({ time, part }, steps) => {
      const times = [];
      for (const step of steps) {
        const scrub = () =>
          Object.assign(part("slider"), { value: step }).dispatchEvent(new Event("input"));
        times.push(
          await time(scrub, () =>
            part("position").textContent?.startsWith(`Step ${step.toLocaleString("en")} `),
          ),
        );
      }
      return times;
    },
    steps,
  );
  await page.close();
  report("Slowest of 200 seeks at n=12, drawn", Math.max(...times), "ms", { atMost: 50 });
}

/** Counts the frames that show a new step. @param {Browser} browser @param {number} n @param {string} speed */
async function playing(browser, n, speed, options = "") {
  const page = await openApp(browser, `#view=search&n=${n}${options}`);
  await page.waitForSelector(".tree");
  await page.selectOption('[data-part="speed"]', speed);
  await inPage(page, ({ longTasks }) => longTasks.splice(0));
  await page.click('[data-part="play"]');
  await page.waitForTimeout(1000);
  const rate = await inPage(page, async ({ part }) => {
    const shown = new Set();
    const start = await new Promise(requestAnimationFrame);
    let now = start;
    while (now < start + 4000) {
      now = await new Promise(requestAnimationFrame);
      shown.add(part("position").textContent);
    }
    return (1000 * shown.size) / (now - start);
  });
  const tasks = await inPage(page, ({ longTasks }) => longTasks.length);
  await page.close();
  const name = `Frames with a new step, n=${n}, ${speed}${options && ", tree presented"}`;
  report(name, Math.round(rate), "a second", { atLeast: speed === "Fastest" ? 55 : 60 });
  report("  main-thread tasks over 50 ms while playing", tasks, "", { atMost: 0 });
}

/** @param {Browser} browser */
async function memory(browser) {
  const page = await openApp(browser, "#view=search&n=16");
  await page.selectOption('[data-part="speed"]', "Fastest");
  /** @param {number} step */
  const playTo = (step) =>
    inPage(
      page,
      async ({ time, press, part }, step) => {
        const reached = () => Number(part("position").textContent?.replace(/\D/g, ""));
        await time(
          () => press(" "),
          () => reached() > step,
        );
        press(" ");
        return reached();
      },
      step,
    );
  const start = await playTo(20e6);
  const before = await megabytes(page);
  await playTo(start + 10e6);
  report(
    "Memory after ten million steps at n=16, over that before",
    (await megabytes(page)) / before,
    "×",
    {
      atMost: 1.1,
    },
  );
  await page.close();
}
