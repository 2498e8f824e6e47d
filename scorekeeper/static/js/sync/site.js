/** Where the app's pages are, and whether they open with no network. */

export const ROOT = document.documentElement.dataset.root ?? "/";

navigator.serviceWorker?.register(`${ROOT}service-worker.js`).catch(() => {});

/** Whether this page can be loaded again without the server. */
export const worksOffline = () => !!navigator.serviceWorker?.controller;
