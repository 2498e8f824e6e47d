/** Whether a game from outside is one that Python would accept: the twin of its `Game`. */

import { DECLARED } from "./house.js";
import { clean, CONTROLS, nameProblem } from "./names.js";
import { bidsAddUp, isScored, schedule, sum } from "./rules.js";
import { misfit } from "./settings.js";

const TITLE_LENGTH = 80;
const FIELDS = "format players variant first_bidder rules rounds title date fixed_dealer ended";
const ROUND_FIELDS = "cards bids tricks zero waived inferred";

/** @param {any} value @param {number} least @param {number} most */
const within = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

/** @param {object} fields @param {string} known */
const holdsOnly = (fields, known) =>
  Object.keys(fields).every((name) => known.split(" ").includes(name));

/** @param {unknown[]} values */
const areFlags = (...values) => values.every((value) => typeof (value ?? false) === "boolean");

/** @param {string} text @param {number} most */
const isText = (text, most) =>
  text === clean(text) && !CONTROLS.test(text) && [...text].length <= most;

/** @param {unknown} text */
export const isDate = (text) =>
  typeof text === "string" &&
  /^(?!0000)\d{4}-\d\d-\d\d$/.test(text) &&
  new Date(text).toJSON()?.slice(0, 10) === text;

/** @param {string} key @param {any} value */
function isRule(key, value) {
  const { range, words, default: usual } = DECLARED[key];
  return (
    typeof value === typeof usual &&
    (range ? within(value, ...range) : Object.keys(words).includes(`${value}`))
  );
}

/** @param {Game} game @param {Round} round @param {number} index */
function isRound(game, round, index) {
  const { cards, bids, tricks = bids.map(() => null), zero = [] } = round;
  const seats = game.players.length;
  const fits = (/** @type {Entries} */ entries) =>
    entries.length === seats && entries.every((n) => n === null || within(n, 0, cards));
  return (
    holdsOnly(round, ROUND_FIELDS) &&
    areFlags(round.waived, round.inferred) &&
    cards === (schedule(game)[index] ?? NaN) &&
    fits(bids) &&
    fits(tricks) &&
    !(game.rules.last_bid_rule && bidsAddUp(round) && !round.waived) &&
    !(bids.includes(null) && tricks.some((n) => n !== null)) &&
    (isScored(round)
      ? sum(tricks) === cards
      : sum(tricks) <= cards && index === game.rounds.length - 1) &&
    zero.every((seat) => within(seat, 0, seats - 1))
  );
}

/** @param {Game} game */
export function isLegal(game) {
  try {
    const { players, rounds } = game;
    const announced = rounds.flatMap((round) => round.zero ?? []);
    return (
      holdsOnly(game, FIELDS) &&
      within(players.length, 3, 6) &&
      players.every((name) => name === clean(name)) &&
      !nameProblem(players) &&
      ["1-first", "8-first"].includes(game.variant) &&
      [game.first_bidder, game.fixed_dealer ?? 0].every((seat) =>
        within(seat, 0, players.length - 1),
      ) &&
      Object.keys({ ...DECLARED, ...game.rules }).every((key) =>
        isRule(key, /** @type {any} */ (game.rules)[key]),
      ) &&
      isText(game.title ?? "", TITLE_LENGTH) &&
      isDate(game.date ?? "2000-01-01") &&
      areFlags(game.ended) &&
      rounds.every((round, index) => isRound(game, round, index)) &&
      new Set(announced).size === announced.length &&
      !misfit(game)
    );
  } catch {
    // Something of the wrong kind stands where a list, a name or a rule should be.
    return false;
  }
}

/** A game's id tells it from others, and opens nothing. @param {unknown} id */
export const isId = (id) => typeof id === "string" && /^[\w-]{1,40}$/.test(id);
