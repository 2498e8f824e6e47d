/** Reading a figure that someone typed or pasted. */

const LARGEST = 99_999;

/** A whole number as people write it, null for an empty cell, or undefined. @param {string} text */
export function readNumber(text) {
  const plain = text
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .trim();
  if (!plain) return null;
  const found = /^([+-]?) ?(\d+)([.,]0{1,2})?$/.exec(plain);
  return found && Number(found[2]) <= LARGEST ? Number(found[1] + found[2]) + 0 : undefined;
}
