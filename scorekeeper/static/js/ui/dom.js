/** Finding, making and wording elements. Text always goes in as text. */

import { shorten } from "../game/names.js";

export const ROOT = document.documentElement.dataset.root ?? "/";
const LANGUAGE = document.documentElement.lang;

/**
 * @template {Element} T
 * @param {ParentNode} parent @param {string} selector @param {new () => T} type
 */
export function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`No ${selector}`);
}

/** The element with a `data-` attribute. @param {string} name @param {ParentNode} parent */
export const $ = (name, parent = document) => find(parent, `[data-${name}]`, HTMLElement);

/** @param {string} name @param {ParentNode} parent */
export const $$ = (name, parent = document) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(`[data-${name}]`)]);

/** @param {string} name */
export const dialog = (name) => find(document, `dialog[data-${name}]`, HTMLDialogElement);

/** @param {string} name */
export const fromTemplate = (name) =>
  /** @type {HTMLElement} */ (
    find(document, `[data-${name}]`, HTMLTemplateElement).content.children[0].cloneNode(true)
  );

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) element.append(child);
  return element;
}

/** Set an ARIA state, or remove it. @param {Element} element @param {string} name @param {unknown} on */
export function flag(element, name, on) {
  if (!on) element.removeAttribute(`aria-${name}`);
  else if (!element.hasAttribute(`aria-${name}`)) element.setAttribute(`aria-${name}`, "true");
}

/** Leave equal text alone, so that a screen reader does not repeat it. @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export const words = JSON.parse($("words").textContent ?? "");
const plural = new Intl.PluralRules(LANGUAGE);

/** @param {number | null | undefined} n */
export const number = (n) => `${n ?? ""}`.replace("-", "−");

/** @param {number} n */
export const signed = (n) => (n > 0 ? `+${n}` : number(n));

/** @param {number} n */
export const tone = (n) => (n > 0 ? "gain" : "loss");

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat(LANGUAGE).format(names);

/** A message of this page, with its facts filled in. @param {string} word @param {Record<string, unknown>} facts */
export function say(word, facts = {}) {
  const forms = words[word];
  /** @type {string} */
  const text = typeof forms === "string" ? forms : forms[plural.select(Math.abs(Number(facts.n)))];
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const fact = facts[name];
    return typeof fact === "number" ? number(fact) : `${fact}`;
  });
}

const ruler = document.createElement("canvas").getContext("2d");

/** Shorten names to fit an element like `sample`. @param {string[]} names @param {HTMLElement} sample */
export function fitNames(names, sample) {
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(sample);
  const room = sample.clientWidth - 6;
  if (!ruler || room <= 0) return names;
  ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  return shorten(names, (text) => ruler.measureText(text).width <= room);
}

/** Head columns with names that fit. @param {HTMLElement[]} cells @param {string[]} names */
export function nameColumns(cells, names) {
  for (const [seat, short] of fitNames(names, cells[0]).entries()) {
    Object.assign(cells[seat], { textContent: short, ariaLabel: names[seat], scope: "col" });
  }
}

/** Fill `box` with a paper-style sheet. @param {HTMLElement} box @param {string[]} names @param {HTMLElement[]} rows */
export function drawPaper(box, names, rows) {
  const heads = names.map(() => make("th"));
  const head = make("thead", {}, make("tr", {}, make("td"), ...heads));
  box.replaceChildren(make("table", {}, head, make("tbody", {}, ...rows)));
  nameColumns(heads, names);
}
