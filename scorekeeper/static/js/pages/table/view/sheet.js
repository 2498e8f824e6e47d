/** The paper-style sheet. */

import { sheetRows } from "../../../game/sheet.js";
import { position } from "../../../game/turn.js";
import { button, isStale, make } from "../../../ui/dom.js";
import { drawPaper } from "../../../ui/paper.js";
import { awardWords, roundWords } from "../../../ui/scores.js";
import { joined, number, say, signed, tone } from "../../../ui/words.js";

/** @param {SheetCell} cell @param {string} name @param {number} index @param {number} seat */
function halves({ bid, tricks, total, award, announces_zero }, name, index, seat) {
  const left = make(total !== null && bid !== tricks ? "s" : "span", {}, number(bid));
  const right = [
    number(total),
    !!award && make("small", { className: tone(award) }, signed(award)),
    announces_zero && make("small", {}, "→0"),
  ];
  if (total === null) return [left, make("span", {}, ...right)];
  const outcome = [
    say("took {n}", { n: tricks }),
    awardWords(award),
    say("total {n}", { n: total }),
  ];
  return [
    button(
      `edit ${index} ${seat} bids`,
      { ariaLabel: `${name}, ${say("bid {n}", { n: bid })}` },
      left,
    ),
    button(
      `edit ${index} ${seat} tricks`,
      { ariaLabel: joined([name, ...outcome, announces_zero && say("plays for zero")]) },
      ...right,
    ),
  ];
}

/** Draw the sheet into `box`. It stays where it was scrolled, unless it is to `follow` the game. @param {HTMLElement} box @param {TableState} state @param {boolean} follow */
export function renderSheet(box, { game, record, screen }, follow) {
  if (!isStale(box, [record.text, screen.size]) && !follow) return;
  const { played, over } = position(game);
  const notes = new Set();
  const rows = sheetRows(game).map((row, index) => {
    if (row.waived) notes.add(`* ${say("the bids added up, and stand")}`);
    if (row.inferred) notes.add(`~ ${say("tricks inferred from paper")}`);
    const marks = `#${row.number}${row.waived ? "*" : ""}${row.inferred ? "~" : ""}`;
    const ariaLabel = roundWords(row.number, row.cards);
    const kinds = [
      row.starts_block && "opens",
      row.ends_first_half && "half",
      index === played && !over && "current",
    ];
    return make(
      "tr",
      { className: joined(kinds, " ") },
      make("th", { scope: "row", ariaLabel }, `${row.cards}`, make("small", {}, marks)),
      ...row.cells.map((cell, seat) =>
        make(
          "td",
          {},
          make("div", { className: "cell" }, ...halves(cell, game.players[seat], index, seat)),
        ),
      ),
    );
  });
  const { scrollTop } = box;
  drawPaper(box, game.players, rows);
  box.append(...[...notes].map((note) => make("p", { className: "hint" }, note)));
  const current = rows[Math.min(played, rows.length - 1)];
  box.scrollTop = follow ? current.offsetTop - box.clientHeight * 0.7 : scrollTop;
}
