/** Starting a game: from the form, as a rematch, as a copy, or from a checked sheet. */

import { score } from "../game/rules.js";
import { canonical } from "../game/text.js";
import { exchange, newKey } from "./exchange.js";
import { fresh } from "./record.js";
import { ROOT, worksOffline } from "./site.js";
import { change, isDurable } from "./store.js";

/** The day at the table, in the phone's own time zone. */
export function today() {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {Game} game @returns {Game} */
export const rematchOf = (game) => ({
  ...game,
  first_bidder: (game.first_bidder + 1) % game.players.length,
  rounds: [],
  ended: false,
  date: today(),
});

/**
 * Open a new game, or return the reason why not: null if the server is out of reach.
 *
 * The key stays with this entry of the browser's history, so a second tap, or Back and Start
 * again, opens the same game until that game is over.
 * @param {Game} game
 */
export async function startGame(game) {
  const text = canonical(game);
  if (history.state?.text !== text) history.replaceState({ text, key: newKey() }, "");
  const { key } = history.state;
  const record = await change(key, (found) => found ?? fresh(key, text, null));
  if (record && record.text !== text && score(JSON.parse(record.text)).finished) {
    history.replaceState(null, "");
    return startGame(game);
  }
  const link = await exchange(key);
  if (link.state === "ok" || (link.state === "away" && worksOffline() && isDurable(key))) {
    location.assign(`${ROOT}games/${key}`);
    return "";
  }
  await change(key, (found) => (found?.text === text && !found.confirmed ? undefined : found));
  if (link.state !== "away") history.replaceState(null, "");
  return link.message ?? null;
}
