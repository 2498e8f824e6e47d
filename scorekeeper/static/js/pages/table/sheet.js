/** The paper-style sheet. */

import { bidsAddUp, firstHalf, MOST_CARDS, score } from "../../game/rules.js";
import { position } from "./turn.js";
import { make } from "../../ui/dom.js";
import { drawPaper } from "../../ui/paper.js";
import { number, say, signed, tone } from "../../ui/words.js";
import { awardWords } from "./tiles.js";

/** @param {number} cards */
const block = (cards) => (cards === 1 || cards === MOST_CARDS ? cards : 0);

/**
 * @param {string} name @param {Round | undefined} round @param {ScoredRound | undefined} scored
 * @param {number} seat @param {() => void} onTap
 */
function cell(name, round, scored, seat, onTap) {
  const [bid, took] = [round?.bids[seat], round?.tricks?.[seat]];
  const award = scored?.awards[seat] ?? 0;
  const forZero = round?.zero?.includes(seat);
  const halves = [
    make(scored && bid !== took ? "s" : "span", {}, number(bid)),
    make(
      "span",
      {},
      number(scored?.totals[seat]),
      !!award && make("small", { className: tone(award) }, signed(award)),
      forZero && make("small", {}, "→0"),
    ),
  ];
  if (!scored) return make("div", { className: "cell" }, ...halves);
  const said = [
    name,
    say("bidCount", { n: bid }),
    say("tookCount", { n: took }),
    awardWords(award),
    say("total", { n: scored.totals[seat] }),
    forZero && say("playsForZero"),
  ];
  const ariaLabel = said.filter(Boolean).join(", ");
  return make("button", { className: "cell", onclick: onTap, ariaLabel }, ...halves);
}

/**
 * Draw the sheet into `box`, with the current row in view.
 * @param {HTMLElement} box @param {Game} game @param {(index: number, seat: number) => void} onTap
 */
export function showSheet(box, game, onTap) {
  const { plan, played, over } = position(game);
  const { rounds } = score(game);
  const notes = new Set();
  const rows = plan.map((cards, index) => {
    const round = game.rounds[index];
    const waived = round?.waived && bidsAddUp(round);
    if (waived) notes.add(`* ${say("waived")}`);
    if (round?.inferred) notes.add(`~ ${say("inferred")}`);
    const marks = `${index + 1}${waived ? "*" : ""}${round?.inferred ? "~" : ""}`;
    const ariaLabel = `${say("round", { round: marks })}, ${say("cards", { n: cards })}`;
    const row = make(
      "tr",
      {},
      make("th", { scope: "row", ariaLabel }, `${cards}`, make("small", {}, `#${marks}`)),
      ...game.players.map((name, seat) =>
        make(
          "td",
          {},
          cell(name, round, rounds[index], seat, () => onTap(index, seat)),
        ),
      ),
    );
    row.classList.toggle("opens", index > 0 && block(cards) !== block(plan[index - 1]));
    row.classList.toggle("half", game.rules.play_for_zero && index + 1 === firstHalf(plan.length));
    row.classList.toggle("current", index === played && !over);
    return row;
  });
  drawPaper(box, game.players, rows);
  box.append(...[...notes].map((note) => make("p", { className: "hint" }, note)));
  box.scrollTop = rows[Math.min(played, plan.length - 1)].offsetTop - box.clientHeight * 0.7;
}
