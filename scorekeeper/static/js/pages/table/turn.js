/** Whose turn it is, and what each entry does to a game. Nothing here touches the page. */

import { bidsAddUp, firstHalf, isScored, order, schedule, sum } from "../../game/rules.js";

/** @type {WeakMap<Game, ReturnType<typeof locate>>} */
const positions = new WeakMap();

/** Where a game stands. `round` is the one being played, even if nothing is entered in it. @param {Game} game */
export function position(game) {
  const found = positions.get(game) ?? locate(game);
  positions.set(game, found);
  return found;
}

/** @param {Game} game */
function locate(game) {
  const plan = schedule(game);
  const played = game.rounds.filter(isScored).length;
  const empty = game.players.map(() => null);
  /** @type {Round & {tricks: Entries}} */
  const round = {
    cards: plan[played],
    bids: empty,
    ...(played < game.rounds.length && game.rounds[played]),
    tricks: game.rounds[played]?.tricks ?? empty,
  };
  const seats = order(game, played + 1);
  const over = !!game.ended || played === plan.length;
  /** @type {"bids" | "tricks"} */
  const phase = round.bids.includes(null) ? "bids" : "tricks";
  const turn = seats.find((seat) => round[phase][seat] === null) ?? seats[0];
  return { plan, played, round, seats, over, phase, turn, last: seats[seats.length - 1] };
}

/** @param {Entries} entries @param {number} seat @param {number | null} value */
export const withEntry = (entries, seat, value) =>
  entries.map((old, each) => (each === seat ? value : old));

/** Put the round being played into a game. An empty one is not listed. @param {Game} game @param {Round} round */
function withRound(game, round) {
  const isEmpty = round.bids.every((bid) => bid === null) && !round.zero?.length;
  return { ...game, rounds: [...game.rounds.filter(isScored), ...(isEmpty ? [] : [round])] };
}

/** The bid that a seat may not make. Only the last bidder has one. @param {Game} game @param {number} seat */
export function forbiddenBid(game, seat) {
  const { round, last } = position(game);
  const others = withEntry(round.bids, seat, 0);
  const left = round.cards - sum(others);
  return game.rules.last_bid_rule && seat === last && !others.includes(null) && left >= 0
    ? left
    : null;
}

/** Whether a seat can have taken so many. @param {Game} game @param {number} seat @param {number} count */
export function canHaveTaken(game, seat, count) {
  const { round } = position(game);
  const tricks = withEntry(round.tricks, seat, count);
  return tricks.includes(null) ? sum(tricks) <= round.cards : sum(tricks) === round.cards;
}

/**
 * Enter or mend a bid. If that makes the forbidden sum, the last bidder bids again.
 * @param {Game} game @param {number} seat @param {number} bid
 */
export function enterBid(game, seat, bid) {
  const { round, last } = position(game);
  /** @type {Round} */
  let next = { ...round, bids: withEntry(round.bids, seat, bid), waived: false };
  if (game.rules.last_bid_rule && bidsAddUp(next)) {
    next = { ...next, bids: withEntry(next.bids, last, null), tricks: undefined };
  }
  return withRound(game, next);
}

/**
 * Enter tricks. The last count, and zeros once all tricks are taken, fill themselves in.
 * @param {Game} game @param {number} seat @param {number} count @returns {{game: Game, filled: number[]}}
 */
export function enterTricks(game, seat, count) {
  const { round, seats } = position(game);
  // Whoever took every trick, nobody else took one.
  const others = count === round.cards ? round.tricks.map((n) => (n ? null : n)) : round.tricks;
  const tricks = withEntry(others, seat, count);
  const left = round.cards - sum(tricks);
  const filled = wouldFill(tricks, round.cards)
    ? seats.filter((each) => tricks[each] === null)
    : [];
  for (const each of filled) tricks[each] = left;
  return { game: withRound(game, { ...round, tricks }), filled };
}

/** @param {Entries} tricks @param {number} cards */
const wouldFill = (tricks, cards) =>
  sum(tricks) === cards || tricks.filter((n) => n === null).length === 1;

/** Take back the latest entry, with whatever filled itself in after it. @param {Game} game @returns {Game} */
export function stepBack(game) {
  if (game.ended) return { ...game, ended: false };
  const latest = game.rounds.at(-1);
  if (!latest) return game;
  const earlier = { ...game, rounds: game.rounds.slice(0, -1) };
  const backwards = order(game, game.rounds.length).reverse();
  const entered = (/** @type {Entries} */ entries) =>
    backwards.filter((seat) => entries[seat] !== null);
  let tricks = latest.tricks ?? latest.bids.map(() => null);
  if (entered(tricks).length) {
    do tricks = withEntry(tricks, entered(tricks)[0], null);
    while (entered(tricks).length && (latest.cards === 1 || wouldFill(tricks, latest.cards)));
    return withRound(earlier, { ...latest, tricks, inferred: false });
  }
  const [seat] = entered(latest.bids);
  if (seat === undefined) return withRound(earlier, { ...latest, zero: latest.zero?.slice(0, -1) });
  return withRound(earlier, { ...latest, bids: withEntry(latest.bids, seat, null), waived: false });
}

/** Clear the round after a misdeal. Its announcements stand. @param {Game} game */
export function redo(game) {
  const { cards, bids, zero } = position(game).round;
  return withRound(game, { cards, bids: bids.map(() => null), zero });
}

/** @param {Game} game */
export function mayAnnounce(game) {
  const { played, plan, over } = position(game);
  return game.rules.play_for_zero && !over && played < firstHalf(plan.length);
}

/** Announce playing for zero, or take back an announcement of this round. @param {Game} game @param {number} seat */
export function toggleZero(game, seat) {
  const { round } = position(game);
  const zero = round.zero ?? [];
  const others = zero.filter((each) => each !== seat);
  return withRound(game, { ...round, zero: zero.includes(seat) ? others : [...zero, seat] });
}

/** Seat the players anew, each with their scores. `from` lists the old seats. @param {Game} game @param {number[]} from @returns {Game} */
export function reseat(game, from) {
  /** @type {<T>(bySeat: T[]) => T[]} */
  const moved = (bySeat) => from.map((seat) => bySeat[seat]);
  const rounds = game.rounds.map((round) => ({
    ...round,
    bids: moved(round.bids),
    tricks: round.tricks && moved(round.tricks),
    zero: round.zero?.map((seat) => from.indexOf(seat)),
  }));
  return { ...game, players: moved(game.players), rounds };
}
