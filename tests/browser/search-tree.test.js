// Backtracking's recursion tree.

import assert from "node:assert/strict";
import { test } from "node:test";
import { searchStep } from "../../dist/nqueens.js";
import { eventually, part, useChromium } from "./page.js";
import { viewportOf } from "./screens.js";
import { atStep } from "./search.js";

const open = useChromium();
const LAPTOP = { width: 1366, height: 650 };

/** Where each node that is drawn stands across the tree, by its queens. */
const nodePlaces = (user) =>
  user.page.$$eval("[data-node]", (nodes) =>
    Object.fromEntries(
      nodes.map((node) => {
        const { x, width } = (node.querySelector(".frame") ?? node).getBBox();
        return [node.dataset.node, Math.round(x + width / 2)];
      }),
    ),
  );

test("the tree shows only what has been visited, and from n = 6 gives that the room", async (t) => {
  const user = await open(t, "");
  await user.show("#view=search&n=4&step=0&code=off");
  assert.equal(await user.page.locator(".tree .frame").count(), 1);
  assert.equal(await user.page.locator(".tree .edges path:not([d=''])").count(), 0);
  for (const [n, step] of [
    [6, 200],
    [8, 982],
    [8, 5000],
  ]) {
    await user.show(`#view=search&n=${n}&step=${step}&code=off`);
    const width = await user.page.$$eval(".tree .edges", (groups) => {
      const boxes = groups.map((group) => group.getBoundingClientRect()).filter((box) => box.width);
      return (
        Math.max(...boxes.map(({ right }) => right)) - Math.min(...boxes.map(({ left }) => left))
      );
    });
    assert.ok(width > 0.6 * (await user.box(part("tree"))).width, `n = ${n}: ${width} px`);
  }
});

test("nodes keep their order, and move only the few times that the room is shared out anew", async (t) => {
  const user = await open(t, "#view=search&n=6&code=off&coarse=1");
  await user.settles();
  let before = await nodePlaces(user);
  let moves = 0;
  for (let press = 0; press < 80; press++) {
    const position = await user.text(part("position"));
    await user.press("ArrowRight");
    await eventually(async () => (await user.text(part("position"))) !== position, true);
    const places = await nodePlaces(user);
    if (Object.keys(before).some((node) => Math.abs(places[node] - before[node]) > 1)) moves++;
    before = places;
  }
  const step = Number(/\d+/.exec(await user.text(part("position"))));
  assert.equal(Object.keys(before).length, searchStep(6, step).placed + 1);
  assert.ok(moves > 0 && moves <= 5, `${moves} moves`);
  const level = Object.keys(before)
    .filter((node) => node.length === 5)
    .sort();
  const xs = level.map((node) => before[node]);
  assert.deepEqual(
    xs,
    xs.toSorted((a, b) => a - b),
  );
});

test("a refused square is a crossed-out board, for n = 3 and for n = 4 to its first solution", async (t) => {
  const user = await open(t, "");
  for (const [n, step] of [
    [3, 23],
    [4, 8],
    [4, 31],
  ]) {
    for (const present of [0, 1]) {
      await user.show(`#view=search&n=${n}&step=${step}&pruned=1&tree=only&present=${present}`);
      const { tested, placed } = searchStep(n, step);
      assert.equal(await user.page.locator("[data-refused]").count(), tested - placed);
      assert.equal(await user.page.locator("[data-node]").count(), placed + 1);
      assert.ok((await user.box("[data-refused] .frame")).width >= 48);
      assert.ok((await user.box(part("tree"))).width > 960);
      const label = await user.box(".level-names text >> nth=1");
      const inRow1 = await user.box('[data-refused="0,0"] .frame');
      assert.ok(label.y > inRow1.y && label.y < inRow1.y + inRow1.height, "beside its row's label");
    }
  }
});

test("pointing at a node shows its board, and choosing it goes there", async (t) => {
  const user = await open(t, "#view=search&n=4&step=78&code=off");
  await user.page.hover('[data-node="0,3"]');
  await user.sees("node-card", /Queens in 0, 3: 2 nodes, 0 solutions/);
  await user.page.click('[data-node="1,3,0,2"]');
  await atStep(user, 30);
  await user.follow("#view=search&n=6&step=1050&code=off");
  await eventually(() => user.page.locator("[data-node]").count(), 153);
});

test("the tree is walked by keyboard, whole or folded", async (t) => {
  for (const [n, size] of [
    [8, "227 nodes, 4 solutions"],
    [9, "833 nodes, 28 solutions"],
  ]) {
    const user = await open(t, `#view=search&n=${n}&step=1&code=off`);
    await user.press("x", "ArrowRight");
    await user.seesBoard([1]);
    await user.page.focus(part("tree"));
    await user.sees("node-card", /Queens in 1: on the current path/);
    await user.press("ArrowLeft");
    await user.sees("node-card", new RegExp(`Queens in 0: ${size}`));
    await user.press("Enter");
    await user.seesBoard([0]);
  }
});

test("with no room for their boards, the pruned tree has a cross for each refusal", async (t) => {
  const user = await open(t, "#view=search&n=4&step=78&code=off&pruned=1");
  await eventually(
    async () => (await user.page.getAttribute(".tree .refused", "d")).match(/M/g).length,
    60 - 16,
  );
});

test("a level is named by its row, or beside code by its call; nodes are numbered only alone", async (t) => {
  const user = await open(t, "", { viewport: viewportOf("1920x950") });
  const texts = (selector) => user.page.locator(selector).allTextContents();
  await user.show("#view=search&n=4&step=78&code=off");
  assert.deepEqual(await texts(".tree text"), ["row 0", "row 1", "row 2", "row 3"]);
  await user.show("#view=search&n=4&step=78");
  assert.deepEqual(
    await texts(".tree text"),
    [0, 1, 2, 3, 4].map((row) => `solve(${row})`),
  );
  await user.show("#view=search&n=4&step=78&tree=only");
  const numberOf = (node) => user.text(`[data-node="${node}"] text`);
  assert.deepEqual(await Promise.all(["", "0,3,1", "1", "3,1"].map(numberOf)), [
    "1",
    "5",
    "6",
    "17",
  ]);
  assert.match(await user.text(".tree-key"), /order visited/);
  await user.show("#view=search&n=5&step=283&tree=only");
  assert.equal(await user.page.locator("[data-node] text").count(), 54);
});

test("no two nodes touch", async (t) => {
  const user = await open(t, "", { viewport: LAPTOP });
  for (const place of ["n=4&step=78", "n=5&step=283", "n=5&step=283&tree=only", "n=6&step=300"]) {
    await user.show(`#view=search&code=off&${place}`);
    const boxes = await user.page.$$eval("[data-node] > :is(.frame, path)", (shapes) =>
      shapes.map((shape) => shape.getBoundingClientRect().toJSON()),
    );
    const touch = (a, b) =>
      a.left < b.right + 1 && b.left < a.right + 1 && a.top < b.bottom + 1 && b.top < a.bottom + 1;
    assert.ok(boxes.length > 16, place);
    assert.ok(!boxes.some((a, i) => boxes.slice(i + 1).some((b) => touch(a, b))), place);
  }
});

test("a subtree opens, is kept in the link, follows the search, and closes", async (t) => {
  const user = await open(t, "#view=search&n=6&step=200&code=off");
  const nodes = () => user.page.locator("[data-node]").count();
  await eventually(nodes, searchStep(6, 200).placed + 1);
  // The tree is laid out anew between the two clicks.
  await user.page.click('[data-node="1"]');
  await user.seesBoard([1]);
  await user.page.mouse.down({ clickCount: 2 });
  await user.page.mouse.up({ clickCount: 2 });
  await user.seesLink(/step=200&subtree=1&/);
  await user.page.click('[data-node="1"]');
  await user.seesBoard([1]);
  await user.press("x");
  await user.sees("found", "1");
  await user.page.reload();
  await user.page.waitForSelector('[data-node="1,3,5,0,2,4"]');
  assert.equal(await user.page.locator('[data-node^="0"]').count(), 0);
  await user.press("ArrowRight");
  await user.seesLink(/subtree=2&/);
  await user.sees("subtree", "Under the queen in column 2");
  await user.press("ArrowRight");
  await user.click("open-subtree");
  await user.seesLink(/subtree=2,0&/);
  await user.sees("subtree", "Under queens in columns 2, 0");
  await user.click("whole-tree");
  await user.page.waitForSelector('[data-node="0"]');
  await user.follow("#view=search&n=6&subtree=2,0&code=off");
  await user.sees("subtree", /: not reached yet$/);
  await user.follow("#view=search&n=6&subtree=0,0");
  await user.sees("alert", /subtree must be a node/);
});
