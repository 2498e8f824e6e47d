/** Games that reach Home from outside. Each function returns what to tell the user. */

import { unpacked } from "../../game/link.js";
import { exchange } from "../../sync/exchange.js";
import { receive } from "../../sync/parcels.js";
import { everyCard } from "../../sync/shelf.js";
import { addressOf, setting } from "../../sync/site.js";
import { canOpen } from "../../sync/start.js";
import { failureWords, say } from "../../ui/words.js";

/** Open the game in a link. @param {string} text */
export async function openLink(text) {
  const parcel = unpacked(text);
  if (typeof parcel === "string") {
    return {
      none: say("There is no game in that text. Use the link from “Send this game”."),
      damaged: say(
        "This link was cut short or changed on its way. Ask for it again, and copy all of it.",
      ),
      newer: say("This link is from a newer release. Update the app, and open it again."),
    }[parcel];
  }
  const { key, outcome } = await receive(parcel, await everyCard());
  const connection = await exchange(key);
  if (!canOpen(key, connection)) return failureWords(connection);
  const note = {
    new: say("The game is now on this phone."),
    later: say("The game was brought up to date from the link."),
    older: say("This phone has a later state than the link."),
    same: "",
    differs: "",
  }[outcome];
  setting("note", note);
  location.assign(addressOf(key));
  return "";
}
