/** The start form's state, and the game that it describes. */

import { changedRules, withDefaults } from "../../game/house.js";
import { clean, fold } from "../../game/names.js";
import { updateFrom } from "../../ui/actions.js";
import { namesProblem, rulesFrom, titleFrom } from "../../ui/values.js";

const FEWEST = 3;

/**
 * `dealer` is whom the keeper or the lots chose. Until then the last player deals.
 * @typedef {PageState & {values: FormValues, rules: Rules, dealer: number | null, problem: Problem | null, known?: string[], last?: Game, isDraft?: boolean}} NewState
 */

/** The names down to the last one typed, and at least three. @param {NewState} state @returns {string[]} */
export function typedNames({ values }) {
  const names = values.player.map(clean);
  while (names.length > FEWEST && !names.at(-1)) names.pop();
  return names;
}

/** @param {NewState} state @returns {Game} */
export function gameFrom(state) {
  const { values, dealer } = state;
  const players = typedNames(state);
  const last = dealer !== null && dealer < players.length ? dealer : players.length - 1;
  const fixed = values.fixed_dealer ? +values.fixed_dealer : Infinity;
  return {
    players,
    variant: values.variant,
    first_bidder: (last + 1) % players.length,
    rules: rulesFrom(values, state.rules),
    rounds: [],
    title: titleFrom(values.title),
    fixed_dealer: fixed < players.length ? fixed : null,
  };
}

/** @param {NewState} state @param {(old: string, seat: number) => string} name */
const named = (state, name) => ({
  ...state,
  values: { ...state.values, player: state.values.player.map(name) },
});

/** @type {Actions<NewState>} */
const actions = {
  typed(state, values, field) {
    return { ...state, values, dealer: field === "dealer" ? +values.dealer : state.dealer };
  },
  /** Offer earlier names. A form that is still as it came also takes the last game's rules. */
  recalled(state, /** @type {string[]} */ names, /** @type {Game | undefined} */ last) {
    const known = names.filter(
      (name, place) => names.findIndex((n) => fold(n) === fold(name)) === place,
    );
    const isAsItCame =
      state.values.variant === "1-first" && !changedRules(gameFrom(state).rules).length;
    const takes = last && isAsItCame && !state.isDraft;
    const values = takes
      ? { ...state.values, ...withDefaults(last.rules), variant: last.variant }
      : state.values;
    return { ...state, known, last, values };
  },
  seat(state, place) {
    const name = state.known?.[place] ?? "";
    const free = state.values.player.map(clean).indexOf("");
    if (typedNames(state).map(fold).includes(fold(name))) return state;
    return named(state, (old, seat) => (seat === free ? name : old));
  },
  seatAll: (state) => named(state, (_, seat) => state.last?.players[seat] ?? ""),
  lots: (state, chance) => ({ ...state, dealer: Math.floor(chance * typedNames(state).length) }),
  start(state) {
    const game = gameFrom(state);
    const problem = namesProblem(game.players);
    return problem
      ? { ...state, problem }
      : { ...state, problem, request: { type: "start", game } };
  },
  refused: (state, text) => ({ ...state, problem: text ? { text } : null }),
};

export const update = updateFrom(actions);
