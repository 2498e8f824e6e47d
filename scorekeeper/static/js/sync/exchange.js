/** One exchange with the server about one game: send what is unsent, or else ask for news. */

import { canonical } from "../game/text.js";
import { answered, fresh, polled, withRequest } from "./record.js";
import { ROOT } from "./site.js";
import { change } from "./store.js";

const TIMEOUT_MS = 5000;

/** 128 random bits. `randomUUID` is absent on plain http. */
export const newKey = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/**
 * Call the app. A call that fails, or whose answer is not the app's JSON, has status 0.
 * @param {string} path @param {RequestInit} options
 */
export async function call(path, options = {}, timeout = TIMEOUT_MS) {
  try {
    const controller = new AbortController();
    const { signal } = controller;
    setTimeout(() => controller.abort(), timeout);
    const response = await fetch(ROOT + path, { cache: "no-store", signal, ...options });
    const { status, headers } = response;
    return { status, headers, body: status === 304 ? {} : await response.json() };
  } catch {
    return { status: 0, headers: new Headers(), body: {} };
  }
}

/** Whether the same call should be made again. @param {number} status */
export const isUnanswered = (status) => !status || status === 429 || status >= 500;

/** @param {GameRecord | undefined} record @returns {RequestInit} */
function requestFor(record) {
  if (!record?.sending)
    return { headers: record?.confirmed ? { "If-None-Match": record.confirmed.etag } : {} };
  const { text, etag } = record.sending;
  const condition = etag ? ["If-Match", etag] : ["If-None-Match", "*"];
  const headers = Object.fromEntries([condition, ["Content-Type", "application/json"]]);
  return { method: "PUT", body: text, headers };
}

/**
 * `apply` runs a step on the game's record.
 * @param {string} key @param {(step: RecordStep) => Promise<GameRecord | undefined>} apply
 * @returns {Promise<Connection>}
 */
export async function exchange(key, apply = (step) => change(key, step)) {
  const sent = await apply((record) => record && withRequest(record, newKey()));
  const { status, headers, body } = await call(`api/games/${key}`, requestFor(sent));
  const message = body.error?.message;
  if (isUnanswered(status)) return { state: "away", message };
  /** @type {Confirmed | undefined} */
  const state = body.game && {
    text: canonical(body.game),
    // A proxy that compresses may add to either end of an ETag.
    etag: `"${headers.get("ETag")?.match(/\d+-[0-9a-f]+/)}"`,
    corrections: body.corrections,
    watching: !body.key,
  };
  if (sent?.sending) {
    const { id } = sent.sending;
    await apply((record) => record && answered(record, id, state ?? null, status < 300));
  } else if (state) {
    const known = headers.get("X-Known-ETag") !== "false";
    const asked = sent?.confirmed?.etag ?? "";
    await apply((record) =>
      record ? polled(record, asked, state, known) : fresh(key, state.text, state),
    );
  }
  if (state || status === 304) return { state: "ok" };
  return { state: status === 404 ? "missing" : "refused", message };
}
