/** What storage, the server, the clock and the window tell the table. */

import { gameOf } from "../../../game/text.js";
import { position } from "../../../game/turn.js";
import { edited } from "../../../sync/record.js";
import { resting } from "../../../ui/actions.js";
import { say } from "../../../ui/words.js";
import { PEN_DIALOGS } from "./form.js";
import { UNCHOSEN } from "./game.js";

/** These offer choices for the game as it was. */
const FLEETING = ["menu", "zero", "end", ...PEN_DIALOGS];

/** @type {Actions<TableState>} */
export const hearing = {
  stored(state, /** @type {GameRecord} */ stored) {
    const old = /** @type {GameRecord | undefined} */ (state.record);
    if (old?.touched === stored.touched) return state;
    const pending = state.pending.filter(({ id }) => !stored.applied.includes(id));
    const record = pending.reduce(edited, stored);
    const watching = !!record.confirmed?.watching;
    const next = { ...state, pending, record, watching };
    const [was, now] = [old, record].map((each) => each?.confirmed?.corrections ?? Infinity);
    if (watching && now > was) next.request = { type: "changes", announce: true };
    if (record.text === old?.text) return next;
    next.game = gameOf(record.text);
    if (watching) return next;
    if (state.awake === false && !state.hinted && !state.toast && !position(next.game).over) {
      next.hinted = true;
      next.toast = {
        text: say("If the screen goes dark, choose “Keep the screen on” in the menu."),
      };
    }
    // A change from elsewhere moves the turn under the keeper's thumb.
    const dialog = FLEETING.includes(state.dialog ?? "") ? null : state.dialog;
    if (dialog !== state.dialog)
      next.toast = { text: say("The game has changed on another device.") };
    return resting({ ...next, ...UNCHOSEN, dialog });
  },
  connected(state, /** @type {Connection} */ connection, fragile) {
    const old = state.connection;
    const isSame = old.state === connection.state && old.message === connection.message;
    if (isSame && fragile === state.fragile) return state;
    // A game that was deleted, or whose link was replaced, must not look playable.
    const dialog = !isSame && connection.state === "refused" ? "totals" : state.dialog;
    return { ...state, connection, fragile, dialog };
  },
  changes(state, changes, announce) {
    const text = announce && changes?.at(-1)?.message;
    return { ...state, changes, toast: text ? { text } : state.toast };
  },
  toast: (state, text) => ({ ...state, toast: text ? { text } : null }),
  resized: (state, screen) => ({ ...state, screen }),
};
