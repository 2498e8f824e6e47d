/** Finding and making elements. Text always goes in as text. */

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
