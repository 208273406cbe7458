// What a tab remembers: through a reload, in a duplicate, in a course page's frames, and when its
// storage is damaged, full or blocked.

import assert from "node:assert/strict";
import { test } from "node:test";
import { host, part, useChromium, userOf } from "./page.js";

const open = useChromium();

/** A window that the page opens gets a copy of its storage, as a duplicated tab does. */
async function duplicate({ page }) {
  const [copy] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void window.open(location.href)),
  ]);
  await copy.waitForSelector("nav");
  return userOf(copy);
}

const asksBeforeClosing = ({ page }) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function startAndPause(user) {
  await user.click("start");
  await user.sees("status", /found/);
  await user.click("start");
  await user.sees("status", /^Paused: /);
  return /^.* found/.exec(await user.text(part("status")))[0];
}

test("a duplicated tab has the text as it now is, and the queens of a view that was left", async (t) => {
  const user = await open(t, "#view=try&n=4", { url: await host(t) });
  await user.choose(0, 1);
  await user.choose(1, 3);
  await user.seesBoard([1, 3]);
  await user.press("5");
  const boards = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n";
  await user.page.setInputFiles(part("file"), {
    name: "old.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`${boards}cols = {0, 1, 2, 3}`),
  });
  await user.click("leave-out");
  await user.sees("verdict", /^Correct and complete/);
  await user.page.reload();
  await user.sees("verdict", /^Correct and complete.*left out line 3.*old\.txt/);
  await user.page.fill(part("answer"), `${boards}[0, 1, 2, 3]`);

  const copy = await duplicate(user);
  await copy.sees("verdict", /^1 invalid board/);
  assert.doesNotMatch(await copy.text(part("verdict")), /old\.txt|left out/);
  await copy.press("3");
  await copy.seesBoard([1, 3]);
  await copy.press("u");
  await copy.seesBoard([1]);
});

for (const origin of ["its own origin", "another origin"]) {
  test(`two frames from ${origin} each keep their text, queens and count when a course page is reloaded`, async (t) => {
    const app = origin === "its own origin" ? "/" : await host(t);
    const frame = `<iframe src="${app}index.html#view=try&n=8" width="1024" height="768"
      sandbox="allow-scripts allow-same-origin allow-downloads allow-modals"></iframe>`;
    const url = await host(t, { "/course": frame + frame });
    const viewport = { width: 1100, height: 1600 };
    // Both long counts ask before a reload, and Chromium logs that it lets only one of them.
    const { page } = await open(t, "course", { url, viewport, logsErrors: true });
    page.on("dialog", (dialog) => dialog.accept());
    const inFrames = async () => {
      const elements = await page.$$("iframe");
      return Promise.all(elements.map(async (element) => userOf(await element.contentFrame())));
    };
    const openTab = (user, title) => user.page.click(`nav a >> text=${title}`);

    const [first, second] = await inFrames();
    await first.choose(0, 0);
    await first.choose(1, 4);
    await first.seesBoard([0, 4]);
    await second.choose(0, 6);
    await second.seesBoard([6]);
    await page.reload();
    const work = [
      { queens: [0, 4], text: "92", verdict: /^The total is right/ },
      { queens: [6], text: "91", verdict: /^The total is wrong/ },
    ];
    for (const [i, user] of (await inFrames()).entries()) {
      await user.seesBoard(work[i].queens);
      await openTab(user, "Check");
      await user.page.fill(part("answer"), work[i].text);
      await user.sees("verdict", work[i].verdict);
      await user.follow("#view=count&n=21");
      await user.sees("start", "Start");
      work[i].progress = await startAndPause(user);
    }

    await page.reload();
    for (const [i, user] of (await inFrames()).entries()) {
      await user.sees("status", new RegExp(`^${work[i].progress}`));
      await openTab(user, "Check");
      await user.sees("verdict", work[i].verdict);
    }
  });
}

test("closing the tab asks about a long count from any view, after a reload, and after Undo Cancel", async (t) => {
  const user = await open(t, "#view=count&n=22");
  user.page.on("dialog", (dialog) => dialog.accept());
  await user.sees("status", /^Counting them here will take/);
  assert.equal(await asksBeforeClosing(user), false);
  const progress = await startAndPause(user);
  await user.click("discard");
  await user.sees("start", "Start");
  await user.press("[", "]");
  await user.click("undo-discard");
  await user.sees("status", new RegExp(`^${progress}`));

  for (const elsewhere of ["#view=count&n=5", "#view=try&n=22&counts=off"]) {
    await user.follow(elsewhere);
    await user.seesLink(elsewhere);
    await user.page.reload();
    await user.settles();
    assert.equal(await asksBeforeClosing(user), true, elsewhere);
  }
  await user.press("4");
  await user.sees("status", new RegExp(`^${progress}`));
});

test("a record that cannot be read is dropped, with a word if it held the visitor's work", async (t) => {
  const user = await open(t, "#view=check&n=6");
  const answer = { text: "4", fileName: "", leftOut: [], n: 6 };
  const damaged = [
    ["answer", '{"leftOut":null}', /a text to check/],
    ["answer", JSON.stringify({ ...answer, n: 99 }), /a text to check/],
    ["try", '[{"n":6,"boards":[[[9,9]]],"at":0}]', /Try’s boards/],
    ["try", "{", /Try’s boards/],
    ["visits", '{"visited":{"try":{"places":{"6":null}}}}', /the places of its views/],
  ];
  for (const [name, text, message] of damaged) {
    const key = `n-queens ${name}`;
    await user.settles();
    await user.page.evaluate(
      ([key, text]) => {
        addEventListener("pagehide", () => sessionStorage.setItem(key, text));
      },
      [key, text],
    );
    await user.page.reload();
    await user.sees("verdict", /output right/);
    await user.sees("alert", message);
    assert.notEqual(await user.page.evaluate((key) => sessionStorage[key], key), text);
  }
  await user.press("3");
  await user.choose(0, 1);
  await user.seesBoard([1]);
});

function fillStorage() {
  const { setItem } = Storage.prototype;
  window.makeRoom = () => void Object.assign(Storage.prototype, { setItem });
  Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
}

function blockStorage() {
  Object.defineProperty(window, "sessionStorage", {
    get() {
      throw new DOMException("Blocked", "SecurityError");
    },
  });
}

for (const [fault, setUp] of Object.entries({ full: fillStorage, blocked: blockStorage })) {
  test(`where storage is ${fault}, a long count, a text and Try say that a reload would lose them`, async (t) => {
    const user = await open(t, "#view=count&n=22", { setUp });
    const progress = await startAndPause(user);
    await user.sees("at-risk", "This count will not outlast a reload.");
    await user.follow("#view=check&n=6");
    await user.page.fill(part("answer"), "4");
    await user.sees("preview-note", "This text will not outlast a reload.");
    await user.follow("#view=try&n=6");
    await user.choose(0, 1);
    await user.seesBoard([1]);
    await user.sees("at-risk", /^Undo.* will not outlast a reload\.$/);

    await user.press("5");
    await user.sees("verdict", /^The total is right/);
    await user.press("3");
    await user.seesBoard([1]);
    await user.follow("#view=count&n=22");
    await user.sees("status", new RegExp(`^${progress}`));
    await user.seesNoError();
  });
}

test("a count says so when storage fills up, until there is room again", async (t) => {
  const user = await open(t, "#view=count&n=22");
  await user.click("start");
  await user.sees("status", /found/);
  await user.sees("at-risk", "");
  await user.page.evaluate(fillStorage);
  await user.sees("at-risk", /will not outlast a reload/);
  await user.page.evaluate(() => window.makeRoom());
  await user.click("start");
  await user.sees("at-risk", "");
});
