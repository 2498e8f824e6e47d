/**
 * One open game. A tap shows at once, is kept in the browser's storage a moment later, and is
 * sent in the background.
 */

import { canonical } from "../game/text.js";
import { exchange, newKey } from "./exchange.js";
import { edited, isUnsent, picked } from "./record.js";
import { change } from "./store.js";

const SEND_MS = 60;
const POLL_MS = 1000;
const SLOWEST_MS = 4000;

/** @param {string} key @param {() => void} onChange */
export function openSession(key, onChange) {
  /** @type {GameRecord | undefined} */
  let stored;
  /** Taps that are on the screen, and not yet in storage. @type {Edit[]} */
  let pending = [];
  /** @type {Connection} */
  let link = { state: "ok" };
  let failures = 0;
  let timer = 0;
  /** @type {Promise<void> | null} */
  let running = null;
  const tabs = new BroadcastChannel(key);
  const view = () => stored && pending.reduce(edited, stored);

  /** @param {RecordStep} step */
  async function apply(step) {
    let changed = false;
    stored = await change(key, (record) => {
      const next = step(record);
      changed = next !== record;
      return next;
    });
    pending = pending.filter(({ id }) => !stored?.applied.includes(id));
    if (changed) tabs.postMessage(0);
    onChange();
    return stored;
  }

  const hasMore = () => !!stored && isUnsent(stored) && !stored.conflict;

  async function run() {
    clearTimeout(timer);
    do {
      link = await exchange(key, apply);
    } while (link.state === "ok" && hasMore());
    failures = link.state === "ok" ? 0 : failures + 1;
    running = null;
    onChange();
    if (!document.hidden || hasMore()) {
      timer = setTimeout(sync, Math.min(POLL_MS * Math.max(failures, 1), SLOWEST_MS));
    }
  }

  /** Send and fetch now, unless that is under way. */
  const sync = () => (running ??= run());

  /** @param {Edit} edit */
  function keep(edit) {
    pending.push(edit);
    onChange();
    return apply((record) => record && edited(record, edit));
  }

  // A page can be closed in the few milliseconds that a transaction takes. Session storage is
  // written at once, and an edit's id keeps it from counting twice.
  const stash = `scorekeeper ${key}`;
  /** @type {Edit[]} */
  let stashed = [];
  try {
    stashed = JSON.parse(sessionStorage.getItem(stash) ?? "[]");
    sessionStorage.removeItem(stash);
    addEventListener("pagehide", () => sessionStorage.setItem(stash, JSON.stringify(pending)));
    addEventListener("pageshow", () => sessionStorage.removeItem(stash));
  } catch {
    // The browser refuses storage, and the page warns against reloading.
  }
  apply((record) => record && stashed.reduce(edited, record)).then(sync);

  tabs.onmessage = () => apply((record) => record);
  for (const event of ["visibilitychange", "pageshow", "online"]) addEventListener(event, sync);

  return {
    view,
    sync,
    link: () => link,
    /** @param {Game} game @param {number[]} filled */
    edit(game, filled, isUndo = false) {
      const [before, after] = [view()?.text, canonical(game)];
      if (!before || before === after) return false;
      // Sending waits a moment, so that a slow phone paints first.
      keep({ id: newKey(), before, after, isUndo }).then(() => setTimeout(sync, SEND_MS));
      return true;
    },
    /** @param {{mine: string, theirs: string}} shown @param {"mine" | "theirs"} side */
    pick: (shown, side) => apply((record) => record && picked(record, shown, side)).then(sync),
    /** Create the game again on a server that has lost it. */
    recreate: () =>
      apply((record) => record && { ...record, confirmed: null, sending: null }).then(sync),
  };
}
