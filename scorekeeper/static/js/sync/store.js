/** The browser's records of games. Each change reads and writes in one transaction. */

import { ROOT } from "./site.js";

/** Stands in where a browser refuses storage. @type {Map<string, Kept | undefined>} */
const memory = new Map();
/** @type {Promise<IDBDatabase> | null} */
let opening = null;

// WebKit freezes a page that is left, and with it an open transaction, for which every later
// page would wait for ever. So leaving aborts them, and none starts until the page is back.
/** @type {Set<IDBTransaction>} */
const unfinished = new Set();
/** @type {Promise<unknown> | null} */
let away = null;
addEventListener("pagehide", () => {
  away = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  for (const transaction of unfinished) {
    try {
      transaction.abort();
    } catch {
      // It is committing already, which needs no more of this page.
    }
  }
});
addEventListener("pageshow", () => (away = null));

/** @param {IDBTransactionMode} mode */
async function games(mode) {
  while (away) await away;
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(`scorekeeper${ROOT}`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "key" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
  const database = await opening;
  while (away) await away;
  // By default a browser may not flush, and a flat battery would take unsent entries with it.
  const transaction = database.transaction("games", mode, { durability: "strict" });
  unfinished.add(transaction);
  for (const end of ["complete", "abort"]) {
    transaction.addEventListener(end, () => unfinished.delete(transaction));
  }
  return transaction.objectStore("games");
}

/** @typedef {(kept: Kept | undefined) => Kept | undefined} Step */

/** @param {string} key @param {Step} step @returns {Promise<Kept | undefined>} */
async function stored(key, step) {
  const store = await games("readwrite");
  return new Promise((resolve, reject) => {
    const request = store.get(key);
    request.onsuccess = () => {
      const next = step(request.result);
      if (!next) store.delete(key);
      else if (next !== request.result) store.put({ ...next, touched: Date.now() });
      store.transaction.oncomplete = () => resolve(next);
    };
    store.transaction.onabort = reject;
  });
}

/** @type {Map<string, Kept | undefined>} */
const latest = new Map();

/** Apply a step to a game's record, and return the outcome. @param {string} key @param {Step} step */
export async function change(key, step) {
  for (let tries = 0; tries < 2 && !memory.has(key); tries++) {
    try {
      return latest.set(key, await stored(key, step)).get(key);
    } catch {
      // A phone that has slept can lose its connection to the database.
      opening = null;
    }
  }
  return memory.set(key, step(memory.get(key) ?? latest.get(key))).get(key);
}

/** Whether a game would outlive this page. @param {string} key */
export const isDurable = (key) => !memory.has(key);

/** @returns {Promise<Kept[]>} */
export async function everyGame() {
  const request = (await games("readonly").catch(() => null))?.getAll();
  if (!request) return [];
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
}
