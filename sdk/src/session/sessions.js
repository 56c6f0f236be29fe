// Keeps the session in the app's storage, which other tabs may share, and signs requests with it.

import { NoSession, Refused } from "../net/errors.js";
import { FormerGuests } from "./former-guests.js";
import { exchange, isTokenRefusal, shared } from "./refresh.js";

/** @typedef {import("../types.js").Schemas} Schemas */
/** @typedef {Schemas["Session"] & {expiresAt: number}} Session */
/**
 * How a session ended without the player's asking, as it is stored. A suspension that ends by itself has its `until`.
 * @typedef {true | "suspended" | {until: string}} End
 */
/** @typedef {{token: string, end: End}} Refusal Of a refresh token. */

/** An access token is replaced so many milliseconds before it expires. */
const MARGIN = 30_000;

export class Sessions {
  /** @type {Schemas["Player"] | undefined} */
  player;
  /** @type {End | undefined} */
  end;
  /** @type {Schemas["Player"] | undefined} The stored guest, while the server refuses its token. */
  refusedGuest;
  /** Whether the storage took the session that was kept last. */
  isSaved = true;
  /** @type {Session | undefined} A guest's session that is held only in memory. */
  #unsavedGuest;
  /** The calls under way that end the session on purpose. */
  #endings = 0;
  /** @type {Refusal | undefined} */
  #refusal;
  #transport;
  #store;
  #onChange;

  /**
   * @param {import("../net/transport.js").Transport} transport
   * @param {import("../storage/store.js").Store} store
   * @param {(player: Schemas["Player"] | undefined, hasEnded: boolean) => void} onChange
   */
  constructor(transport, store, onChange) {
    this.#transport = transport;
    this.#store = store;
    this.#onChange = onChange;
    this.formerGuests = new FormerGuests(store);
  }

  get isSuspended() {
    return Boolean(this.end) && this.end !== true;
  }

  /**
   * Read anew each time, since another tab may have changed it. A guest's session is given even while the server
   * refuses it, and there is no `player` meanwhile.
   * @returns {Promise<Session | undefined>}
   */
  async current() {
    const stored = await this.#store.read("session");
    const session = stored?.player && stored.refresh_token ? stored : undefined;
    await this.#keepIfDisplaced(session);
    if (!session) this.#notice(undefined, await this.#store.read("session:ended"));
    else if (this.#isRefused(session) && this.#endings === 0)
      this.#notice(undefined, this.#refusal?.end, session.player);
    else this.#notice(session.player);
    return session;
  }

  /**
   * Of an answer, only the session is stored, and never a recovery code.
   * @param {Schemas["Session"]} session
   */
  async keep({ player, access_token, refresh_token, token_type, expires_in }) {
    const expiresAt = Date.now() + expires_in * 1000;
    await this.#save({ player, access_token, refresh_token, token_type, expires_in, expiresAt });
    return player;
  }

  /** @param {Schemas["Player"]} player */
  async update(player) {
    const session = await this.current();
    if (session?.player.id === player.id) await this.#save({ ...session, player });
    return player;
  }

  /** @param {End} [end] If the player did not ask for it. */
  async forget(end) {
    // For the other tabs, and the next start.
    await this.#store.write("session:ended", end);
    this.#unsavedGuest = undefined;
    await this.#store.write("session", undefined, { mayStore: await this.formerGuests.save() });
    this.#notice(undefined, end);
  }

  /**
   * Runs work that ends the session on the server, and then replaces or forgets it. Other calls may
   * meet that end first, and must not take it for a surprise.
   * @template T
   * @param {() => Promise<T>} work
   */
  async ending(work) {
    this.#endings++;
    try {
      return await work();
    } finally {
      this.#endings--;
      await this.#endIfRefused();
    }
  }

  /**
   * The header that signs a request, with a token that is neither about to expire nor `spent`.
   * @param {string} [spent]
   */
  async authorization(spent) {
    let session = await this.current();
    if (session && this.#needsRefresh(session, spent)) {
      const { refresh_token } = session;
      this.#refusal = await shared(this.#store, () => this.#refresh(refresh_token));
      session = await this.#endIfRefused();
    }
    if (!session || this.#isRefused(session)) throw new NoSession();
    return `Bearer ${session.access_token}`;
  }

  /** Replaces the tokens now. */
  async refresh() {
    await this.authorization(`Bearer ${(await this.current())?.access_token}`);
  }

  /**
   * Sends a request as the player, whose id comes with the answer.
   * @param {import("../net/transport.js").Request} request
   */
  async send(request) {
    const player = (await this.current())?.player.id ?? "";
    let [spent, used] = ["", ""];
    const prepare = async () => {
      used = await this.authorization(spent);
      // A retry must not act for somebody who has logged in meanwhile.
      if (this.player?.id !== player) throw new NoSession();
      return { Authorization: used };
    };
    const attempt = async () => ({ ...(await this.#transport.send({ ...request, prepare })), player });
    try {
      return await attempt();
    } catch (error) {
      if (!isTokenRefusal(error)) throw error;
      spent = used;
      return attempt().catch((second) => {
        if (second instanceof NoSession || second instanceof Refused) second.afterLoss ||= error.afterLoss;
        throw second;
      });
    }
  }

  /**
   * @param {Session} session
   * @param {string} [spent]
   */
  #needsRefresh(session, spent) {
    if (this.#isRefused(session)) return session.player.guest;
    return session.expiresAt < Date.now() + MARGIN || `Bearer ${session.access_token}` === spent;
  }

  /** @param {Session} session */
  #isRefused(session) {
    return session.refresh_token === this.#refusal?.token;
  }

  /**
   * @param {string} token
   * @returns {Promise<Refusal | undefined>}
   */
  async #refresh(token) {
    const isWanted = async () => (await this.current())?.refresh_token === token;
    // Asked before each attempt: a token that is sent after its successor was used ends the session.
    const prepare = async () => {
      if (!(await isWanted())) throw new NoSession();
      return {};
    };
    try {
      const session = await exchange(this.#transport, token, { prepare });
      if (await isWanted()) await this.keep(session);
    } catch (error) {
      if (!(await isWanted())) return undefined;
      if (!isTokenRefusal(error)) throw error;
      if (error.code !== "suspended") return { token, end: true };
      return { token, end: error.until ? { until: error.until } : "suspended" };
    }
    return undefined;
  }

  /**
   * Gives the session that remains. A guest's token is its only way in, and a refusal can pass, as when a server
   * ran on the wrong database or a suspension is lifted. So it stays, and each call tries it again.
   */
  async #endIfRefused() {
    const session = await this.current();
    if (!session || session.player.guest || !this.#isRefused(session) || this.#endings > 0) return session;
    await this.forget(this.#refusal?.end);
    return undefined;
  }

  /**
   * A storage that can be read again may hold another player, who then takes the place of a guest that it never took.
   * @param {Session | undefined} stored
   */
  async #keepIfDisplaced(stored) {
    const guest = this.#unsavedGuest;
    if (!guest || !stored || guest.player.id === stored.player.id) return;
    [this.#unsavedGuest, this.isSaved] = [undefined, true];
    await this.formerGuests.add(guest);
  }

  /** @param {Session} session */
  async #save(session) {
    this.#unsavedGuest = undefined;
    // Until a guest who was replaced is in the storage's list, the stored session may be that guest's only token.
    this.isSaved = (await this.formerGuests.save())
      ? await this.#store.writeTokens("session", session)
      : await this.#store.write("session", session, { mayStore: false });
    if (!this.isSaved && session.player.guest) this.#unsavedGuest = session;
    await this.#store.remove("session:ended");
    this.#refusal = undefined;
    this.#notice(session.player);
  }

  /**
   * @param {Schemas["Player"] | undefined} player
   * @param {End} [end]
   * @param {Schemas["Player"]} [refused]
   */
  #notice(player, end, refused) {
    [this.end, this.refusedGuest] = [end, refused?.guest ? refused : undefined];
    if (JSON.stringify(player) === JSON.stringify(this.player)) return;
    this.player = player;
    this.#onChange(player, Boolean(end));
  }
}
