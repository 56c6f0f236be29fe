// Knockouts, Swiss tournaments and arenas: finding one, taking part, and making one for friends.

import { LiveTournament } from "./live/tournament.js";
import { newKey } from "./net/transport.js";

/** @typedef {import("./types.js").Schemas} Schemas */
/** @typedef {import("./types.js").Cancellable} Cancellable */
/** @typedef {import("./account.js").Paging} Paging */
/** @typedef {Schemas["Tournament"]} Tournament */
/** @typedef {{invite_code?: string}} Invited Opens a private tournament to someone who has not entered it. */

/** @type {(id: string, rest?: string) => string} */
const pathOf = (id, rest = "") => `/tournaments/${encodeURIComponent(id)}${rest}`;

export class Tournaments {
  #parts;

  /**
   * Use `HiddenFleet.tournaments`.
   * @param {object} parts
   * @param {import("./session/sessions.js").Sessions} parts.sessions
   * @param {import("./live/feed.js").Feed} parts.feed
   * @param {import("./games.js").Games} parts.games
   */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * The public ones and the player's own private ones, the newest first. With `invite_code`, only the one that has it.
   * @param {Paging & Invited & {status?: Tournament["status"], entered?: boolean}} [options]
   * @returns {Promise<Schemas["TournamentList"]>}
   */
  list({ signal, ...query } = {}) {
    return this.#call("GET", "/tournaments", { query, signal });
  }

  /**
   * @param {string} id
   * @param {Cancellable & Invited} [options]
   * @returns {Promise<Tournament>}
   */
  get(id, { signal, ...query } = {}) {
    return this.#call("GET", pathOf(id), { query, signal });
  }

  /**
   * Follows a tournament that is public or the player's own, until it ends or is stopped, `signal` is aborted, or
   * another player logs in.
   * @param {string} id
   * @param {Cancellable} [options]
   */
  async watch(id, { signal } = {}) {
    const read = (/** @type {AbortSignal | undefined} */ signal) => this.get(id, { signal });
    return new LiveTournament(await read(signal), read, signal).start(this.#parts.feed);
  }

  /**
   * Before the start, it lists the entrants.
   * @param {string} id
   * @param {Paging & Invited & {around?: "me"}} [options]
   * @returns {Promise<Schemas["StandingList"]>}
   */
  standings(id, { signal, ...query } = {}) {
    return this.#call("GET", pathOf(id, "/standings"), { query, signal });
  }

  /**
   * @param {string} id
   * @param {Paging & Invited & {round?: number}} [options]
   * @returns {Promise<Schemas["PairingList"]>}
   */
  pairings(id, { signal, ...query } = {}) {
    return this.#call("GET", pathOf(id, "/pairings"), { query, signal });
  }

  /**
   * Enters, or gives an entrant their next `fleet`. A fleet serves once, and a game without one gets a random one.
   * @param {string} id
   * @param {import("./games.js").Keyed & Schemas["EntryRequest"]} [options]
   * @returns {Promise<Tournament>}
   */
  enter(id, { key = newKey(), signal, ...body } = {}) {
    return this.#call("PUT", pathOf(id, "/entry"), { body, headers: { "Idempotency-Key": key }, signal });
  }

  /** @type {(id: string, options?: Cancellable) => Promise<void>} After the start it is a forfeit. */
  withdraw = (id, options) => this.#call("DELETE", pathOf(id, "/entry"), options);

  /**
   * In an arena: a game that is `playing`, or a wait that lasts a minute. Asking again renews the wait.
   * @param {string} id
   * @param {Cancellable} [options]
   * @returns {Promise<import("./types.js").Game>}
   */
  next(id, options) {
    return this.#parts.games.askFor("POST", pathOf(id, "/next"), options);
  }

  /**
   * A private one, which the player has entered. Friends enter by its `invite_code`.
   * @param {Schemas["CupRequest"]} terms
   * @param {import("./games.js").Keyed} [options]
   * @returns {Promise<Tournament>}
   */
  create(terms, { key = newKey(), signal } = {}) {
    return this.#call("POST", "/tournaments", { body: terms, headers: { "Idempotency-Key": key }, signal });
  }

  /** @type {(id: string, options?: Cancellable) => Promise<Tournament>} With under two entrants, it is cancelled. */
  start = (id, options) => this.#call("POST", pathOf(id, "/start"), options);

  /** @type {(id: string, options?: Cancellable) => Promise<Tournament>} For its maker, before the start. */
  cancel = (id, options) => this.#call("POST", pathOf(id, "/cancel"), options);

  /**
   * @param {string} method
   * @param {string} path
   * @param {Partial<import("./net/transport.js").Request>} [rest]
   */
  async #call(method, path, rest) {
    return (await this.#parts.sessions.send({ method, path, ...rest })).body;
  }
}
