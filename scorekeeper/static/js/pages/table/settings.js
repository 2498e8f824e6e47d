/** Renaming, reseating, and changing the first bidder or the house rules in mid-game. */

import { clean } from "../../game/names.js";
import { bidsAddUp, firstHalf, schedule } from "../../game/rules.js";
import { position, reseat } from "./turn.js";
import { $, dialog, find, fromTemplate } from "../../ui/dom.js";
import {
  complain,
  field,
  fillRules,
  nameFields,
  namesWillDo,
  offer,
  readRules,
  readTitle,
} from "../../ui/fields.js";
import { say } from "../../ui/words.js";
import { movedTotals, toast } from "./status.js";

const box = dialog("settings");
const form = find(box, "[data-form]", HTMLFormElement);

/** The word for why the rounds played cannot stand under a game's settings. @param {Game} game */
function misfit(game) {
  const plan = schedule(game);
  if (game.rounds.some(({ cards }, index) => cards !== plan[index])) return "misfit";
  const lastChance = game.rules.play_for_zero ? firstHalf(plan.length) : 0;
  return game.rounds.slice(lastChance).some(({ zero }) => zero?.length) && "zeroMisfit";
}

/** @param {import("./main.js").Table} table */
export function openSettings(table) {
  const opened = table.game;
  const seats = $("seats", form);
  /** The old seat of each row, from the top. */
  const from = () => nameFields(form).map((input) => Number(input.dataset.seat));
  const typed = () => nameFields(form).map((input) => clean(input.value));

  function relabel(first = field(form, "first").value, fixed = field(form, "fixed_dealer").value) {
    const names = typed();
    for (const [place, row] of [...seats.children].entries()) {
      row.children[0].ariaLabel = say("player", { number: place + 1 });
      row.children[1].ariaLabel = say("moveUp", { name: names[place] });
    }
    /** @type {[number, string][]} */
    const people = from().map((seat, place) => [seat, names[place]]);
    offer(field(form, "first"), people, first);
    offer(field(form, "fixed_dealer"), [["", say("takesTurns")], ...people], fixed);
  }

  const rows = opened.players.map((name, seat) => {
    const row = fromTemplate("seat-row");
    const [input, up] = [find(row, "input", HTMLInputElement), find(row, "button", HTMLElement)];
    input.value = name;
    input.dataset.seat = `${seat}`;
    input.oninput = () => relabel();
    up.onclick = () => {
      // The seats are a ring: up from the top is the bottom.
      seats.insertBefore(row, row.previousElementSibling);
      up.focus();
      relabel();
    };
    return row;
  });
  seats.replaceChildren(...rows);
  relabel(`${position(opened).seats[0]}`, `${opened.fixed_dealer ?? ""}`);
  fillRules(form, opened.rules);
  field(form, "variant").value = opened.variant;
  field(form, "title").value = opened.title ?? "";

  form.onsubmit = (event) => {
    event.preventDefault();
    const { game } = table;
    const settingsOf = (/** @type {Game} */ each) => JSON.stringify({ ...each, rounds: 0 });
    if (settingsOf(game) !== settingsOf(opened)) return complain(say("changedElsewhere"));
    if (!namesWillDo(typed(), nameFields(form))) return;
    const count = game.players.length;
    const newSeat = (/** @type {string} */ name) => from().indexOf(Number(field(form, name).value));
    const rules = { ...game.rules, ...readRules(form) };
    const moved = reseat(game, from());
    const next = {
      ...moved,
      players: typed(),
      rules,
      variant: field(form, "variant").value,
      title: readTitle(form),
      first_bidder: (newSeat("first") + count - (position(opened).played % count)) % count,
      fixed_dealer: field(form, "fixed_dealer").value ? newSeat("fixed_dealer") : null,
      // Rounds played while the bids could add up still stand.
      rounds: moved.rounds.map((round) => ({
        ...round,
        waived: rules.last_bid_rule && bidsAddUp(round),
      })),
    };
    const problem = misfit(next);
    if (problem) return complain(say(problem));
    box.close();
    const rescored = movedTotals(game, next, from());
    toast(rescored && `${say("rescored")} ${rescored}`);
    table.change(
      next,
      table.filled.map((seat) => from().indexOf(seat)),
    );
  };
  complain("");
  box.showModal();
}
