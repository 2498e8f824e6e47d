/** Entering a sheet: the pad on a phone, and the keyboard on a laptop. */

import { readNumber } from "../../game/numbers.js";
import { $, make, write } from "../../ui/dom.js";
import { number, say } from "../../ui/words.js";
import { moved, possibleTotals, put } from "../../game/written.js";

const ARROWS = /** @type {Record<string, number[]>} */ ({
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
});
const BOUNCE_MS = 150;

/** `changed` is called after every move and entry. @param {() => Checking} current @param {() => void} changed */
export function openPad(current, changed) {
  /** A total being typed. @type {string | null} */
  let typed = null;
  let typedBid = false;
  let lastTap = -Infinity;

  /** Go to a cell, keeping what was typed in this one. @param {Cursor | null} cursor */
  function goTo(cursor) {
    const work = current();
    const value = readNumber(typed ?? "");
    if (work.cursor && typeof value === "number") put(work, work.cursor, value);
    typed = null;
    work.cursor = cursor;
    changed();
  }

  /** @param {number} by */
  function step(by) {
    const { cursor } = current();
    if (cursor) goTo(moved(current(), cursor, by) ?? (by < 0 ? cursor : null));
  }

  /** @param {number | null} value */
  function enter(value) {
    const work = current();
    typed = null;
    if (work.cursor) put(work, work.cursor, value);
    step(1);
  }

  /** A digit, a minus or Backspace. @param {string} key */
  function type(key) {
    const text = typed ?? "";
    if (key === "-") typed = text.startsWith("-") ? text.slice(1) : `-${text}`;
    else typed = key === "Backspace" ? text.slice(0, -1) : (text + key).slice(0, 5);
    changed();
  }

  /** @param {string} label @param {() => void} act @param {string} className */
  function key(label, act, className = "") {
    const onclick = (/** @type {Event} */ { timeStamp }) => {
      // The keys change with every tap, so a bounce would enter something else.
      if (typed === null && timeStamp - lastTap < BOUNCE_MS) return;
      lastTap = timeStamp;
      act();
    };
    return make("button", { className, onclick }, label);
  }

  /** @param {Checking} work @param {Cursor} cursor */
  function keysFor(work, cursor) {
    const digits = [...Array(10).keys()];
    if (cursor.field === "bids") {
      return digits.map((bid) =>
        key(`${bid}`, () => enter(bid), bid > work.plan[cursor.row] ? "unlikely" : ""),
      );
    }
    if (typed === null) {
      return possibleTotals(work, cursor).map(({ value, hit }) =>
        key(number(value), () => enter(value), hit ? "hit" : ""),
      );
    }
    const keys = digits.map((digit) => key(`${digit}`, () => type(`${digit}`)));
    return [
      ...keys.slice(0, 5),
      key("−", () => type("-")),
      ...keys.slice(5),
      key("⌫", () => type("Backspace")),
    ];
  }

  function show() {
    const work = current();
    const { cursor } = work;
    $("pad").hidden = !cursor;
    if (!cursor) return;
    const name = work.sheet.players[cursor.seat];
    const asked = say(cursor.field === "bids" ? "askBid" : "askTotal", { name });
    write($("prompt"), typed ? `${name}: ${typed.replace("-", "−")}` : asked);
    write(
      $("hint"),
      `${say("round", { round: cursor.row + 1 })} · ${say("cards", { n: work.plan[cursor.row] })}`,
    );
    const drawn = JSON.stringify([cursor, typed === null, possibleTotals(work, cursor)]);
    if ($("keys").dataset.drawn !== drawn) $("keys").replaceChildren(...keysFor(work, cursor));
    $("keys").dataset.drawn = drawn;
    $("keys").classList.toggle("typing", typed !== null);
    $("other").hidden = cursor.field === "bids" || typed !== null;
    $("accept").hidden = typed === null;
    $("direction").ariaPressed = `${work.down}`;
    $("direction").hidden = work.sheet.players.length === 1;
  }

  $("other").onclick = () => type("");
  $("accept").onclick = () => step(1);
  $("previous").onclick = () => step(-1);
  $("skip").onclick = () => enter(null);
  $("done").onclick = $("latest").onclick = () => goTo(null);
  $("direction").onclick = () => {
    current().down = !current().down;
    changed();
  };

  $("grid").onkeydown = (event) => {
    const work = current();
    const { cursor } = work;
    if (!cursor || event.ctrlKey || event.metaKey || event.altKey) return;
    const [pressed, afterBid] = [event.key, typedBid];
    typedBid = /^\d$/.test(pressed) && cursor.field === "bids";
    if (typedBid) enter(Number(pressed));
    else if (/^[\d-]$/.test(pressed) && cursor.field === "totals") type(pressed);
    else if (pressed === "Backspace" && typed) type(pressed);
    else if (pressed === "Backspace" || pressed === "Delete") {
      typed = null;
      put(work, cursor, null);
      changed();
    } else if (pressed === "Enter" || pressed === " " || pressed === "Tab") {
      // After a bid the cursor has already moved on, so a Tab or an Enter from habit stays put.
      if (pressed === "Tab" && typed === null && !afterBid) return;
      if (!afterBid) step(event.shiftKey ? -1 : 1);
    } else if (pressed in ARROWS) {
      const [down, across] = ARROWS[pressed];
      goTo(
        moved({ ...work, down: false }, cursor, across + down * 2 * work.sheet.players.length) ??
          cursor,
      );
    } else if (pressed === "Escape") goTo(null);
    else return;
    event.preventDefault();
  };

  return { show, goTo, typed: () => typed };
}
