/** Whatever is rare at the table. */

import { score } from "../../game/rules.js";
import { mayAnnounce, position, redo, toggleZero } from "./turn.js";
import { rematchOf, startGame } from "../../sync/start.js";
import { $, $$, dialog, make } from "../../ui/dom.js";
import { say, unreachable } from "../../ui/words.js";
import { openSettings } from "./settings.js";
import { toast } from "./status.js";

/** @param {import("./main.js").Table} table */
function openZero(table) {
  const { game } = table;
  const announced = score(game).playing_for_zero;
  const buttons = game.players.map((name, seat) => {
    const onclick = () => {
      dialog("zero").close();
      table.change(toggleZero(table.game, seat), table.filled);
    };
    // An announcement can be taken back only in its own round.
    const disabled = announced.includes(seat) && !position(game).round.zero?.includes(seat);
    return make(
      "button",
      { className: "wide", ariaPressed: `${announced.includes(seat)}`, disabled, onclick },
      name,
    );
  });
  $("choices").replaceChildren(...buttons);
  dialog("zero").showModal();
}

/** @param {import("./main.js").Table} table */
export function setUpMenu(table) {
  const menu = dialog("menu");
  $("open-menu").onclick = () => {
    const { game, watching } = table;
    const { over, round } = position(game);
    const offered = {
      "open-zero": mayAnnounce(game),
      redo: !over && round.bids.some((bid) => bid !== null),
      "open-settings": true,
      end: !over,
      resume: game.ended,
    };
    for (const [name, isOffered] of Object.entries(offered))
      $(name).hidden = watching || !isOffered;
    $("take-over", menu).hidden = !watching;
    menu.showModal();
  };
  $("items", menu).onclick = () => menu.close();

  $("open-zero").onclick = () => openZero(table);
  $("open-settings").onclick = () => openSettings(table);
  $("redo").onclick = () => {
    table.change(redo(table.game), []);
    toast(say("redone"));
  };
  $("end").onclick = () => table.change({ ...table.game, ended: true }, table.filled);
  $("resume").onclick = () => table.change({ ...table.game, ended: false }, table.filled);
  $("rematch").onclick = async () => {
    if (!$("rematch").ariaDisabled)
      toast((await startGame(rematchOf(table.game))) ?? unreachable());
  };
  for (const button of $$("take-over")) {
    button.onclick = async () => {
      dialog("totals").close();
      toast((await startGame(table.game)) ?? unreachable());
    };
  }
}
