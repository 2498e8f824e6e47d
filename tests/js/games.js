/** Games for the scripts' tests. */

import { execFileSync } from "node:child_process";
import { env } from "node:process";

import { declare, withDefaults } from "../../scorekeeper/static/js/game/house.js";

const ASK = "import json, scorekeeper.i18n.house as h; print(json.dumps(h.declarations()))";
declare(JSON.parse(execFileSync(env.PYTHON ?? "python3", ["-c", ASK])));
export const RULES = withDefaults();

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
