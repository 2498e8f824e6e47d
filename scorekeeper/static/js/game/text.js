/** A game as text, so that two states can be compared and kept. */

/**
 * One text for one game, whatever the order of its fields or its spelled-out defaults. Fields
 * that this script does not know are kept.
 * @param {Game} game
 */
export function canonical({ rounds, rules, ...rest }) {
  const settings = sorted({ format: 1, ...rest }, ["title", "date", "fixed_dealer", "ended"]);
  const entries = rounds.map((round) => sorted(round, ["tricks", "zero", "waived", "inferred"]));
  return JSON.stringify({ ...settings, rules: sorted(rules, []), rounds: entries });
}

/** Sort the fields, and drop the optional ones that say nothing. @param {Record<string, any>} fields @param {string[]} optional */
function sorted(fields, optional) {
  /** @type {Record<string, unknown>} */
  const kept = {};
  for (const name of Object.keys(fields).sort()) {
    const value = fields[name];
    const saysSomething = Array.isArray(value)
      ? value.some((n) => n !== null)
      : value || value === 0;
    if (saysSomething || !optional.includes(name)) kept[name] = value;
  }
  return kept;
}
