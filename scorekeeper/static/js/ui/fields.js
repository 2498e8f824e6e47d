/** The fields that several forms share: names and house rules. */

import { clean, CONTROLS, nameProblem } from "../game/names.js";
import { $, flag, make } from "./dom.js";
import { say } from "./words.js";

const TITLE_LENGTH = 80;

/** @param {HTMLFormElement} form @param {string} name */
export const field = (form, name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {ParentNode} parent @param {string} selector */
const inputs = (parent, selector) =>
  /** @type {HTMLInputElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {HTMLFormElement} form */
export const nameFields = (form) => inputs(form, "[name=player]");

/** @param {HTMLFormElement} form @returns {Rules} */
export function readRules(form) {
  const entries = inputs($("rules", form), "[name]").map(({ name, type, value, checked }) => [
    name,
    type === "checkbox" ? checked : type === "number" ? Number(value) : value,
  ]);
  return Object.fromEntries(entries);
}

/** @param {HTMLFormElement} form @param {Rules} rules */
export function fillRules(form, rules) {
  for (const [name, value] of Object.entries(rules)) {
    // `form.elements.length` is not the rule of that name.
    const [input] = inputs(form, `[name=${name}]`);
    if (typeof value === "boolean") input.checked = value;
    else input.value = value;
  }
}

/** A pasted title can hold invisible characters that the server would refuse. @param {HTMLFormElement} form */
export const readTitle = (form) =>
  [...clean(field(form, "title").value.split(CONTROLS).join(""))].slice(0, TITLE_LENGTH).join("");

/** Offer choices, keeping the chosen one. @param {HTMLInputElement} select @param {[unknown, string][]} options */
export function offer(select, options, chosen = select.value) {
  const option = (/** @type {[unknown, string]} */ [value, text]) =>
    make("option", { value: `${value}`, selected: `${value}` === chosen }, text);
  select.replaceChildren(...options.map(option));
}

/** Show a message, tied to the field at fault. @param {string} message @param {HTMLElement} [input] */
export function complain(message, input) {
  for (const other of document.querySelectorAll("[aria-invalid]")) flag(other, "invalid", false);
  $("problem").textContent = message;
  if (message) $("problem").scrollIntoView({ block: "nearest" });
  if (!input) return;
  flag(input, "invalid", true);
  input.setAttribute("aria-describedby", "problem");
  input.focus();
}

/** Whether the names will do. If not, say why. @param {string[]} names @param {HTMLElement[]} fields */
export function namesWillDo(names, fields) {
  const problem = nameProblem(names);
  complain(problem ? say(`${problem.kind}Name`, problem.facts) : "", fields[problem?.seat ?? -1]);
  return !problem;
}

// A browser cannot point at a wrong number inside a closed fold.
addEventListener(
  "invalid",
  ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", ""),
  true,
);
