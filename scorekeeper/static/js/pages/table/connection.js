/** Say how the link to the server stands, and keep the keeper from losing the page meanwhile. */

import { score } from "../../game/rules.js";
import { position } from "./turn.js";
import { isUnsent } from "../../sync/record.js";
import { ROOT, worksOffline } from "../../sync/site.js";
import { isDurable } from "../../sync/store.js";
import { $, $$, dialog, find, write } from "../../ui/dom.js";
import { number, say } from "../../ui/words.js";
import { streakWords } from "./tiles.js";

const box = dialog("totals");

/** What a pen needs to go on from here. @param {Game} game */
function totalsText(game) {
  const { totals, streaks, playing_for_zero } = score(game);
  const { plan, played, round, over } = position(game);
  const now = `${say("roundOf", { round: played + 1, count: plan.length })}, ${say("cards", { n: round.cards })}`;
  const lines = game.players.map((name, seat) => {
    const bid = round.bids[seat] !== null && say("bidCount", { n: round.bids[seat] });
    const zero = playing_for_zero.includes(seat) && say("playsForZero");
    return [`${name}: ${number(totals[seat])}`, streakWords(streaks[seat]), zero, bid]
      .filter(Boolean)
      .join(", ");
  });
  return [over ? say("over") : now, ...lines].join("\n");
}

/** @param {import("./main.js").Table} table */
export function watchConnection(table) {
  const { session, key } = table;
  let lastState = "";
  const isAway = () => session.link().state === "away";
  const isFragile = () => !worksOffline() || !isDurable(key);
  const hasUnsent = () => [session.view()].some((record) => record && isUnsent(record));

  function show() {
    const { state, message } = session.link();
    const trouble = `${hasUnsent() ? "unsent" : "away"}${isFragile() ? "Fragile" : ""}`;
    $("notice").hidden = state === "ok";
    if (state !== "ok") write($("notice"), say(isAway() ? trouble : "notSaved"));
    // A game that was deleted, or whose link was replaced, must not look playable.
    if (state === "refused" && lastState !== state) box.showModal();
    lastState = state;
    if (!box.open) return;
    write($("why", box), message ?? "");
    $("away").hidden = !isAway() || table.watching;
    $("fragile").hidden = !isAway() || !isFragile();
    $("recreate").hidden = state !== "missing" || table.watching;
    $("take-over", box).hidden = state !== "refused";
    write(find(box, "textarea", HTMLElement), totalsText(table.game));
  }

  function open() {
    box.showModal();
    show();
  }

  for (const link of $$("link"))
    link.setAttribute("href", `${ROOT}games/${key}${link.dataset.link}`);
  for (const link of [...$$("link"), ...$$("online"), $("home")]) {
    // The server makes these pages from what it has, so it must have everything first.
    link.onclick = async (event) => {
      event.preventDefault();
      if (link.ariaDisabled) return;
      const isHome = link === $("home");
      if (!isAway()) await session.sync();
      if (session.link().state === "ok" || (isHome && !(isAway() && isFragile()))) {
        location.assign(link.getAttribute("href") ?? "");
      } else open();
    };
  }
  $("notice").onclick = $("open-totals").onclick = open;
  $("recreate").onclick = () => {
    box.close();
    session.recreate();
  };
  addEventListener("beforeunload", (event) => {
    if (isAway() && isFragile() && !table.watching) event.preventDefault();
  });
  return show;
}
