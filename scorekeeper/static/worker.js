/**
 * The service worker: lets the app open, resume and start games with no network.
 *
 * It keeps pages and scripts only. Games are in IndexedDB, which an update never touches. The
 * server puts VERSION and ASSETS in front of this file.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `${scope} ${VERSION}`;
const PAGES = ["offline", "offline/table", "offline/results", "offline/send", "rules", "new"];
const PATIENCE_MS = 3000;

/** Keep the pages, unless the server has moved on to a release whose scripts are not here. */
async function keepPages() {
  const cache = await caches.open(CACHE);
  for (const page of PAGES) {
    const response = await fetch(scope + page);
    const fits = response.ok && (await response.clone().text()).includes(VERSION);
    if (!fits) throw new Error(`Cannot keep ${page}`);
    await cache.put(scope + page, response);
  }
}

/** @param {string} url */
function fallbackFor(url) {
  const path = url.slice(scope.length).split(/[?#]/)[0];
  const page = path.replace(/^games\/[0-9a-f]{32}(\/|$)/, (_, slash) => (slash ? "" : "table"));
  return PAGES.find((kept) => kept === page || kept === `offline/${page}`) ?? "offline";
}

/** @param {FetchEvent} event */
async function openPage(event) {
  const { url } = event.request;
  const page = fallbackFor(url);
  const kept = await caches.match(scope + page, { cacheName: CACHE, ignoreVary: true });
  const fresh = fetch(event.request);
  // The start form offers recent names, and the switch changes every page's language.
  if (page === "new" || url.startsWith(`${scope}language/`)) {
    event.waitUntil(fresh.then(keepPages).catch(() => {}));
  }
  if (!kept) return fresh;
  const answer = fresh.then(
    (response) => (response.status > 500 ? kept : response),
    () => kept,
  );
  // A slow PDF is worth the wait; a page that has a good copy is not.
  if (page === "offline" && url !== scope) return fresh.catch(() => kept);
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([answer, tooSlow]);
}

async function install() {
  await (await caches.open(CACHE)).addAll(ASSETS);
  await keepPages();
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope} `) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.destination === "document") event.respondWith(openPage(event));
  else if (request.url.startsWith(`${scope}static/`)) {
    const kept = caches.match(request, { ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(request)));
  }
});
