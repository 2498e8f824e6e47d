/** The twin of `scorekeeper.rules`. A test holds the two equal on seeded games. */

export const MOST_CARDS = 8;
const HIT_POINTS = 5;

/** @param {Entries} entries */
export const sum = (entries) => entries.reduce((/** @type {number} */ all, n) => all + (n ?? 0), 0);

/** @param {Round} round */
export const isScored = (round) => !!round.tricks && !round.tricks.includes(null);

/** @param {Round} round */
export const bidsAddUp = ({ bids, cards }) => !bids.includes(null) && sum(bids) === cards;

/** @param {number} rounds */
export const firstHalf = (rounds) => rounds >> 1;

/** @param {{players: unknown[], variant: string, rules: Rules}} game */
export function schedule({ players, variant, rules }) {
  const block = rules.length === "short" ? 1 : players.length;
  /** @type {number[]} */
  const out = [...Array(block).fill(1), 2, 3, 4, 5, 6, 7, ...Array(block).fill(MOST_CARDS)];
  if (variant === "8-first") out.reverse();
  return [...out, ...out.slice(0, -block).reverse()];
}

/** The seats in bidding order. @param {Game} game @param {number} number */
export const order = ({ players, first_bidder }, number) =>
  players.map((_, place) => (first_bidder + number - 1 + place) % players.length);

/** @param {Game} game @param {number} number */
export const dealer = (game, number) =>
  game.fixed_dealer ?? order(game, number)[game.players.length - 1];

/** @param {number} bid @param {number} tricks @param {Rules} rules */
export function roundPoints(bid, tricks, rules) {
  let amount = bid === tricks ? bid : Math.abs(bid - tricks);
  if (rules.points === "triangular") amount = (amount * (amount + 1)) / 2;
  return bid === tricks ? HIT_POINTS + amount : -amount;
}

/**
 * The streak after a round, and the award that the round brings.
 * @param {number} streak @param {boolean} hit @param {number} cards @param {Rules} rules
 */
export function nextStreak(streak, hit, cards, rules) {
  if (cards === 1 && rules.one_card_rounds !== "count") {
    return [rules.one_card_rounds === "skip" ? streak : 0, 0];
  }
  const next = hit ? Math.max(streak, 0) + 1 : Math.min(streak, 0) - 1;
  if (Math.abs(next) < rules.streak_length) return [next, 0];
  return [0, hit ? rules.streak_bonus : 0 - rules.streak_penalty];
}

/** Work a thing out once for each game. @template T @param {(game: Game) => T} work @returns {(game: Game) => T} */
export function remembered(work) {
  const known = new WeakMap();
  return (game) => known.get(game) ?? known.set(game, work(game)).get(game);
}

export const score = remembered(scoreOf);

/** @param {Game} game @returns {Result} */
function scoreOf(game) {
  const { players, rules } = game;
  const streaks = players.map(() => 0);
  let totals = [...streaks];
  const rounds = game.rounds.filter(isScored).map(({ cards, bids, tricks = [] }) => {
    const points = bids.map((bid, seat) => roundPoints(bid ?? 0, tricks[seat] ?? 0, rules));
    const awards = points.map((gained, seat) => {
      const [streak, award] = nextStreak(streaks[seat], gained >= 0, cards, rules);
      streaks[seat] = streak;
      return award;
    });
    totals = totals.map((total, seat) => total + points[seat] + awards[seat]);
    return { cards, points, awards, totals };
  });
  const playedOut = rounds.length === schedule(game).length;
  const finished = playedOut || !!game.ended;
  const announced = game.rounds.flatMap((round) => round.zero ?? []).sort();
  const merits = totals.map((total, seat) =>
    playedOut && total === 0 && announced.includes(seat) ? Infinity : total,
  );
  const places = merits.map((merit) => 1 + merits.filter((other) => other > merit).length);
  return {
    players,
    totals,
    places,
    finished,
    winners: [...places.keys()].filter((seat) => finished && rounds.length && places[seat] === 1),
    rounds,
    streaks,
    playing_for_zero: announced,
    won_by_zero: merits.includes(Infinity),
  };
}

/** The seats, best first. @param {Game} game */
export function standings(game) {
  const { places } = score(game);
  return [...places.keys()].sort((a, b) => places[a] - places[b]);
}
