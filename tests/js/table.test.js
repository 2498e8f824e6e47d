import assert from "node:assert/strict";
import { test } from "node:test";

import { score } from "../../scorekeeper/static/js/game/rules.js";
import { canonical } from "../../scorekeeper/static/js/game/text.js";
import { position } from "../../scorekeeper/static/js/game/turn.js";
import { initial, update } from "../../scorekeeper/static/js/pages/table/update.js";
import { isLive } from "../../scorekeeper/static/js/pages/table/update/entering.js";
import { edited, fresh } from "../../scorekeeper/static/js/sync/record.js";
import { acting, eights } from "./games.js";

const act = acting(update);
const record = (game, touched = 1, watching = false) => {
  const text = canonical(game);
  return { ...fresh("key", text, { text, etag: "1", corrections: 0, watching }), touched };
};
const table = (game, watching) =>
  act(initial("key", "tab"), ["stored", record(game, 1, watching)], "wake");
const keys = (...counts) => counts.map((count) => ["key", count]);
// prettier-ignore
const PLAYED = [[3, 3, 1], [3, 4, 1]];

test("no count fills itself in", () => {
  const state = act(table(eights([[[8, 1, 0]]])), ...keys(8, 0));
  assert.deepEqual(state.game.rounds[0].tricks, [8, 0, null]);
  assert.equal(position(act(state, ["key", 0]).game).played, 1);
});

test("every single wrong count is refused with its sum", () => {
  const right = [3, 4, 1];
  for (const seat of right.keys()) {
    for (const count of [...Array(9).keys()].filter((n) => n !== right[seat])) {
      const counts = right.map((n, each) => (each === seat ? count : n));
      let state = table(eights([[[3, 3, 1]]]));
      for (const n of counts) if (!state.refused) state = act(state, ["key", n]);
      assert.notEqual(state.refused.sum, 8);
      assert.equal(position(state.game).played, 0);
    }
  }
});

test("in a one-card round no digit is live, and a row scores it", () => {
  const game = { ...eights(), variant: "1-first", rounds: [{ cards: 1, bids: [1, 1, 0] }] };
  assert.deepEqual([isLive(table(game), 0), isLive(table(game), 1)], [false, false]);
  assert.deepEqual(score(act(table(game), ["row", 1]).game).totals, [-1, 6, 5]);
});

test("a bounce counts once, and a tap in a rest not at all", () => {
  const tap = (state, count, at) => update(state, { type: "key", args: [count], at });
  const twice = tap(tap(table(eights()), 1, 0), 1, 149);
  assert.deepEqual(twice.game.rounds[0].bids, [1, null, null]);
  const bid = tap(tap(twice, 1, 150), 2, 160);
  assert.equal(tap(bid, 3, 900), bid);
});

test("the page rests whenever a dialog comes or goes", () => {
  const open = act(table(eights()), ["open", "menu"]);
  assert.ok(open.rest && act(open, "wake", "close").rest);
  const stored = { ...record(eights(), 2), alternatives: [canonical(eights([PLAYED]))] };
  assert.ok(act(table(eights()), ["stored", stored], "wake", ["stored", record(eights(), 3)]).rest);
});

test("Undo names each kind of change, and Redo brings it back", () => {
  const start = table(eights([PLAYED, [[null, 2, null]]], { play_for_zero: true }));
  const { values } = act(start, "openSettings").settings;
  const settings = (more) => [
    "openSettings",
    ["typedSettings", { ...values, ...more }],
    "saveSettings",
  ];
  const cases = {
    "Undone: Ioana bid 5.": keys(5),
    "Undone: Dan and playing for zero.": [["zero", 1]],
    "Undone: the change to round 1. Ana −3 → 8": [
      ["edit", 0, 0, "bids"],
      ["draftKey", 0],
      "saveDraft",
    ],
    "Undone: the change to round 2.": ["redeal"],
    "Undone: the change of rules. Ana 11 → 8": settings({ points: "triangular" }),
    "Undone: the change of players.": settings({ player: ["Anca", "Dan", "Ioana"] }),
    "Undone: the title or the date.": settings({ title: "Joi" }),
    "Undone: ending the game.": ["end"],
  };
  for (const [said, actions] of Object.entries(cases)) {
    const changed = act(start, ...actions);
    const undone = act(changed, "undo");
    assert.deepEqual([undone.toast.text, undone.record.text], [said, start.record.text]);
    assert.equal(act(undone, "redo").record.text, changed.record.text);
  }
});

test("with no history, Undo steps back over the latest entry", () => {
  assert.equal(act(table(eights([PLAYED])), "undo").toast.text, "Undone: Ioana took 1.");
});

test("a zero goes to the right player after its round", () => {
  const game = eights([PLAYED, PLAYED], { play_for_zero: true });
  game.rounds[0].zero = [0];
  const mend = [["edit", 0, 0, "bids"], ["draftZero", 0], ["draftZero", 2], "saveDraft"];
  assert.deepEqual(act(table(game), ...mend).game.rounds[0].zero, [2]);
  assert.deepEqual(score(act(table(game), ["zero", 0]).game).playing_for_zero, []);
});

test("a draft that does not add up is not saved", () => {
  const state = act(
    table(eights([PLAYED])),
    ["edit", 0, 0, "tricks"],
    ["draftKey", 0],
    "saveDraft",
  );
  assert.deepEqual([state.pending, state.draft.round.tricks], [[], [0, 4, 1]]);
});

test("edits stay on the screen until storage has them", () => {
  const state = act(table(eights()), ...keys(1, 2));
  const next = act(state, ["stored", edited(record(eights(), 2), state.pending[0])]);
  assert.deepEqual([next.pending.length, next.game, next.rest], [1, state.game, null]);
});

test("a watcher changes nothing", () => {
  const state = act(table(eights([PLAYED]), true), ["key", 1], "undo", "end", "redeal");
  assert.deepEqual(state.pending, []);
});

test("a rule that a game lacks takes its default, and an unknown one passes through", () => {
  const text = JSON.stringify({ ...eights([PLAYED]), rules: { joker: 3 } });
  const state = act(initial("key", "tab"), ["stored", fresh("key", text, null)], "openSettings");
  assert.deepEqual(score(state.game).totals, [8, -1, 6]);
  assert.equal(JSON.parse(act(state, "saveSettings").record.text).rules.joker, 3);
});
