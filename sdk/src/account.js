// Who is playing, and all that concerns their account.

import { NoSession, Refused } from "./net/errors.js";
import { unless } from "./net/waiting.js";

/** @typedef {import("./types.js").Schemas} Schemas */
/** @typedef {import("./types.js").Cancellable} Cancellable */
/** @typedef {Cancellable & {cursor?: string, limit?: number}} Paging */

/**
 * The player after a new password, which voids their other ways in. Show them the new `recovery_code`, which is
 * given only once, and the providers to `link_again`.
 * @typedef {Schemas["Player"] & Pick<Schemas["Session"], "recovery_code" | "link_again">} Secured
 */

export class Account {
  #transport;
  #sessions;
  #device;
  #resumesGuests;
  #tournaments;
  /** @type {Promise<unknown>} Calls of `playAsGuest` take turns, so that a second one can resume the first one's guest. */
  #entering = Promise.resolve();

  /**
   * Use `HiddenFleet.account`.
   * @param {object} parts
   * @param {import("./net/transport.js").Transport} parts.transport
   * @param {import("./session/sessions.js").Sessions} parts.sessions
   * @param {import("./session/device.js").Device} parts.device
   * @param {boolean} parts.resumesGuests
   * @param {boolean} parts.tournaments
   */
  constructor({ transport, sessions, device, resumesGuests, tournaments }) {
    this.#transport = transport;
    this.#sessions = sessions;
    this.#device = device;
    this.#resumesGuests = resumesGuests;
    this.#tournaments = tournaments;
  }

  /** Gives the player whose session is in the storage, with no request. Call it when the app starts. */
  async restore() {
    await this.#sessions.current();
    return this.#sessions.player;
  }

  /**
   * Plays as a guest, in place of any session. With `new: false` it resumes the latest stored guest that the server
   * knows, if there is one. That is the default with a browser's default storage; otherwise it makes a new guest.
   * @param {Cancellable & {new?: boolean}} [options]
   */
  playAsGuest({ new: isNew = !this.#resumesGuests, signal } = {}) {
    const enter = async () => {
      const resumed = isNew ? undefined : await this.#resumeAnyGuest({ signal });
      return resumed ?? this.#enter("/guests", undefined, { signal });
    };
    const entered = this.#entering.then(enter, enter);
    this.#entering = entered;
    return entered;
  }

  /** The guests whose place another player has taken on this device, the latest first. */
  formerGuests() {
    return this.#device.formerGuests();
  }

  /**
   * Goes back to one of the `formerGuests`. An account that is logged in is logged out.
   * @param {string} id
   * @param {Cancellable} [options]
   */
  resumeGuest(id, options) {
    return this.#device.resumeGuest(id, options);
  }

  /**
   * Gives up one of the `formerGuests`, with its games, for good.
   * @param {string} id
   */
  async forgetGuest(id) {
    if ((await this.formerGuests()).some((guest) => guest.id === id)) await this.#device.erase(id);
  }

  /**
   * Takes a session that your backend got from the admin API. An account's session that it replaces stays valid.
   * @param {Schemas["Session"]} session
   */
  useSession(session) {
    return this.#device.switchTo(session, { logsOut: "nobody" });
  }

  /**
   * @param {Schemas["Credentials"]} credentials
   * @param {Cancellable} [options]
   */
  logIn(credentials, options) {
    return this.#enter("/sessions", credentials, options);
  }

  /**
   * A guest keeps its games if the identity is new. Otherwise it becomes one of the `formerGuests`.
   * @param {Schemas["IdentitySignIn"]} identity
   * @param {Cancellable} [options]
   */
  async logInWith(identity, options) {
    const bearer = (await this.restore())?.guest ? await this.#sessions.authorization() : undefined;
    return this.#enter("/sessions/identity", { guest_token: bearer?.replace("Bearer ", ""), ...identity }, options);
  }

  /**
   * A guest keeps its games.
   * @param {Schemas["Credentials"]} credentials
   * @param {Cancellable} [options]
   * @returns {Promise<Schemas["Player"]>}
   */
  async signUp(credentials, options) {
    if ((await this.restore())?.guest) return this.changeCredentials(credentials, options);
    return this.#setPassword(credentials, () => this.#post("/accounts", credentials, options), options);
  }

  /**
   * @param {Schemas["CredentialsChange"]} change
   * @param {Cancellable} [options]
   */
  changeCredentials(change, options) {
    const send = () => this.#call("PUT", "/me/credentials", change, options);
    const voidsCode = Boolean(change.current_password) && change.current_password !== change.password;
    return this.#sessions.ending(() => this.#setPassword(change, send, { ...options, voidsCode }));
  }

  /**
   * An account that has a password gives it as `current_password`. No session ends.
   * @param {Schemas["UsernameChange"]} change
   * @param {Cancellable} [options]
   */
  async changeUsername(change, options) {
    return this.#sessions.update(await this.#call("PUT", "/me/username", change, options));
  }

  /**
   * @param {Schemas["RecoveryRequest"]} recovery
   * @param {Cancellable} [options]
   */
  recover(recovery, options) {
    const send = () => this.#post("/recoveries", recovery, options);
    return this.#sessions.ending(() => this.#setPassword(recovery, send, { ...options, voidsCode: true }));
  }

  /**
   * @param {string} password
   * @param {Cancellable} [options]
   * @returns {Promise<string>}
   */
  async newRecoveryCode(password, options) {
    return (await this.#call("POST", "/me/recovery-code", { password }, options)).recovery_code;
  }

  /**
   * Reads the player from the server.
   * @param {Cancellable} [options]
   */
  async read(options) {
    return this.#sessions.update(await this.#call("GET", "/me", undefined, options));
  }

  /**
   * Throws `NoSession` if the session has ended. Other calls can take a few seconds to learn of that.
   * @param {Cancellable} [options]
   */
  checkSession({ signal } = {}) {
    return unless(this.#sessions.refresh(), signal);
  }

  /**
   * Changes only what is given. To remove a field, pass `clear_display_name` or `clear_avatar`.
   * @param {Schemas["ProfilePatch"]} changes
   * @param {Cancellable} [options]
   */
  async changeProfile(changes, options) {
    return this.#sessions.update(await this.#call("PATCH", "/me/profile", changes, options));
  }

  /**
   * Replaces the display name and the avatar together: one that is left out is cleared.
   * @param {Schemas["ProfileChange"]} profile
   * @param {Cancellable} [options]
   */
  async setProfile(profile, options) {
    return this.#sessions.update(await this.#call("PUT", "/me/profile", profile, options));
  }

  /**
   * Registers a token of FCM or APNs for this session. A browser uses `push.subscribe`. The device gets pushes about
   * tournaments if the client was made with `tournaments: true`, unless `device.tournaments` says otherwise.
   * @param {Schemas["DeviceRegistration"]} device
   * @param {Cancellable} [options]
   * @returns {Promise<void>}
   */
  setDevice(device, options) {
    const tournaments = device.tournaments ?? (this.#tournaments || undefined);
    return this.#call("PUT", "/sessions/current/device", { ...device, tournaments }, options);
  }

  /**
   * @param {Paging} [options]
   * @returns {Promise<Schemas["SessionList"]>}
   */
  sessions({ signal, ...query } = {}) {
    return this.#call("GET", "/sessions", undefined, { query, signal });
  }

  /**
   * @param {string} id
   * @param {Cancellable} [options]
   * @returns {Promise<void>}
   */
  endSession(id, options) {
    return this.#call("DELETE", `/sessions/${encodeURIComponent(id)}`, undefined, options);
  }

  /**
   * @param {Cancellable} [options]
   * @returns {Promise<Schemas["DataExport"]>}
   */
  export(options) {
    return this.#call("GET", "/me/export", undefined, { ...options, timeout: 120_000 });
  }

  /**
   * This device forgets the session at once. If the server cannot be reached, it is told as soon as it can be.
   * @param {Cancellable} [options]
   */
  logOut(options) {
    return this.#device.logOut(options);
  }

  /**
   * Resolves only when the server has confirmed the deletion. If an answer was lost and the session has ended since,
   * the account may or may not exist: that is `NoSession` with `afterLoss`. Both remove the player from the storage.
   * @param {Cancellable} [options]
   */
  delete(options) {
    return this.#sessions.ending(async () => {
      const id = (await this.#sessions.current())?.player.id ?? "";
      await this.#call("DELETE", "/me", undefined, options).catch(async (error) => {
        if (error instanceof NoSession && error.afterLoss) await this.#device.erase(id);
        throw error;
      });
      await this.#device.erase(id);
    });
  }

  /** @param {Cancellable} options */
  async #resumeAnyGuest(options) {
    const resumptions = (await this.formerGuests()).map((guest) => () => this.resumeGuest(guest.id, options));
    if ((await this.#sessions.current())?.player.guest) resumptions.unshift(() => this.read(options));
    for (const resume of resumptions) {
      try {
        return await resume();
      } catch (error) {
        const isUnknown =
          error instanceof NoSession ? !this.#sessions.isSuspended : error instanceof Refused && error.status === 401;
        if (!isUnknown) throw error;
      }
    }
    return undefined;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @param {Partial<import("./net/transport.js").Request>} [rest]
   */
  async #call(method, path, body, rest) {
    return (await this.#sessions.send({ method, path, body, ...rest })).body;
  }

  /**
   * @param {string} path
   * @param {object} [body]
   * @param {Cancellable} [options]
   * @returns {Promise<Schemas["Session"]>}
   */
  async #post(path, body, options) {
    return (await this.#transport.send({ method: "POST", path, body, ...options })).body;
  }

  /**
   * @param {string} path
   * @param {object} [body]
   * @param {Cancellable} [options]
   */
  async #enter(path, body, options) {
    return this.#device.switchTo(await this.#post(path, body, options), { logsOut: "anybody" });
  }

  /**
   * If the answer to a new password was lost, the retry is refused, and the password works. A new recovery code was
   * lost with that answer, so another is made.
   * @param {Schemas["Credentials"]} credentials
   * @param {() => Promise<Schemas["Session"]>} send
   * @param {Cancellable & {voidsCode?: boolean}} [options]
   * @returns {Promise<Secured>}
   */
  async #setPassword({ username, password }, send, { voidsCode = false, signal } = {}) {
    try {
      const session = await send();
      const { recovery_code, link_again } = session;
      const player = await this.#device.switchTo(session, { logsOut: "another" });
      return { ...player, ...(recovery_code && { recovery_code }), ...(link_again && { link_again }) };
    } catch (error) {
      if (!(error instanceof NoSession || (error instanceof Refused && error.afterLoss))) throw error;
      const player = await this.logIn({ username, password }, { signal }).catch(() => Promise.reject(error));
      if (!voidsCode || !error.afterLoss) return player;
      return { ...player, recovery_code: await this.newRecoveryCode(password, { signal }) };
    }
  }
}
