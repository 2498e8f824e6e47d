/** The results page: the rematch, and the picture for the group chat. */

import { rematchOf, startGame } from "../../sync/start.js";
import { $, $$, dialog } from "../../ui/dom.js";
import { unreachable } from "../../ui/words.js";
import { drawPicture } from "./picture.js";
import "../../ui/page.js";

for (const button of $$("rematch")) {
  button.onclick = async () => {
    $("problem").textContent =
      (await startGame(rematchOf(JSON.parse(button.dataset.game ?? "")))) ?? unreachable();
  };
}

$("open-chat").onclick = () => {
  dialog("chat").showModal();
  const picture = drawPicture();
  const address = URL.createObjectURL(picture);
  $("picture").setAttribute("src", address);
  $("save").setAttribute("href", address);
  // Sharing needs https. On plain http the picture is saved, or held down and sent.
  const files = [picture];
  $("send").hidden = !navigator.canShare?.({ files });
  $("send").onclick = () => navigator.share({ files }).catch(() => {});
};
