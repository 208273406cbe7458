// The linter's rule that the front end's imports run one way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { wrongImports } from "../../scripts/lint/imports.js";

test("an import against the order is found, be it of a value or of a type", () => {
  for (const [path, source, found] of [
    ["core/state.js", 'import { html } from "../ui/html.js";', "ui/html.js"],
    ["core/state.js", '/** @import { Caption } from "../ui/stage.js" */', "ui/stage.js"],
    ["text/numbers.js", '/** @type {import("../core/state.js").Room} */', "core/state.js"],
    ["views/try/actions.js", 'import "../count/actions.js";', "views/count/actions.js"],
    ["views/try/actions.js", 'import "../../lesson/moments.js";', "lesson/moments.js"],
    ["ui/page.js", 'import "../main.js";', "main.js"],
  ]) {
    assert.deepEqual(wrongImports(path, source), [found]);
  }
});

test("a file may import from its own folder, and from those after it", () => {
  const source = 'import "../state.js"; import "../../../ui/html.js"; import "lit-html";';
  assert.deepEqual(wrongImports("views/search/tree/panel.js", source), []);
  assert.deepEqual(wrongImports("main.js", 'import "./lesson/picture.js";'), []);
});
