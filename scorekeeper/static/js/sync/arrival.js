/** What becomes of a record when its game arrives again, by link or in a file. */

import { dropsEntries } from "../game/changes.js";
import { isScored, score } from "../game/rules.js";
import { canonical, gameOf } from "../game/text.js";

/** Whether `later` is `game` played on, with nothing else changed. @param {Game} game @param {Game} later */
function goesOn(game, later) {
  const frame = (/** @type {Game} */ each, /** @type {number} */ count) =>
    canonical({ ...each, ended: false, rounds: each.rounds.slice(0, count) });
  const { length } = game.rounds.filter(isScored);
  const keepsZero = score(game).playing_for_zero.every((seat) =>
    score(later).playing_for_zero.includes(seat),
  );
  const isResumed = game.ended && !later.ended && !dropsEntries(later, game);
  return (
    frame(game, length) === frame(later, length) &&
    !dropsEntries(game, later) &&
    keepsZero &&
    !isResumed
  );
}

/**
 * A state that goes on from ours replaces it. So does a newer one, if nothing was entered here
 * since the game last came. Any other difference goes to the keeper.
 * @param {GameRecord} record @param {Parcel} parcel
 * @returns {"same" | "older" | "later" | "differs"}
 */
export function compared({ text, received }, { game, at }) {
  if (canonical(game) === text) return "same";
  if (canonical(game) === received?.text) return "older";
  if (at && received?.at && received.text === text) return at >= received.at ? "later" : "older";
  if (goesOn(gameOf(text), game)) return "later";
  return goesOn(game, gameOf(text)) ? "older" : "differs";
}

/** @param {GameRecord} record @param {Parcel} parcel @returns {GameRecord} */
export function arrived(record, parcel) {
  const text = canonical(parcel.game);
  const next = { ...record, received: { text, at: parcel.at } };
  const outcome = compared(record, parcel);
  if (outcome === "differs") return { ...next, alternatives: [...record.alternatives, text] };
  if (outcome !== "later") return record;
  const setAside = goesOn(gameOf(record.text), parcel.game) ? record.setAside : record.text;
  return { ...next, text, undo: [], redo: [], setAside };
}
