// Calls the API. It keeps the session, refreshes its tokens, and retries what is safe to retry.

import { language, words } from "./words.js";

/** @typedef {import("hiddenfleet-api").components["schemas"]} Schemas */
/** @typedef {Schemas["Game"]} Game */
/** @typedef {Schemas["Shot"]} Shot */
/** @typedef {Schemas["Session"] & {expiresAt: number}} Session */

/** Tells of `session` when the player changes, of `ended` when the session is refused, and of `offline` and `online`. */
export const connection = new EventTarget();

export class Refusal extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * Read anew each time, since another tab may have refreshed it.
 * @returns {Session | null}
 */
export const session = () => JSON.parse(localStorage.getItem("session") ?? "null");

/** @param {Schemas["Session"] | null} next */
export function keepSession(next) {
  const player = JSON.stringify(session()?.player);
  const expiresAt = Date.now() + (next?.expires_in ?? 0) * 1000;
  localStorage.setItem("session", JSON.stringify(next && { ...next, expiresAt }));
  if (JSON.stringify(next?.player) !== player) connection.dispatchEvent(new Event("session"));
}

let clockOffset = 0;

/** The server's time in milliseconds, since a device's clock can be far off. */
export const serverNow = () => Date.now() + clockOffset;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** An `Idempotency-Key`. `randomUUID` is missing on plain HTTP. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Sends a request, with no token unless `headers` has one, until the server answers it.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function send(method, path, body, headers = {}) {
  const request = { method, body: JSON.stringify(body), headers: { "Accept-Language": language(), ...headers } };
  for (let wait = 300; ; wait = Math.min(wait * 2, 4000)) {
    try {
      const response = await fetch(`v1${path}`, { ...request, signal: AbortSignal.timeout(15_000) });
      const retryAfter = Number(response.headers.get("Retry-After"));
      if (response.status === 429 && retryAfter <= 10) {
        await pause(retryAfter * 1000);
        continue;
      }
      if (response.status <= 500) {
        const answer = response.status === 204 ? undefined : await response.json();
        clockOffset = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now() || 0;
        connection.dispatchEvent(new Event("online"));
        if (response.ok) return answer;
        throw new Refusal(answer);
      }
    } catch (error) {
      if (error instanceof Refusal) throw error;
    }
    connection.dispatchEvent(new Event("offline"));
    await pause(wait * (0.5 + Math.random()));
  }
}

/** @type {Promise<void> | undefined} */
let renewal;

/** Refreshes the session, or starts one as a guest. Calls that overlap share one request. */
function renew() {
  const refresh_token = session()?.refresh_token;
  renewal ??= (refresh_token ? send("POST", "/sessions/refresh", { refresh_token }) : send("POST", "/guests"))
    .then(keepSession, (error) => {
      if (error.problem?.status !== 401) throw error;
      keepSession(null);
      connection.dispatchEvent(new Event("ended"));
      throw new Error(words().sessionEnded);
    })
    .finally(() => {
      renewal = undefined;
    });
  return renewal;
}

/**
 * Sends a request as the player.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {string} [key] Makes the creation of a game safe to retry.
 * @returns {Promise<any>}
 */
export async function call(method, path, body, key) {
  const attempt = () =>
    send(method, path, body, {
      Authorization: `Bearer ${session()?.access_token}`,
      ...(key && { "Idempotency-Key": key }),
    });
  if ((session()?.expiresAt ?? 0) < Date.now() + 30_000) await renew();
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof Refusal && ["token_expired", "unauthorized"].includes(error.problem.code))) throw error;
    await renew();
    return attempt();
  }
}
