/** What every page does: its copy buttons, and its links to files. */

import { $$ } from "./dom.js";
import { say } from "./words.js";
import "./files.js";

for (const button of $$("copy")) {
  const label = button.textContent;
  button.onclick = () => {
    // navigator.clipboard is absent on plain http.
    /** @type {HTMLInputElement} */ (button.previousElementSibling).select();
    if (document.execCommand("copy")) button.textContent = say("Copied");
    setTimeout(() => (button.textContent = label), 2000);
  };
}
