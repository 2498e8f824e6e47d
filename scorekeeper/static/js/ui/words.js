/** The page's messages, which its template has worded, and numbers as people write them. */

import { $ } from "./dom.js";

export const LANGUAGE = document.documentElement.lang;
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
