// Exchanging a refresh token, once for all calls and tabs.

import { Refused } from "../net/errors.js";

/** @typedef {import("../storage/store.js").Store} Store */

/** Milliseconds for which a tab waits for another's refresh. That tab may be frozen. */
const LONGEST_WAIT = 2000;

/** @type {WeakMap<Store, Promise<any>>} */
const underWay = new WeakMap();

/**
 * @param {import("../net/transport.js").Transport} transport
 * @param {string} refresh_token
 * @param {Partial<import("../net/transport.js").Request>} [options]
 * @returns {Promise<import("../types.js").Schemas["Session"]>}
 */
export async function exchange(transport, refresh_token, options) {
  return (await transport.send({ method: "POST", path: "/sessions/refresh", body: { refresh_token }, ...options }))
    .body;
}

/**
 * Whether the server turned a token down, as opposed to failing.
 * @param {unknown} error
 * @returns {error is Refused}
 */
export const isTokenRefusal = (error) =>
  error instanceof Refused && ["unauthorized", "token_expired", "suspended"].includes(error.code);

/**
 * Calls share one refresh, and tabs take turns where there are Web Locks. That only saves requests: the server gives
 * tabs that refresh together the same answer.
 * @template T
 * @param {Store} store
 * @param {() => Promise<T>} refresh
 * @returns {Promise<T>}
 */
export function shared(store, refresh) {
  const work = underWay.get(store) ?? inTurn(`${store.prefix}session`, refresh).finally(() => underWay.delete(store));
  underWay.set(store, work);
  return work;
}

/**
 * @template T
 * @param {string} lock
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
async function inTurn(lock, work) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), LONGEST_WAIT);
  /** @type {Promise<T> | undefined} */
  let running;
  const run = () => (running ??= work());
  // The lock is refused after the wait, or where storage is blocked. A failure of the work itself is thrown below.
  await globalThis.navigator?.locks?.request(lock, { signal: waiting.signal }, run).catch(() => {});
  clearTimeout(timer);
  return run();
}
