/** The main path: the tiles and the keypad, and what a tap on them enters. */

import { score } from "../../game/rules.js";
import { canHaveTaken, enterBid, enterTricks, forbiddenBid, position, stepBack } from "./turn.js";
import { $, $$, flag } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { showRound, showTurn, toast } from "./status.js";
import { isBounce, isResting, rest } from "./taps.js";
import { showTiles } from "./tiles.js";

/** @param {import("./main.js").Table} table */
export function openBoard(table) {
  const keys = $$("key", $("keys"));
  /** A player tapped out of turn. @type {number | null} */
  let chosen = null;
  let mending = false;

  /** Whom the keypad is for, and whether it takes a bid. */
  function asking() {
    const { over, phase, turn, round } = position(table.game);
    const bidding = phase === "bids" || mending;
    const noOne = over || mending || (!bidding && (round.cards === 1 || table.watching));
    return { seat: chosen ?? (noOne ? null : turn), bidding };
  }

  /** @param {number} count */
  function allows(count) {
    const { game } = table;
    const { over, round, turn } = position(game);
    const { seat, bidding } = asking();
    if (over || count > round.cards) return false;
    if (!bidding) return canHaveTaken(game, seat ?? turn, count);
    return seat !== null && count !== forbiddenBid(game, seat);
  }

  function show() {
    const { game, filled, watching } = table;
    const result = score(game);
    const { over, phase, round } = position(game);
    const { seat, bidding } = asking();
    const board = $("board");
    if (board.dataset.seats !== `${game.players.length}`)
      board.dataset.seats = `${game.players.length}`;
    board.classList.toggle("over", over);
    board.classList.toggle("watching", watching);
    showRound(game);
    showTiles(game, result, filled, { seat, bidding }, tapTile);
    showTurn(game, result, filled, { seat, mending, watching });
    for (const [count, key] of keys.entries()) {
      flag(key, "disabled", isResting() || !allows(count));
      key.classList.toggle("resting", isResting() && allows(count));
      key.classList.toggle(
        "forbidden",
        bidding && seat !== null && count === forbiddenBid(game, seat),
      );
      key.classList.toggle("expected", seat !== null && count === round.bids[seat]);
    }
    for (const ending of $("keys").querySelectorAll(".results, .rematch, .pdf")) {
      flag(ending, "disabled", isResting());
    }
    flag($("undo"), "disabled", !table.undone && !game.ended && !game.rounds.length);
    $("mend").hidden = watching || over || phase === "bids";
    $("mend").ariaPressed = `${mending}`;
  }

  /** Forget who was chosen, since the game has moved. @param {boolean} pause */
  function reset(pause) {
    chosen = null;
    mending = false;
    if (pause) rest(show);
  }

  /** @param {{game: Game, filled?: number[]}} entered */
  function enter({ game, filled = [] }) {
    const [before, after] = [position(table.game), position(game)];
    reset(before.phase !== after.phase || before.played !== after.played);
    toast("");
    if (!table.edit(game, filled)) show();
  }

  /** @param {number} count */
  function tapKey(count) {
    const { game } = table;
    if (table.watching || isBounce(`key ${count}`) || isResting() || !allows(count)) return;
    const { turn, last, round } = position(game);
    const { bidding, seat } = asking();
    if (!bidding) return enter(enterTricks(game, seat ?? turn, count));
    const next = enterBid(game, seat ?? turn, count);
    enter({ game: next });
    if (round.bids[last] !== null && position(next).round.bids[last] === null) {
      toast(say("bidsAgain", { cards: round.cards, name: game.players[last] }));
    }
  }

  /** @param {number} seat */
  function tapTile(seat) {
    const { over, round } = position(table.game);
    if (table.watching || over || isBounce(`tile ${seat}`) || isResting()) return;
    if (round.cards === 1 && !asking().bidding) return enter(enterTricks(table.game, seat, 1));
    chosen = seat;
    show();
  }

  function undo() {
    if (table.watching || isBounce("undo")) return;
    const game = table.undone ? JSON.parse(table.undone) : stepBack(table.game);
    const filled = table.filled;
    reset(false);
    toast("");
    if (!table.edit(game, filled, true)) show();
  }

  for (const [count, key] of keys.entries()) key.onclick = () => tapKey(count);
  $("undo").onclick = undo;
  $("mend").onclick = () => {
    if (isBounce("mend")) return;
    mending = !mending;
    chosen = null;
    show();
  };
  addEventListener("keydown", ({ key, repeat, ctrlKey, metaKey, altKey }) => {
    if (repeat || ctrlKey || metaKey || altKey || $("board").hidden) return;
    const open = [...document.querySelectorAll("dialog[open]")].length;
    if (/^[0-8]$/.test(key) && !open) tapKey(Number(key));
    if (key === "Backspace" && !open) undo();
  });
  return { show, reset };
}
