/**
 * The sync rules, as pure steps from one kept record to the next.
 *
 * The page never merges: two versions go to the keeper, who picks. A step that does not apply
 * returns the record that it was given.
 */

const UNDO_DEPTH = 30;

/** @param {string} key @param {string} text @param {Confirmed | null} base @returns {Kept} */
export const fresh = (key, text, base) => ({
  key,
  text,
  base,
  filled: [],
  flight: null,
  conflict: null,
  rivals: [],
  undo: [],
  applied: [],
  touched: 0,
});

/** @param {Kept} kept */
export const isUnsent = ({ text, base, flight }) => !!flight || text !== base?.text;

/** Show another version. Undo then steps back, since its history is of this one. @param {Kept} kept @param {string} text */
const showing = (kept, text) =>
  text === kept.text ? kept : { ...kept, text, filled: [], undo: [] };

/** @param {Kept} kept @param {Edit} edit @returns {Kept} */
export function edited(kept, { id, before, after, filled, isUndo }) {
  if (kept.applied.includes(id)) return kept;
  const applied = [...kept.applied.slice(-UNDO_DEPTH), id];
  if (kept.text !== before) {
    // The tap was made on a state that another tab or a poll has just replaced.
    const rivals = kept.rivals.filter((text) => text !== before);
    return { ...kept, applied, rivals: after === kept.text ? rivals : [...rivals, after] };
  }
  const undo = isUndo
    ? kept.undo.slice(0, -1)
    : [...kept.undo.slice(-UNDO_DEPTH), { text: before, filled: kept.filled }];
  return { ...kept, applied, undo, filled, text: after };
}

/** One request is in flight, and stays as it is until it is answered. @param {Kept} kept @param {string} id @returns {Kept} */
export function launched(kept, id) {
  if (kept.flight || kept.conflict || !isUnsent(kept)) return kept;
  return { ...kept, flight: { id, text: kept.text, etag: kept.base?.etag ?? null } };
}

/**
 * The answer to a PUT. `state` is null if the server refused it.
 * @param {Kept} kept @param {string} id @param {Confirmed | null} state @param {boolean} saved
 * @returns {Kept}
 */
export function answered(kept, id, state, saved) {
  if (kept.flight?.id !== id) return kept;
  const landed = { ...kept, flight: null };
  if (!state) return landed;
  if (!saved && state.text !== kept.text) return { ...landed, conflict: state };
  const isLatest = kept.text === kept.flight.text;
  return { ...(isLatest ? showing(landed, state.text) : landed), base: state };
}

/**
 * News from a poll that asked about `etag`. A server that never had that ETag was restored.
 * @param {Kept} kept @param {string} etag @param {Confirmed} state @param {boolean} known
 * @returns {Kept}
 */
export function polled(kept, etag, state, known) {
  if (kept.base?.etag !== etag || kept.conflict || isUnsent(kept)) return kept;
  if (!known && state.text !== kept.text) return { ...kept, conflict: state };
  return { ...showing(kept, state.text), base: state };
}

/** The two versions to pick from, if there are two. @param {Kept} kept */
export function versions({ text, rivals, conflict }) {
  if (rivals.length) return { mine: rivals[0], theirs: text };
  return conflict && { mine: text, theirs: conflict.text };
}

/**
 * The keeper's pick, if it is still between the versions that were shown.
 * @param {Kept} kept @param {{mine: string, theirs: string}} shown @param {"mine" | "theirs"} side
 * @returns {Kept}
 */
export function picked(kept, shown, side) {
  const now = versions(kept);
  if (now?.mine !== shown.mine || now.theirs !== shown.theirs) return kept;
  const next = showing(kept, shown[side]);
  if (kept.rivals.length) return { ...next, rivals: kept.rivals.slice(1) };
  return { ...next, base: kept.conflict, conflict: null };
}
