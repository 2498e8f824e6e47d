/** The start form. */

import { clean, fold } from "../../game/names.js";
import { startGame, today } from "../../sync/start.js";
import { $, $$, find, write } from "../../ui/dom.js";
import {
  complain,
  field,
  nameFields,
  namesWillDo,
  offer,
  readRules,
  readTitle,
} from "../../ui/fields.js";
import { given, say, unreachable } from "../../ui/words.js";
import "../../ui/page.js";

const FEWEST = 3;
const form = find(document, "[data-start]", HTMLFormElement);
const inputs = nameFields(form);
const radios = $$("seat").map((row) => find(row, "[type=radio]", HTMLInputElement));
/** The dealer whom the keeper or the lots chose. Until then the last player deals. @type {number | null} */
let chosen = null;

/** The names down to the last one typed, and at least three. */
function names() {
  const typed = inputs.map((input) => clean(input.value));
  while (typed.length > FEWEST && !typed.at(-1)) typed.pop();
  return typed;
}

/** @param {number} seats */
const lastBidder = (seats) => (chosen !== null && chosen < seats ? chosen : seats - 1);

function show() {
  const players = names().map((name, seat) => name || say("player", { number: seat + 1 }));
  const seats = players.length;
  const last = lastBidder(seats);
  for (const [seat, row] of $$("seat").entries()) {
    row.hidden = seat > seats;
    radios[seat].disabled = seat >= seats;
    radios[seat].checked = seat === last;
  }
  const fixed = field(form, "fixed_dealer");
  offer(fixed, [["", say("takesTurns")], ...players.entries()]);
  const who = { dealer: players[last], last: players[last], name: players[(last + 1) % seats] };
  write($("first"), say(fixed.value ? "bidsLast" : "deals", who));
  write($("deck"), given.words.decks[seats - FEWEST]);
  $("full").hidden = seats < inputs.length;
  const seated = players.map(fold);
  for (const chip of $$("known")) {
    chip.hidden = !names().includes("") && seats === inputs.length;
    chip.hidden ||= seated.includes(fold(chip.textContent ?? ""));
  }
}

form.addEventListener("input", ({ target }) => {
  if (radios.some((radio) => radio === target)) chosen = Number(field(form, "dealer").value);
  show();
});

for (const [seat, input] of inputs.entries()) {
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing && input.value && inputs[seat + 1]) {
      event.preventDefault();
      inputs[seat + 1].focus();
    }
  };
}

for (const chip of $$("known")) {
  chip.onclick = () => {
    const free = inputs.find((input) => !clean(input.value));
    if (free) free.value = chip.textContent ?? "";
    show();
  };
}

for (const chip of $$("last")) {
  chip.onclick = () => {
    const players = JSON.parse(chip.dataset.last ?? "");
    for (const [seat, input] of inputs.entries()) input.value = players[seat] ?? "";
    show();
  };
}

$("lots").onclick = () => {
  chosen = Math.floor(Math.random() * names().length);
  show();
};

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const players = names();
  if (!namesWillDo(players, inputs)) return;
  const fixed = field(form, "fixed_dealer").value;
  const problem =
    (await startGame({
      players,
      variant: field(form, "variant").value,
      first_bidder: (lastBidder(players.length) + 1) % players.length,
      rules: readRules(form),
      rounds: [],
      title: readTitle(form),
      date: today(),
      fixed_dealer: fixed ? Number(fixed) : null,
    })) ?? unreachable();
  complain(problem);
});

// Browsers put typed names back after Back or a reload, without an input event.
addEventListener("pageshow", () => setTimeout(show));
show();
