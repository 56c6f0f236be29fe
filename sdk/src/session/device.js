// Who plays on this device, and what becomes of the session of the player before.

import { NoSession } from "../net/errors.js";
import { pause, within } from "../net/waiting.js";
import { LogOuts } from "./log-outs.js";
import { exchange } from "./refresh.js";

/** @typedef {import("../types.js").Schemas} Schemas */
/** @typedef {import("../types.js").Cancellable} Cancellable */

/** Milliseconds for which logging out waits for the server. */
const FAREWELL = 3000;

export class Device {
  #guests;
  #logOuts;
  #parts;

  /**
   * @param {object} parts
   * @param {import("../net/transport.js").Transport} parts.transport
   * @param {import("./sessions.js").Sessions} parts.sessions
   * @param {import("../storage/store.js").Store} parts.store
   * @param {import("../fair/witness.js").Witness} parts.witness
   * @param {(guest: Schemas["Player"]) => void} parts.onGuestReplaced
   */
  constructor(parts) {
    this.#parts = parts;
    this.#guests = parts.sessions.formerGuests;
    this.#logOuts = new LogOuts(parts.transport, parts.store);
    this.#logOuts.send();
  }

  /**
   * Makes a session the current one. A guest that it replaces is kept.
   * @param {Schemas["Session"]} session
   * @param {{logsOut: "nobody" | "another" | "anybody"}} options Whose earlier session is ended, if it is an
   * account's. `anybody` includes the same player, so `session` must be a new one.
   */
  async switchTo(session, { logsOut }) {
    const { sessions, onGuestReplaced } = this.#parts;
    const before = await sessions.current();
    const isAnother = before?.player.id !== session.player.id;
    const leftGuest = before?.player.guest && isAnother && before;
    const loggedOut = !before?.player.guest && { nobody: false, another: isAnother, anybody: true }[logsOut] && before;
    if (leftGuest) await this.#guests.add(leftGuest);
    if (loggedOut) await this.#logOuts.add(loggedOut);
    const player = await sessions.keep(session);
    await this.#guests.remove(player.id);
    if (leftGuest) onGuestReplaced(leftGuest.player);
    if (loggedOut) this.#logOuts.send();
    return player;
  }

  async formerGuests() {
    return (await this.#guests.all()).map(({ player }) => player);
  }

  /**
   * @param {string} id
   * @param {Cancellable} [options]
   */
  async resumeGuest(id, options) {
    const guest = (await this.#guests.all()).find(({ player }) => player.id === id);
    if (!guest) throw new NoSession();
    return this.switchTo(await exchange(this.#parts.transport, guest.refresh_token, options), { logsOut: "another" });
  }

  /** @param {Cancellable} [options] */
  async logOut({ signal } = {}) {
    const { sessions } = this.#parts;
    const session = await sessions.current();
    // An app may log out to tidy up after `ended`. That must not cost a guest whom the server refuses just now.
    if (session) await (sessions.player ? this.#logOuts.add(session) : this.#guests.add(session));
    await sessions.forget();
    const waiting = within(signal);
    await Promise.race([this.#logOuts.send(), pause(FAREWELL, waiting.signal)]);
    waiting.abort();
  }

  /**
   * Removes all that the storage has of a player.
   * @param {string} id
   */
  async erase(id) {
    const { sessions, witness } = this.#parts;
    if ((await sessions.current())?.player.id === id) await sessions.forget();
    await this.#guests.remove(id);
    await witness.forget(id);
  }
}
