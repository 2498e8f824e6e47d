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
  /** @type {Kept | undefined} */
  let stored;
  /** Taps that are on the screen, and not yet in storage. @type {Edit[]} */
  let pending = [];
  /** @type {Link} */
  let link = { state: "ok" };
  let failures = 0;
  let timer = 0;
  /** @type {Promise<void> | null} */
  let running = null;
  const tabs = new BroadcastChannel(key);
  const view = () => stored && pending.reduce(edited, stored);

  /** @param {import("./store.js").Step} step */
  async function apply(step) {
    let changed = false;
    stored = await change(key, (kept) => {
      const next = step(kept);
      changed = next !== kept;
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
    return apply((kept) => kept && edited(kept, edit));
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
  apply((kept) => kept && stashed.reduce(edited, kept)).then(sync);

  tabs.onmessage = () => apply((kept) => kept);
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
      keep({ id: newKey(), before, after, filled, isUndo }).then(() => setTimeout(sync, SEND_MS));
      return true;
    },
    /** @param {{mine: string, theirs: string}} shown @param {"mine" | "theirs"} side */
    pick: (shown, side) => apply((kept) => kept && picked(kept, shown, side)).then(sync),
    /** Create the game again on a server that has lost it. */
    recreate: () => apply((kept) => kept && { ...kept, base: null, flight: null }).then(sync),
  };
}
