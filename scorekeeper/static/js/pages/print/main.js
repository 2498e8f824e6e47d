/** The print page: keep the preview, the links and the address in step with the options. */

import { clean, nameProblem } from "../../game/names.js";
import { ROOT } from "../../sync/site.js";
import { $, $$, find } from "../../ui/dom.js";
import { field, offer, readRules } from "../../ui/fields.js";
import { given, say } from "../../ui/words.js";
import "../../ui/page.js";

const form = find(document, "[data-options]", HTMLFormElement);
const frame = find(document, "iframe", HTMLIFrameElement);
const DEFAULTS = { names: "", first_bidder: "0", paper: "a4", ink: "colour", ...given.defaults };
const TYPING_MS = 250;
let timer = 0;

/** The shortest query that gives the chosen sheet. */
function query() {
  const options = Object.entries({ ...Object.fromEntries(new FormData(form)), ...readRules(form) });
  const changed = options.filter(([name, value]) => value !== DEFAULTS[name]);
  return new URLSearchParams(changed.map(([name, value]) => [name, `${value}`])).toString();
}

/** @param {string[]} names @param {number} seats */
function problemWith(names, seats) {
  if (names.length > seats) return say("nameCount", { count: names.length, players: seats });
  const problem = nameProblem(names);
  return problem ? say(`${problem.kind}Name`, problem.facts) : "";
}

function show() {
  const seats = Number(field(form, "players").value) || 6;
  const typed = field(form, "names").value.replace(/[, ]+$/, "");
  const names = typed ? typed.split(",").map(clean) : [];
  const labels = Array.from(
    Array(seats),
    (_, seat) => names[seat] || say("player", { number: seat + 1 }),
  );
  offer(field(form, "first_bidder"), [...labels.entries()]);
  const wrong = form.querySelector("input:invalid");
  const problem =
    wrong instanceof HTMLInputElement ? wrong.validationMessage : problemWith(names, seats);
  $("problem").textContent = problem;
  $("files").hidden = !!problem;
  if (problem) return;
  const address = (/** @type {string | undefined} */ kind) => `${ROOT}sheet.${kind}?${query()}`;
  for (const link of $$("file")) {
    link.setAttribute(
      "href",
      address(link.dataset.file) + (link.dataset.file === "html" ? "#print" : ""),
    );
  }
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      // Replacing, so that Back leaves the page instead of stepping through previews.
      frame.contentWindow?.location.replace(address("html"));
      history.replaceState(null, "", `?${query().replace(/&?lang=\w+/, "")}`);
    },
    timer ? TYPING_MS : 0,
  );
}

new ResizeObserver(() => {
  frame.style.setProperty("--scale", `${$("preview").clientWidth / frame.offsetWidth}`);
}).observe($("preview"));
form.addEventListener("input", show);
form.addEventListener("submit", (event) => event.preventDefault());
show();
