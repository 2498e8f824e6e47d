import assert from "node:assert/strict";
import { test } from "node:test";

import { initial, shelfOf, update } from "../../scorekeeper/static/js/pages/home/update.js";
import { acting, eights } from "./games.js";

const act = acting(update);
const listed = (key, day, more) => ({
  key,
  id: key,
  day,
  touched: 0,
  finished: true,
  game: eights(),
  ...more,
});
const keys = (state) => shelfOf(state, "finished").games.map(({ key }) => key);

test("the phone's games and the notebook's make one list, newest first", () => {
  const notebook = [listed("b", "2026-02-01"), listed("d", "2025-01-01")];
  const phone = [listed("a", "2026-03-01"), listed("b", "2026-02-01"), listed("c", "2026-01-01")];
  const state = act(initial(notebook, { finished: 3 }), ["listed", phone]);
  assert.deepEqual([keys(state), shelfOf(state, "finished").more], [["a", "b", "c"], true]);
  assert.deepEqual(keys(act(state, ["more", "finished"])), ["a", "b", "c", "d"]);
});

test("a game under a dead link hides behind its new one, unless it has more", () => {
  const home = (game) =>
    act(initial([listed("new", "2026", { id: "x" })], { finished: 5 }), [
      "listed",
      [listed("old", "2026", { id: "x", game, record: { lost: true } })],
    ]);
  assert.deepEqual(keys(home(eights())), ["new"]);
  assert.deepEqual(keys(home(eights([[[1, null, null]]]))), ["old", "new"]);
});
