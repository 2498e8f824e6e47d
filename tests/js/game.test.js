import assert from "node:assert/strict";
import { test } from "node:test";

import { canonical } from "../../scorekeeper/static/js/game/text.js";
import { eights } from "./games.js";

test("a game has one text, whatever its order and its empty fields", () => {
  const { players, ...rest } = eights([[[1, null, null]]]);
  const spelled = eights([
    [
      [1, null, null],
      [null, null, null],
    ],
  ]);
  assert.equal(canonical({ ...rest, players }), canonical({ ...spelled, title: "", ended: false }));
});

test("a field that the script does not know stays in the text", () => {
  assert.match(canonical({ ...eights(), later: 0 }), /"later":0/);
});
