/** Whose turn it is, and what each entry does to a game. Nothing here touches the page. */

import { bidsAddUp, firstHalf, isScored, order, remembered, schedule, sum } from "./rules.js";

/** Where a game stands. `round` is the one being played, even if nothing is entered in it. */
export const position = remembered(locate);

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

/** What the tricks would make with a seat's count, if that cannot be right. @param {Game} game @param {number} seat @param {number} count */
export function wrongSum(game, seat, count) {
  const { round } = position(game);
  const tricks = withEntry(round.tricks, seat, count);
  const taken = sum(tricks);
  return taken > round.cards || (taken < round.cards && !tricks.includes(null)) ? taken : null;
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

/** @param {Game} game @param {number} seat @param {number} count */
export function enterTricks(game, seat, count) {
  const { round } = position(game);
  return withRound(game, { ...round, tricks: withEntry(round.tricks, seat, count) });
}

/** Score a one-card round. @param {Game} game @param {number} seat */
export function enterTaker(game, seat) {
  const { round } = position(game);
  return withRound(game, { ...round, tricks: round.bids.map((_, each) => +(each === seat)) });
}

/** Take back the latest entry. @param {Game} game @returns {Game} */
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
    while (entered(tricks).length && latest.cards === 1);
    return withRound(earlier, { ...latest, tricks, inferred: false });
  }
  const [seat] = entered(latest.bids);
  if (seat === undefined) return withRound(earlier, { ...latest, zero: latest.zero?.slice(0, -1) });
  return withRound(earlier, { ...latest, bids: withEntry(latest.bids, seat, null), waived: false });
}

/** Clear the round after a misdeal. Its announcements stand. @param {Game} game */
export function redeal(game) {
  const { cards, bids, zero } = position(game).round;
  return withRound(game, { cards, bids: bids.map(() => null), zero });
}

/** @param {Game} game */
export function mayAnnounce(game) {
  const { played, plan, over } = position(game);
  return game.rules.play_for_zero && !over && played < firstHalf(plan.length);
}

/** Announce playing for zero, or withdraw an announcement of any round. @param {Game} game @param {number} seat @returns {Game} */
export function toggleZero(game, seat) {
  const { round, played } = position(game);
  if (!game.rounds.some(({ zero }) => zero?.includes(seat))) {
    return withRound(game, { ...round, zero: [...(round.zero ?? []), seat] });
  }
  const rounds = game.rounds.map((each) => ({
    ...each,
    zero: each.zero?.filter((n) => n !== seat),
  }));
  const next = { ...game, rounds };
  return rounds[played] ? withRound(next, rounds[played]) : next;
}

/** Whether the last round is still on show: it is, until the next bid. @param {Game} game */
export function showsRecap(game) {
  const { played, round, over } = position(game);
  return played > 0 && (over || round.bids.every((bid) => bid === null));
}
