/** What every page does: copy buttons, and closing a dialog from outside. */

import { $$ } from "./dom.js";
import { say } from "./words.js";

for (const button of $$("copy")) {
  const label = button.textContent;
  button.onclick = () => {
    // navigator.clipboard is absent on plain http.
    /** @type {HTMLInputElement} */ (button.previousElementSibling).select();
    if (document.execCommand("copy")) button.textContent = say("Copied");
    setTimeout(() => (button.textContent = label), 2000);
  };
}

for (const head of document.querySelectorAll(".dialog-head")) {
  const open = /** @type {HTMLDialogElement} */ (head.parentElement);
  open.onclick = ({ target, clientY }) => {
    if (target === open && clientY < open.getBoundingClientRect().top) open.close();
  };
}
