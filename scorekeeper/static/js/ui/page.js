/** What every page does: copy buttons, closing a dialog from outside, and the service worker. */

import { $$, ROOT, say } from "./dom.js";

for (const button of $$("copy")) {
  const label = button.textContent;
  button.onclick = () => {
    // navigator.clipboard is absent on plain http.
    /** @type {HTMLInputElement} */ (button.previousElementSibling).select();
    if (document.execCommand("copy")) button.textContent = say("copied");
    setTimeout(() => (button.textContent = label), 2000);
  };
}

for (const head of document.querySelectorAll(".dialog-head")) {
  const open = /** @type {HTMLDialogElement} */ (head.parentElement);
  open.onclick = ({ target, clientY }) => {
    if (target === open && clientY < open.getBoundingClientRect().top) open.close();
  };
}

navigator.serviceWorker?.register(`${ROOT}service-worker.js`).catch(() => {});

/** Whether this page can be loaded again without the server. */
export const worksOffline = () => !!navigator.serviceWorker?.controller;
