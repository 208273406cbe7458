// A frame's work belongs to its course page. Each test is in one tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { host, part, useChromium, userOf } from "./page.js";

const open = useChromium();
const BOARDS = "[1, 3, 0, 2]\n[2, 0, 3, 1]";

const frame = (app, link, name = "") =>
  `<iframe src="${app}index.html#${link}" name="${name}" width="1000" height="700"></iframe>`;

async function inFrame(page, index = 0) {
  const element = await page.locator("iframe").nth(index).elementHandle();
  const user = userOf(await element.contentFrame());
  await user.page.waitForSelector("nav");
  return user;
}

async function paste(user, text) {
  await user.page.fill(part("answer"), text);
  await user.sees("verdict", /Read as/);
}

const textIn = async (user) => user.page.inputValue(part("answer"));

for (const origin of ["its own origin", "another origin"]) {
  /** Opens the first of these pages. `pagesOf` is given the app's address. */
  async function openCourse(t, pagesOf) {
    const app = origin === "its own origin" ? "/" : await host(t);
    const pages = pagesOf(app);
    const url = await host(t, pages);
    const { page } = await open(t, Object.keys(pages)[0].slice(1), { url });
    return { page, app, visit: (path) => page.goto(url + path).then(() => inFrame(page)) };
  }

  test(`from ${origin}, two pages' frames each keep their own text`, async (t) => {
    const { page, visit } = await openCourse(t, (app) => ({
      "/hw1": frame(app, "view=check&n=4"),
      "/hw2": frame(app, "view=check&n=6"),
    }));
    await paste(await inFrame(page), BOARDS);
    const second = await visit("hw2");
    assert.equal(await textIn(second), "");
    await paste(second, "4");
    // Back restores a frame at its latest address, and a new visit at its `src`.
    await page.goBack();
    assert.equal(await textIn(await inFrame(page)), BOARDS);
    assert.equal(await textIn(await visit("hw2")), "4");
  });

  test(`from ${origin}, a second page opens its author's link, though it is the same`, async (t) => {
    // Across origins the two pages look alike, and only a name tells their frames apart.
    const nameOf = (name) => (origin === "another origin" ? name : "");
    const { page, visit } = await openCourse(t, (app) => ({
      "/one": frame(app, "n=6", nameOf("one")),
      "/two": frame(app, "n=6", nameOf("two")),
    }));
    const first = await inFrame(page);
    await first.page.click("nav >> text=Try");
    await first.sees("caption", /^Place 6 queens/);
    await (await visit("two")).sees("caption", /^Solution 1 of 4/);
    await (await visit("one")).sees("caption", /^Place 6 queens/);
  });

  test(`from ${origin}, frames that are swapped, or in shadow roots, are each their own`, async (t) => {
    const { page, app } = await openCourse(t, () => ({ "/course": "<p></p><p></p>" }));
    const putIn = (index, link) =>
      page
        .locator("p")
        .nth(index)
        .evaluate(
          (holder, html) => {
            (holder.shadowRoot ?? holder.attachShadow({ mode: "open" })).innerHTML = html;
          },
          frame(app, link),
        );
    await putIn(0, "view=check&n=4");
    await paste(await inFrame(page), BOARDS);
    await putIn(1, "view=check&n=5");
    assert.equal(await textIn(await inFrame(page, 1)), "");
    await putIn(0, "view=check&n=6");
    assert.equal(await textIn(await inFrame(page)), "");
    await putIn(0, "view=check&n=4");
    assert.equal(await textIn(await inFrame(page)), BOARDS);
  });

  test(`from ${origin}, a frame adds no history entries`, async (t) => {
    const { page } = await openCourse(t, (app) => ({ "/course": frame(app, "lesson=1") }));
    const user = await inFrame(page);
    const entries = () => page.evaluate(() => history.length);
    const before = await entries();
    for (let press = 0; press < 11; press++) await user.page.press("main", "n");
    await user.seesLink(/lesson=12$/);
    assert.equal(await entries(), before);
  });
}

test("a frame of the page's origin that is given another `src` is another exercise", async (t) => {
  const url = await host(t, { "/course": frame("/", "view=check&n=4") });
  const { page } = await open(t, "course", { url });
  const user = await inFrame(page);
  await paste(user, BOARDS);
  const swapTo = (link) =>
    page.$eval(
      "iframe",
      (element, src) => void Object.assign(element, { src }),
      `/index.html#${link}`,
    );
  await swapTo("view=check&n=6");
  await user.sees("verdict", /output right/);
  await swapTo("view=check&n=4");
  await user.sees("verdict", /^Correct and complete/);
});
