/** Which taps count: a bounce counts once, and nothing spills into the next phase. */

const BOUNCE_MS = 150;
const REST_MS = 300;
let latest = { what: "", at: -Infinity };
let restTimer = 0;

export const isResting = () => restTimer !== 0;

/** @param {() => void} onWake */
export function rest(onWake) {
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    restTimer = 0;
    onWake();
  }, REST_MS);
}

/** Whether a tap is the same key again, too soon to be meant. @param {string} what */
export function isBounce(what) {
  // The event's own time, so that a slow phone does not stretch or shrink the gap.
  const at = window.event?.timeStamp ?? performance.now();
  if (what === latest.what && at - latest.at < BOUNCE_MS) return true;
  latest = { what, at };
  return false;
}
