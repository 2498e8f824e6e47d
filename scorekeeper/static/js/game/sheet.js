/** The rows of a score sheet: the twin of `scorekeeper.rules.sheet`. */

import { bidsAddUp, firstHalf, MOST_CARDS, order, schedule, score } from "./rules.js";

/** @param {number} cards */
const block = (cards) => (cards === 1 || cards === MOST_CARDS ? cards : 0);

/** @param {Game} game @returns {SheetRow[]} */
export function sheetRows(game) {
  const plan = schedule(game);
  const { rounds } = score(game);
  return plan.map((cards, index) => {
    const [round, scored] = [game.rounds.at(index), rounds.at(index)];
    return {
      number: index + 1,
      cards,
      first_bidder: order(game, index + 1)[0],
      starts_block: index > 0 && block(cards) !== block(plan[index - 1]),
      ends_first_half: game.rules.play_for_zero && index + 1 === firstHalf(plan.length),
      cells: game.players.map((_, seat) => ({
        bid: round?.bids[seat] ?? null,
        tricks: round?.tricks?.[seat] ?? null,
        total: scored?.totals[seat] ?? null,
        award: scored?.awards[seat] ?? 0,
        announces_zero: !!round?.zero?.includes(seat),
      })),
      waived: !!round?.waived && bidsAddUp(round),
      inferred: !!round?.inferred,
    };
  });
}
