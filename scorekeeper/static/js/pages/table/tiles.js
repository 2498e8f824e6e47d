/** One tile for each player. */

import { dealer } from "../../game/rules.js";
import { position } from "./turn.js";
import { $, find, flag, fromTemplate, make, write } from "../../ui/dom.js";
import { fitNames } from "../../ui/paper.js";
import { number, say, signed, tone } from "../../ui/words.js";

const box = $("tiles");
let fitted = "";
/** @type {string[]} */
const drawn = [];
/** @type {string[]} */
let shortNames = [];
addEventListener("resize", () => (fitted = ""));

/** @param {number} seat */
export const shortName = (seat) => shortNames[seat];

/** @param {Element} tile @param {string} name */
const part = (tile, name) => find(tile, `.${name}`, HTMLElement);

/** @param {number} streak */
export const streakWords = (streak) =>
  streak && say(streak > 0 ? "hits" : "misses", { n: Math.abs(streak) });

/** @param {number} award */
export const awardWords = (award) =>
  award && say(award > 0 ? "bonus" : "penalty", { n: signed(award) });

/** Whether the last round is still on show: it is, until the next bid. @param {Game} game */
export function showsRecap(game) {
  const { played, round, over } = position(game);
  return played > 0 && (over || round.bids.every((bid) => bid === null));
}

/** @param {string[]} players @param {(seat: number) => void} onTap */
function layOut(players, onTap) {
  while (box.children.length > players.length) box.lastElementChild?.remove();
  drawn.length = box.children.length;
  for (let seat = box.children.length; seat < players.length; seat++) {
    box.append(Object.assign(fromTemplate("tile"), { onclick: () => onTap(seat) }));
  }
  const wanted = JSON.stringify(players);
  if (wanted !== fitted) shortNames = fitNames(players, part(box.children[0], "name"));
  fitted = wanted;
}

/**
 * @param {Game} game @param {Result} result @param {number[]} filled
 * @param {{seat: number | null, bidding: boolean}} asking @param {(seat: number) => void} onTap
 */
export function showTiles(game, result, filled, { seat: active, bidding }, onTap) {
  layOut(game.players, onTap);
  const { played, round, over } = position(game);
  const recap = showsRecap(game);
  const { rules } = game;
  for (const [seat, tile] of [...box.children].entries()) {
    const total = result.totals[seat];
    const streak = over ? 0 : result.streaks[seat];
    const { bids, tricks = [] } = recap ? game.rounds[played - 1] : round;
    const [bid, took] = [bids[seat], tricks[seat]];
    const points = recap ? result.rounds[played - 1].points[seat] : 0;
    const award = recap ? result.rounds[played - 1].awards[seat] : 0;
    const isFilled = recap && filled.includes(seat);
    const deals = !over && dealer(game, played + 1) === seat;
    const forZero = result.playing_for_zero.includes(seat);
    const toZero = forZero && say("toZero", { n: signed(0 - total) });

    // Most taps change two tiles, and redrawing all six would show on a slow phone.
    const isCurrent = seat === active || result.winners.includes(seat);
    const looks = [
      fitted,
      shortNames[seat],
      played,
      over,
      isCurrent && [bidding],
      recap,
      bid,
      took,
      isFilled,
    ];
    const state = JSON.stringify([
      looks,
      points,
      award,
      total,
      result.places[seat],
      streak,
      deals,
      forZero,
      rules,
    ]);
    if (drawn[seat] === state) continue;
    drawn[seat] = state;

    flag(tile, "current", isCurrent);
    write(part(tile, "name"), shortNames[seat]);
    const figure = part(tile, "figure").children[0];
    const called = bid === null ? (seat === active ? "?" : "") : `${bid}`;
    const isFinal = over && recap;
    write(figure, isFinal ? `${result.places[seat]}.` : recap ? signed(points) : called);
    figure.className = isFinal ? "final" : recap ? tone(points) : bid === null ? "ask" : "";

    const tookWords =
      (took !== null || (seat === active && !bidding)) && say("tookCount", { n: took ?? "?" });
    const outcome = `${bid} → ${isFilled ? `(${took})` : took}`;
    const detail = isFinal ? `${outcome}: ${signed(points)}` : recap ? outcome : tookWords || "";
    const line = part(tile, "detail");
    if (line.textContent !== detail + (award ? signed(award) : "")) {
      line.replaceChildren(
        detail,
        award ? make("b", { className: tone(award) }, signed(award)) : "",
      );
    }
    part(tile, "tags").replaceChildren(
      deals ? make("span", { className: "dealer" }, say("deals")) : "",
      toZero ? make("span", {}, over ? say("playsForZero") : toZero) : "",
    );

    write(part(tile, "place"), played && !over ? `${result.places[seat]}.` : "");
    const run = part(tile, "streak");
    const isNear =
      Math.abs(streak) === rules.streak_length - 1 &&
      (streak > 0 ? rules.streak_bonus : rules.streak_penalty);
    run.hidden = !streak;
    run.className = `streak ${tone(streak)}${isNear ? " near" : ""}`;
    write(run.children[2], `${Math.abs(streak)}`);
    write(part(tile, "sum"), number(total));

    tile.ariaLabel = [
      game.players[seat],
      bid !== null && say("bidCount", { n: bid }),
      tookWords,
      isFilled && say("filled"),
      recap && signed(points),
      awardWords(award),
      say("total", { n: total }),
      played && say("place", { n: result.places[seat] }),
      streakWords(streak),
      deals && say("deals"),
      forZero && `${say("playsForZero")}, ${toZero}`,
    ]
      .filter(Boolean)
      .join(", ");
  }
}
