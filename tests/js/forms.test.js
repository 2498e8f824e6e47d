import assert from "node:assert/strict";
import { test } from "node:test";

import * as check from "../../scorekeeper/static/js/pages/check/update.js";
import * as start from "../../scorekeeper/static/js/pages/new/update.js";
import * as print from "../../scorekeeper/static/js/pages/print/update.js";
import { acting, RULES } from "./games.js";

const values = { player: ["Ana", "", "Dan", "", "", ""], variant: "1-first", title: "" };
const form = { values, rules: RULES, dealer: null, problem: null };

test("a known name takes the first free seat, once, under the last rules", () => {
  const state = acting(start.update)(
    form,
    ["recalled", ["Eva", "eva", "Ion"], { rules: { streak_bonus: 7 }, variant: "8-first" }],
    ["seat", 0],
    ["seat", 0],
    ["lots", 0.4],
    "start",
  );
  assert.deepEqual(
    [state.request.game.players, state.request.game.first_bidder],
    [["Ana", "Eva", "Dan"], 2],
  );
  assert.deepEqual([state.known, state.request.game.rules.streak_bonus], [["Eva", "Ion"], 7]);
});

test("a gap among the names stops the start, and is pointed at", () => {
  const { problem, request } = acting(start.update)(form, "start");
  assert.deepEqual([problem.index, request], [1, undefined]);
});

test("a printed sheet's address holds only what is unusual", () => {
  const typed = {
    players: "3",
    shape: "",
    names: "",
    first_bidder: "5",
    ink: "bw",
    streak_bonus: "10",
  };
  const state = acting(print.update)({ rules: RULES }, ["typed", typed, ""]);
  assert.deepEqual(print.sheetFrom(state).query, [
    ["players", "3"],
    ["ink", "bw"],
  ]);
});

const checker = acting(check.update);
const sheet = checker(
  check.initial(null, { ...values, player: "Ana", size: "3", extent: "whole" }, RULES),
  "begin",
);

test("the checker's pad and keyboard write the same cells", () => {
  const tapped = checker(
    sheet,
    ["pad", 1],
    ["pad", 1],
    ["pad", 0],
    "other",
    ["pad", 1],
    ["pad", 2],
    ["move", 1],
  );
  const typed = checker(
    sheet,
    ...["1", "Tab", "-", "1", "Enter", "0", "1", "2", "Enter"].map((key) => ["press", key]),
  );
  assert.deepEqual(tapped.work.sheet.rounds[0], {
    cards: 1,
    bids: [1, 0, null],
    totals: [-1, 12, null],
  });
  assert.deepEqual(typed.work, tapped.work);
});

test("a paste with a word in it changes no cell", () => {
  const state = checker(sheet, ["paste", "1\tx"]);
  assert.deepEqual([state.work, state.problem.text.slice(0, 3)], [sheet.work, "“x”"]);
});

const written = checker(sheet, ["paste", "1\t6\t0\t5\t1\t-1\n0\t11\t1\t4\t1\t5"]);
const cells = ({ work }) =>
  work.sheet.rounds.slice(0, 3).map(({ bids, totals }) => `${bids} ${totals}`);

test("other names, players, rounds or length keep every cell", () => {
  const heading = { ...values, extent: "whole", player: "Ana Dan Ion Radu", variant: "8-first" };
  const state = checker(written, "changeHeading", ["typed", heading, "player"], "begin");
  assert.deepEqual(state.work.sheet.players, ["Ana", "Dan", "Ion", "Radu"]);
  assert.deepEqual([cells(state)[1], state.work.plan.slice(3, 5)], ["0,1,1, 11,4,5,", [8, 7]]);
  const short = checker(written, ["typedRules", { length: "short" }]);
  assert.deepEqual([cells(short), short.work.sheet.rounds[1].cards], [cells(written), 2]);
});

test("Skip erases nothing, a row can be inserted, and a replaced sheet comes back", () => {
  assert.deepEqual(cells(checker(written, ["move", 1])), cells(written));
  const [first, second, empty] = cells(written);
  assert.deepEqual(cells(checker(written, ["cell", 1, 0, "bids"], ["shiftRow", 1])), [
    first,
    empty,
    second,
  ]);
  assert.deepEqual(cells(checker(written, "another", "begin", "bringBack")), cells(written));
});

test("a zero announcement is marked and withdrawn", () => {
  const { rounds, rules } = checker(written, ["zero", 2]).work.sheet;
  assert.deepEqual([rounds[0].zero, rules.play_for_zero], [[2], true]);
  assert.deepEqual(checker(written, ["zero", 2], ["zero", 2]).work.sheet.rounds[0].zero, []);
});
