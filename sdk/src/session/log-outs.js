// Ends on the server the sessions that this device has left. Each stays in the storage until the server has been
// told, also over a restart, or its push token would go on bringing that player's notifications.

import { backOff } from "../net/waiting.js";
import { exchange, isTokenRefusal } from "./refresh.js";

/** @typedef {Pick<import("../types.js").Schemas["Session"], "access_token" | "refresh_token">} Tokens */

export class LogOuts {
  #sending = Promise.resolve();
  #rest = new AbortController();
  #transport;
  #store;

  /**
   * @param {import("../net/transport.js").Transport} transport
   * @param {import("../storage/store.js").Store} store
   */
  constructor(transport, store) {
    this.#transport = transport;
    this.#store = store;
  }

  /** @param {Tokens} session */
  async add({ access_token, refresh_token }) {
    await this.#store.writeTokens("logouts", [...(await this.#pending()), { access_token, refresh_token }]);
  }

  /** Resolves once the server knows of them all. It never fails, and keeps no Node.js process alive. */
  send() {
    this.#rest.abort();
    this.#sending = this.#sending.then(() => this.#sendAll());
    return this.#sending;
  }

  async #sendAll() {
    for (let round = 1; ; round++) {
      this.#rest = new AbortController();
      // One that fails stays pending, for the next round.
      for (const session of await this.#pending()) await this.#end(session).catch(() => {});
      if ((await this.#pending()).length === 0) return;
      await this.#transport.rest(backOff(round), this.#rest.signal, { isBackground: true });
    }
  }

  /** @param {Tokens} session */
  async #end({ access_token, refresh_token }) {
    const logOut = (/** @type {string} */ token) => {
      const headers = { Authorization: `Bearer ${token}` };
      return this.#transport.send({ method: "DELETE", path: "/sessions/current", headers, patience: 0 });
    };
    try {
      await logOut(access_token).catch(async (error) => {
        if (!isTokenRefusal(error)) throw error;
        await logOut((await exchange(this.#transport, refresh_token, { patience: 0 })).access_token);
      });
    } catch (error) {
      // If both tokens are refused, the session has ended already.
      if (!isTokenRefusal(error)) throw error;
    }
    const others = (await this.#pending()).filter((other) => other.refresh_token !== refresh_token);
    await this.#store.write("logouts", others);
  }

  /** @returns {Promise<Tokens[]>} */
  async #pending() {
    return (await this.#store.readList("logouts")).filter((session) => session.refresh_token);
  }
}
