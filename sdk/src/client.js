import { Account } from "./account.js";
import { Daily } from "./daily.js";
import { Data } from "./data.js";
import { Emitter } from "./emitter.js";
import { Witness } from "./fair/witness.js";
import { Friends } from "./friends.js";
import { Games } from "./games.js";
import { Feed } from "./live/feed.js";
import { Transport } from "./net/transport.js";
import { People } from "./people.js";
import { Push } from "./push.js";
import { Reactions } from "./reactions.js";
import { RULE_SETS } from "./rules/rule-sets.js";
import { Device } from "./session/device.js";
import { Sessions } from "./session/sessions.js";
import { askToPersist, chooseStorage } from "./storage/defaults.js";
import { Store } from "./storage/store.js";
import { Tournaments } from "./tournaments.js";
import { Watching } from "./watching.js";

/** @typedef {import("./types.js").Schemas["Player"]} Player */

/**
 * @typedef {object} Options
 * @property {import("./types.js").Storage} [storage] For the session, and what this device saw of each game. By default
 * `localStorage` for a page's first client, and otherwise memory.
 * @property {string} [prefix] Of the keys in the storage. By default, `hiddenfleet:`.
 * @property {string[]} [rules] The rule sets that lists hold. By default, all of `RULE_SETS`.
 * @property {boolean} [tournaments] Whether lists hold the games of tournaments, and this device gets their pushes.
 * By default, no.
 * @property {string | (() => string)} [language] Of the messages of refusals.
 * @property {number} [patience] The milliseconds for which a call is retried. By default, a minute.
 * @property {boolean} [streams] Whether `fetch` can stream. By default yes, but not in React Native.
 * @property {number} [pollEvery] Milliseconds between readings while there is no stream. By default, 2,000.
 * @property {typeof fetch} [fetch]
 */

/**
 * A connection to one server. It tells of each change of `player`, of a session that has `ended`
 * without the player's asking, of a guest whose place another player took (`guestReplaced`), and of whether
 * the server is `online`. While anything is watched, it also passes on the stream's `friend`, `reaction` and
 * `deadline_near` events.
 * @extends {Emitter<{player: Player | undefined, ended: Player, guestReplaced: Player, online: boolean} & import("./live/feed.js").Signals>}
 */
export class HiddenFleet extends Emitter {
  #isOnline = true;
  #hasStorage;
  #transport;
  #sessions;

  /**
   * @param {string} url Such as `https://fleet.example.com`.
   * @param {Options} [options]
   */
  constructor(url, options = {}) {
    super();
    const address = url.trim().replace(/\/*(v1\/*)?$/, "");
    const { storage, prefix, kind } = chooseStorage(address, options);
    const { rules = Object.keys(RULE_SETS), tournaments = false, language } = options;
    const { streams = globalThis.navigator?.product !== "ReactNative", pollEvery = 2000 } = options;
    const transport = new Transport({
      url: address,
      fetch: options.fetch ?? ((input, init) => fetch(input, init)),
      patience: options.patience ?? 60_000,
      language: typeof language === "function" ? language : () => language,
      onContact: (isOnline) => {
        if (isOnline === this.#isOnline) return;
        this.#isOnline = isOnline;
        this.emit("online", isOnline);
      },
    });
    /** @type {Player | undefined} */
    let last;
    const store = Store.of(storage, prefix);
    const sessions = new Sessions(transport, store, (player, hasEnded) => {
      const before = last;
      last = player;
      if (player?.id !== before?.id) feed.startAnew();
      if (player?.guest && this.#hasStorage) askToPersist();
      if (hasEnded && before) this.emit("ended", before);
      this.emit("player", player);
    });
    const [feed, witness] = [new Feed(transport, sessions, { streams, pollEvery, tournaments }), new Witness(store)];
    feed.on("streamed", (game) => witness.seeGame(sessions.player?.id ?? "", game.id, game));
    feed.on("friend", (event) => this.emit("friend", event));
    feed.on("reaction", (event) => this.emit("reaction", event));
    feed.on("deadline_near", (event) => this.emit("deadline_near", event));

    this.#hasStorage = kind !== "memory";
    this.#transport = transport;
    this.#sessions = sessions;
    const onGuestReplaced = (/** @type {Player} */ guest) => this.emit("guestReplaced", guest);
    const device = new Device({ transport, sessions, store, witness, onGuestReplaced });
    this.account = new Account({ transport, sessions, device, resumesGuests: kind === "browser", tournaments });
    this.games = new Games({ transport, sessions, feed, witness, rules, tournaments });
    this.tournaments = new Tournaments({ sessions, feed, games: this.games });
    const request = this.request.bind(this);
    this.people = new People(request, transport);
    this.push = new Push(request, transport, this.account);
    this.daily = new Daily(request, transport);
    this.friends = new Friends(request, feed);
    this.watching = new Watching(request, transport, { streams, pollEvery });
    this.reactions = new Reactions({ transport, sessions, feed });
    this.data = new Data(sessions);
  }

  /** Whoever is logged in, as of the last call. */
  get player() {
    return this.#sessions.player;
  }

  /** Whether nobody is logged in because the last session ended without the player's asking, in any tab. */
  get hasSessionEnded() {
    return Boolean(this.#sessions.end);
  }

  /** Whether that session ended because its player is suspended. */
  get isSuspended() {
    return this.#sessions.isSuspended;
  }

  /** The time at which that suspension ends, if it has one, as the server last said. */
  get suspendedUntil() {
    const { end } = this.#sessions;
    return typeof end === "object" ? end?.until : undefined;
  }

  /** The guest whose session that was. Its token is kept, and each call tries it again. */
  get refusedGuest() {
    return this.#sessions.refusedGuest;
  }

  /** False if there is no storage, or it is full or blocked, so that the session lasts only while the app runs. */
  get isSessionSaved() {
    return this.#hasStorage && this.#sessions.isSaved;
  }

  /** The server's time in milliseconds, for counting down to a `deadline`. A device's own can be far off. */
  now() {
    return this.#transport.now();
  }

  /**
   * Calls any route as the player, with the same retries.
   * @param {string} method
   * @param {string} path After `/v1`.
   * @param {Pick<import("./net/transport.js").Request, "query" | "body" | "signal">} [options]
   * @returns {Promise<any>}
   */
  async request(method, path, options) {
    return (await this.#sessions.send({ method, path, ...options })).body;
  }
}
