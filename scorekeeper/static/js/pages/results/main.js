/** The results page: the rematch, and the picture for the group chat. */

import { rematchOf } from "../../game/settings.js";
import { startGame, today } from "../../sync/start.js";
import { $, $$, showDialog, write } from "../../ui/dom.js";
import { run } from "../../ui/loop.js";
import { failureWords } from "../../ui/words.js";
import { drawPicture } from "./picture.js";
import { update } from "./update.js";

/** @typedef {import("./update.js").ResultsState} ResultsState */

/** @param {ResultsState} state @param {Partial<ResultsState>} before */
function render({ chat, problem }, before) {
  write($("problem"), problem);
  showDialog("chat", chat);
  if (!chat || before.chat) return;
  const picture = drawPicture();
  const address = URL.createObjectURL(picture);
  $("picture").setAttribute("src", address);
  $("save").setAttribute("href", address);
  // Sharing needs https. On plain http the picture is saved, or held down and sent.
  const files = [picture];
  $("send").hidden = !navigator.canShare?.({ files });
  $("send").onclick = () => navigator.share({ files }).catch(() => {});
}

/** @param {ResultsState} state @param {Partial<ResultsState>} before @param {Send} send */
async function watch({ game, request }, before, send) {
  if (request === before.request) return;
  send("refused", failureWords(await startGame(rematchOf(game, today()))));
}

const game = JSON.parse($$("rematch")[0]?.dataset.game ?? "null");
run({ game, chat: false, problem: "" }, update, render, watch);
