/** The lines above and below the tiles: the round, whose turn it is, and how the bids stand. */

import { MOST_CARDS, score, sum } from "../../game/rules.js";
import { forbiddenBid, position } from "./turn.js";
import { $, find, write } from "../../ui/dom.js";
import { listed, number, say } from "../../ui/words.js";
import { shortName, showsRecap } from "./tiles.js";

const TOAST_MS = 6000;
let toastTimer = 0;
let drawn = "";

/** Say something for a moment, or until the next tap. @param {string} text */
export function toast(text) {
  write($("toast"), text);
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(toast, TOAST_MS, "");
}

/** The totals that a change has moved. `from` lists the seats before it. @param {Game} before @param {Game} after */
export function movedTotals(before, after, from = [...after.players.keys()]) {
  const [was, now] = [score(before).totals, score(after).totals];
  const moved = after.players.flatMap((name, seat) =>
    was[from[seat]] === now[seat]
      ? []
      : `${name} ${number(was[from[seat]])} → ${number(now[seat])}`,
  );
  return moved.join(", ");
}

/** @param {Game} game */
export function showRound(game) {
  const { plan, played, round, over } = position(game);
  const state = `${plan} ${played} ${over} ${game.rules.forehead} ${game.title}`;
  if (state === drawn) return;
  drawn = state;
  const progress = { round: played + (over ? 0 : 1), count: plan.length };
  write($("cards"), over ? say("over") : say("cards", { n: round.cards }));
  write($("count"), `${progress.round}/${progress.count}`);
  const special =
    round.cards === MOST_CARDS ? "noTrump" : round.cards === 1 && game.rules.forehead && "forehead";
  write($("special"), special && !over ? say(special) : "");
  document.title = `${say("roundOf", progress)} · ${game.title || "Whist"}`;

  const climb = find(document, "[data-climb]", SVGElement);
  const bars = plan.map((cards, index) => `M${index} 10h.72v-${cards + 2}h-.72z`);
  climb.setAttribute("viewBox", `0 0 ${plan.length} 10`);
  const parts = [bars, bars.slice(0, played), over ? [] : [bars[played]]];
  for (const [index, path] of parts.entries())
    climb.children[index].setAttribute("d", path.join(""));
}

/** @param {Game} game @param {number[]} filled */
function bidsSoFar(game, filled) {
  const { round, phase } = position(game);
  if (showsRecap(game)) return say(filled.length ? "recapFilled" : "recap");
  const beyond = sum(round.bids) - round.cards;
  const balance = beyond
    ? say(beyond > 0 ? "overBy" : "underBy", { n: Math.abs(beyond) })
    : say("even");
  const stand = say("bidSum", { sum: sum(round.bids), cards: round.cards });
  return phase === "tricks" || sum(round.bids) ? `${stand} · ${balance}` : stand;
}

/**
 * @param {Game} game @param {Result} result @param {number[]} filled
 * @param {{seat: number | null, mending: boolean, watching: boolean}} asking
 */
export function showTurn(game, result, filled, { seat, mending, watching }) {
  const { round, over, phase } = position(game);
  let hint = bidsSoFar(game, filled);
  let prompt;
  if (over) {
    const names = listed(result.winners.map((winner) => shortName(winner)));
    prompt = say(result.winners.length > 1 ? "win" : "wins", { name: names, names });
    const points = say("points", { n: result.totals[result.winners[0]] });
    hint = result.won_by_zero ? say("byZero") : game.ended ? say("ended") : points;
  } else if (seat === null) {
    prompt = say(watching ? "playing" : mending ? "whoseBid" : "whoTook");
  } else if (phase === "tricks" && !mending) {
    prompt = say("took", { name: shortName(seat) });
  } else {
    const facts = { name: shortName(seat), bid: forbiddenBid(game, seat), cards: round.cards };
    prompt = say(
      facts.bid !== null ? "bidsNot" : round.bids[seat] === null ? "bids" : "newBid",
      facts,
    );
    if (facts.bid !== null) hint = say("forbidden", { ...facts, sum: round.cards - facts.bid });
  }
  write($("prompt"), prompt);
  write($("hint"), hint);
}
