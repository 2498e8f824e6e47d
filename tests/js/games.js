/** Games for the scripts' tests. */

export const RULES = {
  streak_length: 5,
  streak_bonus: 10,
  streak_penalty: 10,
  one_card_rounds: "skip",
  points: "standard",
  length: "full",
  last_bid_rule: true,
  forehead: false,
  play_for_zero: false,
};

/** Three players, starting with rounds of 8. Each round is its bids, and perhaps its tricks. */
export const eights = (rounds = [], rules = {}) => ({
  players: ["Ana", "Dan", "Ioana"],
  variant: "8-first",
  first_bidder: 0,
  rules: { ...RULES, ...rules },
  rounds: rounds.map(([bids, tricks]) => ({ cards: 8, bids, tricks })),
});

/** Run actions through a page's `update`. Each is its type, or its type and its arguments. */
export const acting =
  (update) =>
  (state, ...actions) =>
    actions.reduce((now, action) => {
      const [type, ...args] = Array.isArray(action) ? action : [action];
      return update(now, { type, args });
    }, state);
