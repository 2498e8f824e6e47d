/** The table page: one game, kept in step with the server, and the views of it. */

import { versions } from "../../sync/record.js";
import { openSession } from "../../sync/session.js";
import { $, dialog, write } from "../../ui/dom.js";
import { unreachable } from "../../ui/words.js";
import { openBoard } from "./board.js";
import { showConflict } from "./conflict.js";
import { watchConnection } from "./connection.js";
import { watchCorrections } from "./corrections.js";
import { openEditor } from "./editor.js";
import { setUpMenu } from "./menu.js";
import { showSheet } from "./sheet.js";
import "../../ui/page.js";

/**
 * What the views share. `edit` is for the keypad, and `change` for everything else.
 * @typedef {object} Table
 * @property {string} key
 * @property {ReturnType<typeof openSession>} session
 * @property {Game} game
 * @property {number[]} filled
 * @property {string | undefined} undone What Undo would restore, if this browser made the change.
 * @property {boolean} watching
 * @property {(game: Game, filled: number[], isUndo?: boolean) => boolean} edit Whether it changed anything.
 * @property {(game: Game, filled: number[]) => void} change
 */

const key = location.pathname.slice(-32);
const session = openSession(key, show);
const wide = matchMedia("(orientation: landscape) and (min-width: 56rem) and (min-height: 32rem)");
let shown = "";
let editing = false;

const table = /** @type {Table} */ ({
  key,
  session,
  edit(game, filled, isUndo) {
    editing = true;
    const changed = session.edit(game, filled, isUndo);
    editing = false;
    return changed;
  },
  change(game, filled) {
    board.reset(true);
    table.edit(game, filled);
  },
});
const board = openBoard(table);
const showConnection = watchConnection(table);
const showCorrections = watchCorrections(table);
setUpMenu(table);

function showSheets() {
  const edit = (/** @type {number} */ index, /** @type {number} */ seat) =>
    openEditor(table, index, seat);
  if (dialog("sheet").open) showSheet($("paper"), table.game, edit);
  if (wide.matches) showSheet($("side"), table.game, edit);
}

function show() {
  const record = session.view();
  $("waiting").hidden = !!record;
  $("board").hidden = !record;
  if (!record) {
    const { state, message } = session.link();
    return write($("why"), state === "ok" ? "" : (message ?? unreachable()));
  }
  if (record.text !== shown) {
    // A change from elsewhere moves the turn under the keeper's thumb, so the keypad rests.
    if (shown && !editing) {
      board.reset(true);
      // Their choices were offered for the game as it was.
      if (!table.watching) for (const name of ["menu", "zero"]) dialog(name).close();
    }
    shown = record.text;
    table.game = JSON.parse(record.text);
    table.filled = [];
    table.undone = record.undo.at(-1);
    table.watching = !!record.confirmed?.watching;
    board.show();
    showSheets();
  }
  showConnection();
  showCorrections(record.confirmed?.corrections ?? 0);
  showConflict(versions(record), session.pick);
}

$("open-sheet").onclick = () => {
  dialog("sheet").showModal();
  showSheets();
};

addEventListener("resize", () => {
  if (!shown) return;
  board.show();
  showSheets();
});

/** @type {WakeLockSentinel | undefined} */
let awake;
// The lock ends whenever the page is hidden, and some browsers grant it only after a tap.
async function keepAwake() {
  if (awake?.released !== false) awake = await navigator.wakeLock?.request().catch(() => undefined);
}
for (const event of ["visibilitychange", "click"]) addEventListener(event, keepAwake);
keepAwake();
