/** Home: send the games that this browser has not sent, and list what is still only here. */

import { score } from "../../game/rules.js";
import { gameOf } from "../../game/text.js";
import { exchange } from "../../sync/exchange.js";
import { isUnsent, versions } from "../../sync/record.js";
import { ROOT, worksOffline } from "../../sync/site.js";
import { change, everyRecord } from "../../sync/store.js";
import { $, find, make } from "../../ui/dom.js";
import { progressWords } from "../../ui/scores.js";
import { say } from "../../ui/words.js";
import "../../ui/page.js";

const KEEP_MS = 30 * 86_400_000;
const RETRY_MS = 4000;
const section = $("local");
const listsAll = section.dataset.local === "all";

/** @param {GameRecord} record */
const isOnlyHere = (record) => isUnsent(record) || !!versions(record);

/** @param {GameRecord} record */
function item({ key, text }) {
  /** @type {Game} */
  const game = gameOf(text);
  const { finished } = score(game);
  const title = make("b", { dir: "auto" }, game.title || game.players.join(", "));
  const about = make("span", {}, finished ? say("Game over") : progressWords(game));
  return make("li", {}, make("a", { href: `${ROOT}games/${key}` }, title, about));
}

async function list() {
  const games = (await everyRecord()).sort((a, b) => b.touched - a.touched);
  const shown = games.filter((record) => isOnlyHere(record) || (listsAll && worksOffline()));
  find(section, "ul", HTMLElement).replaceChildren(...shown.map(item));
  section.hidden = !shown.length;
  return games;
}

async function catchUp() {
  let again = false;
  for (const record of await list()) {
    if (isUnsent(record) && !record.conflict) {
      const { state } = await exchange(record.key);
      again ||= state === "ok" || state === "away";
    } else if (Date.now() - record.touched > KEEP_MS) {
      await change(record.key, (now) => (now && isOnlyHere(now) ? now : undefined));
    }
  }
  if (again) setTimeout(catchUp, RETRY_MS);
}

catchUp();
