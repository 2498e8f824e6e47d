/** Explaining a scored round, and correcting it. A correction is a draft until it adds up. */

import { bidsAddUp, HIT_POINTS, score, sum } from "../../game/rules.js";
import { withEntry } from "./turn.js";
import { $, $$, dialog, find, flag, make, write } from "../../ui/dom.js";
import { nameColumns } from "../../ui/paper.js";
import { say, signed } from "../../ui/words.js";
import { movedTotals, toast } from "./status.js";
import { isBounce } from "./taps.js";
import { awardWords } from "./tiles.js";

const FIELDS = /** @type {const} */ (["bids", "tricks"]);
const box = dialog("editor");

/** @param {Game} game @param {number} index @param {number} seat */
function explain(game, index, seat) {
  const { bids, tricks = [] } = game.rounds[index];
  const { points, awards, totals } = score(game).rounds[index];
  const facts = { name: game.players[seat], bid: bids[seat], tricks: tricks[seat] };
  const gain = { gain: points[seat] - HIT_POINTS, points: signed(points[seat]) };
  const how = say(points[seat] > 0 ? "hit" : "miss", { ...facts, ...gain });
  return [how, awardWords(awards[seat]), say("total", { n: totals[seat] })]
    .filter(Boolean)
    .join("; ");
}

/** @param {import("./main.js").Table} table @param {number} index @param {number} first */
export function openEditor(table, index, first) {
  const opened = table.game;
  const original = { tricks: [], ...opened.rounds[index] };
  const { cards } = original;
  let draft = original;
  /** @type {{field: "bids" | "tricks", seat: number}} */
  let at = { field: "tricks", seat: first };

  const needsWaiver = () =>
    opened.rules.last_bid_rule &&
    bidsAddUp(draft) &&
    !(original.waived && `${draft.bids}` === `${original.bids}`);
  const isChanged = () => FIELDS.some((field) => `${draft[field]}` !== `${original[field]}`);

  const [head, ...rows] = box.querySelectorAll("tr");
  const heads = opened.players.map(() => make("th"));
  head.replaceChildren(head.cells[0], ...heads);
  const buttons = FIELDS.flatMap((field, row) => {
    const made = opened.players.map((name, seat) => {
      const onclick = () => {
        at = { field, seat };
        show();
      };
      return { field, seat, name, button: make("button", { onclick }) };
    });
    rows[row].replaceChildren(
      rows[row].cells[0],
      ...made.map(({ button }) => make("td", {}, button)),
    );
    return made;
  });

  function show() {
    write($("why", box), explain(opened, index, at.seat));
    for (const { field, seat, name, button } of buttons) {
      const value = draft[field][seat];
      write(button, `${value}`);
      button.ariaLabel = `${say(field === "bids" ? "bidOf" : "tricksOf", { name })} ${value}`;
      button.ariaPressed = `${field === at.field && seat === at.seat}`;
      button.classList.toggle("changed", value !== original[field][seat]);
    }
    const taken = sum(draft.tricks);
    const state = taken !== cards ? "draftTricks" : needsWaiver() ? "draftBids" : "tapToCorrect";
    write($("state", box), say(state, { sum: taken, cards }));
    $("waive").hidden = state !== "draftBids";
  }

  function commit() {
    const { game } = table;
    const isSame = (/** @type {Game} */ each) =>
      JSON.stringify([each.players, each.rules, each.rounds[index]]);
    box.close();
    dialog("sheet").close();
    if (isSame(game) !== isSame(opened)) return toast(say("changedElsewhere"));
    const waived = opened.rules.last_bid_rule && bidsAddUp(draft);
    const rounds = game.rounds.map((round, each) =>
      each === index ? { ...draft, waived, inferred: false } : round,
    );
    const next = { ...game, rounds };
    table.change(next, index + 1 === score(game).rounds.length ? [] : table.filled);
    toast(`${say("corrected", { round: index + 1 })} ${movedTotals(game, next)}`);
  }

  /** @param {number} count */
  function enter(count) {
    if (table.watching || count > cards || isBounce(`draft ${at.field} ${at.seat} ${count}`))
      return;
    draft = { ...draft, [at.field]: withEntry(draft[at.field], at.seat, count) };
    if (isChanged() && sum(draft.tricks) === cards && !needsWaiver()) commit();
    else show();
  }

  for (const [count, key] of $$("key", box).entries()) {
    flag(key, "disabled", count > cards);
    key.onclick = () => enter(count);
  }
  box.onkeydown = (event) => {
    // The key may close this dialog, and must not then reach the board.
    event.stopPropagation();
    if (/^[0-8]$/.test(event.key)) enter(Number(event.key));
  };
  $("waive").onclick = commit;
  $("cancel").onclick = () => box.close();
  $("correct").hidden = table.watching;
  write(
    find(box, "h2", HTMLElement),
    `${say("round", { round: index + 1 })} · ${say("cards", { n: cards })}`,
  );
  show();
  box.showModal();
  nameColumns(heads, opened.players);
}
