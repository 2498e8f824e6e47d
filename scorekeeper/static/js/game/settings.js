/** Changing a game's seats and rules once it is under way. */

import { bidsAddUp, firstHalf, schedule } from "./rules.js";
import { position } from "./turn.js";

/**
 * The game under new settings. `from` lists the old seats, and `first` is the seat that now bids
 * first in the round being played. Everyone keeps their scores.
 * @param {Game} game @param {number[]} from @param {number} first @param {Partial<Game>} settings
 * @returns {Game}
 */
export function withSettings(game, from, first, settings) {
  /** @type {<T>(bySeat: T[]) => T[]} */
  const moved = (bySeat) => from.map((seat) => bySeat[seat]);
  const rules = { ...game.rules, ...settings.rules };
  const rounds = game.rounds.map((round) => ({
    ...round,
    bids: moved(round.bids),
    tricks: round.tricks && moved(round.tricks),
    zero: round.zero?.map((seat) => from.indexOf(seat)),
    // Rounds played while the bids could add up still stand.
    waived: rules.last_bid_rule && bidsAddUp(round),
  }));
  const first_bidder = (first + from.length - (position(game).played % from.length)) % from.length;
  return { ...game, players: moved(game.players), ...settings, rules, rounds, first_bidder };
}

/** Why the rounds played cannot stand under a game's settings, if they cannot. @param {Game} game */
export function misfit(game) {
  const plan = schedule(game);
  if (game.rounds.some(({ cards }, index) => cards !== plan[index])) return "rounds";
  const lastChance = game.rules.play_for_zero ? firstHalf(plan.length) : 0;
  return game.rounds.slice(lastChance).some(({ zero }) => zero?.length) ? "zero" : null;
}

/** The same table again, with the first bidder moved on. @param {Game} game @param {string} date @returns {Game} */
export const rematchOf = (game, date) => ({
  ...game,
  first_bidder: (game.first_bidder + 1) % game.players.length,
  rounds: [],
  ended: false,
  date,
});
