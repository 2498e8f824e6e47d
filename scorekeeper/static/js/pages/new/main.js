/** The start form. */

import { changedRules, withDefaults } from "../../game/house.js";
import { fold } from "../../game/names.js";
import { order } from "../../game/rules.js";
import { gameOf } from "../../game/text.js";
import { everyCard } from "../../sync/shelf.js";
import { startGame, today } from "../../sync/start.js";
import { recordsOf } from "../../sync/store.js";
import { $, $$, button, find, isStale, reveal, write } from "../../ui/dom.js";
import { fillForm, offer, readForm, showProblem, watchForm } from "../../ui/forms.js";
import { run } from "../../ui/loop.js";
import { seatWords } from "../../ui/values.js";
import { failureWords, given, say } from "../../ui/words.js";
import { gameFrom, update } from "./update.js";

const GAMES_TO_RECALL = 20;
const DRAFT_MS = 300;
const form = $("start");
const rows = $$("seat");
const inputs = rows.map((row) => find(row, "[name=player]", HTMLInputElement));
let timer = 0;

/** @typedef {import("./update.js").NewState} NewState */

/** @param {NewState} state @param {Partial<NewState>} before */
function render(state, before) {
  const game = gameFrom(state);
  const players = game.players.map((name, seat) => name || seatWords(seat));
  const seats = players.length;
  const last = order(game, 1)[seats - 1];
  for (const [seat, row] of rows.entries()) {
    row.hidden = seat > seats;
    find(row, "[type=radio]", HTMLInputElement).disabled = seat >= seats;
  }
  offer(form, "fixed_dealer", [["", say("Everyone, in turn")], ...players.entries()]);
  fillForm(form, { ...state.values, dealer: last, fixed_dealer: game.fixed_dealer });
  const who = { dealer: players[last], last: players[last], name: players[game.first_bidder] };
  const first =
    game.fixed_dealer === null
      ? say("{dealer} deals first, so {name} bids first.", who)
      : say("{name} bids first, and {last} last.", who);
  write($("first"), first);
  write($("deck"), given.decks[seats]);
  reveal({ full: seats === rows.length });
  const isFull = seats === rows.length && !game.players.includes("");
  const chips = [...(state.known ?? []).entries()].filter(
    ([, name]) => !isFull && !players.map(fold).includes(fold(name)),
  );
  if (isStale($("known"), [chips, !!state.last])) {
    const again = state.last ? [button("seatAll", {}, say("Same as last time"))] : [];
    $("known").replaceChildren(
      ...again,
      ...chips.map(([place, name]) => button(`seat ${place}`, {}, name)),
    );
  }
  const changed = `${changedRules(game.rules)}`;
  reveal({
    known: state.last,
    "as-last": changed && changed === `${changedRules(withDefaults(state.last?.rules))}`,
  });
  if (state.problem !== before.problem) showProblem(state.problem);
}

/** @param {NewState} state @param {Partial<NewState>} before @param {Send} send */
async function watch({ values, dealer, request, known }, before, send) {
  // The form stays with this entry of the browser's history, for Back and for a reload.
  const keep = () =>
    history.replaceState({ ...history.state, draft: { values, dealer, isDraft: true } }, "");
  clearTimeout(timer);
  if (request && request !== before.request) {
    keep();
    send("refused", failureWords(await startGame({ ...request.game, date: today() })));
  } else if (before.values && known === before.known) timer = setTimeout(keep, DRAFT_MS);
}

const initial = { values: readForm(form), rules: withDefaults(), dealer: null, problem: null };
const { send } = run({ ...initial, ...history.state?.draft }, update, render, watch);
watchForm(form, send);

everyCard().then(async (cards) => {
  const records = await recordsOf(cards.slice(0, GAMES_TO_RECALL).map(({ key }) => key));
  const games = records.map(({ text }) => gameOf(text));
  // The notebook knows the merged names, and the games of the group's other phones.
  const names = given.last ? given.known : games.flatMap(({ players }) => players);
  send("recalled", names, given.last ?? games[0]);
  if (!names.length && document.activeElement === document.body) inputs[0].focus();
});
$("lots").onclick = () => send("lots", Math.random());
for (const [seat, input] of inputs.entries()) {
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing && input.value && inputs[seat + 1]) {
      event.preventDefault();
      inputs[seat + 1].focus();
    }
  };
}
