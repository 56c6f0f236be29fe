// Push notifications: a browser's subscription, and the types that the player has muted.

import { Refused } from "./net/errors.js";

/** @typedef {import("./types.js").Cancellable} Cancellable */

/**
 * A service worker's `pushManager`. It is spelt out, so that an app needs no DOM types.
 * @typedef {object} PushManager
 * @property {() => Promise<Subscription | null>} getSubscription
 * @property {(options: {userVisibleOnly: boolean, applicationServerKey: string}) => Promise<Subscription>} subscribe
 */

/**
 * @typedef {object} Subscription
 * @property {string} endpoint
 * @property {{applicationServerKey: ArrayBuffer | null}} options
 * @property {() => {keys?: Record<string, string>}} toJSON
 * @property {() => Promise<boolean>} unsubscribe
 */

/** @param {ArrayBuffer | null} bytes */
const base64url = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes ?? new ArrayBuffer(0))))
    .replace(/=/g, "")
    .replace(/\+/g, "-")
    .replace(/\//g, "_");

export class Push {
  #request;
  #transport;
  #account;

  /**
   * Use `HiddenFleet.push`.
   * @param {import("./client.js").HiddenFleet["request"]} request
   * @param {import("./net/transport.js").Transport} transport
   * @param {import("./account.js").Account} account
   */
  constructor(request, transport, account) {
    this.#request = request;
    this.#transport = transport;
    this.#account = account;
  }

  /**
   * The server's key for Web Push, or `undefined` if it sends none. It needs no session.
   * @param {Cancellable} [options]
   * @returns {Promise<string | undefined>}
   */
  async key(options) {
    try {
      return (await this.#transport.send({ method: "GET", path: "/push-key", ...options })).body.public_key;
    } catch (error) {
      if (error instanceof Refused && error.code === "not_found") return undefined;
      throw error;
    }
  }

  /**
   * Sends the player's pushes to this browser, and gives false if the server sends no Web Push. First call
   * `Notification.requestPermission()`, from a tap. Call this again at each start and after each log-in.
   * @param {PushManager} pushManager
   * @param {Cancellable & {locale?: string}} [options]
   */
  async subscribe(pushManager, { locale, signal } = {}) {
    const applicationServerKey = await this.key({ signal });
    if (!applicationServerKey) return false;
    // A subscription is bound to one key, and another database has another.
    const held = await pushManager.getSubscription();
    if (held && base64url(held.options.applicationServerKey) !== applicationServerKey) await held.unsubscribe();
    const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
    const { p256dh, auth } = subscription.toJSON().keys ?? {};
    const device = { platform: "web", push_token: subscription.endpoint, keys: { p256dh, auth }, locale };
    await this.#account.setDevice({ service: "web", ...device }, { signal });
    return true;
  }

  /**
   * Stops pushes to this device, whether it was registered by `subscribe` or by `account.setDevice`.
   * @param {Cancellable} [options]
   * @returns {Promise<void>}
   */
  stop(options) {
    return this.#request("DELETE", "/sessions/current/device", options);
  }

  /**
   * @param {Cancellable} [options]
   * @returns {Promise<string[]>} Such as `game.finished`.
   */
  async muted(options) {
    return (await this.#request("GET", "/me/notifications", options)).muted;
  }

  /**
   * Replaces the list, for all of the player's devices.
   * @param {string[]} muted
   * @param {Cancellable} [options]
   * @returns {Promise<string[]>}
   */
  async setMuted(muted, options) {
    return (await this.#request("PUT", "/me/notifications", { body: { muted }, ...options })).muted;
  }
}
