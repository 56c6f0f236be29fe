/**
 * @param {import("../net/transport.js").Transport} transport
 * @param {string} refresh_token
 * @param {Partial<import("../net/transport.js").Request>} [options]
 * @returns {Promise<import("../types.js").Schemas["Session"]>}
 */
export function exchange(transport: import("../net/transport.js").Transport, refresh_token: string, options?: Partial<import("../net/transport.js").Request>): Promise<import("../types.js").Schemas["Session"]>;
/**
 * Calls share one refresh, and tabs take turns where there are Web Locks. That only saves requests: the server gives
 * tabs that refresh together the same answer.
 * @template T
 * @param {Store} store
 * @param {() => Promise<T>} refresh
 * @returns {Promise<T>}
 */
export function shared<T>(store: Store, refresh: () => Promise<T>): Promise<T>;
export function isTokenRefusal(error: unknown): error is Refused;
export type Store = import("../storage/store.js").Store;
import { Refused } from "../net/errors.js";
