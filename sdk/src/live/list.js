import { Emitter } from "../emitter.js";
import { Refused } from "../net/errors.js";
import { within } from "../net/waiting.js";
import { continues, updated } from "./order.js";

/** @typedef {import("../types.js").Game} Game */
/** @typedef {"open" | "finished" | "cancelled"} Filter */

/** @param {Game} game */
const kindOf = ({ status }) => (status === "finished" || status === "cancelled" ? status : "open");

/** @type {(one: Game, other: Game) => number} */
const byUrgency = (one, other) =>
  Number(!one.action) - Number(!other.action) || Date.parse(one.deadline ?? "") - Date.parse(other.deadline ?? "");

/** @type {(one: Game, other: Game) => number} */
const latestFirst = (one, other) => Date.parse(other.updated_at) - Date.parse(one.updated_at);

/**
 * The player's games, kept up to date. It tells of each `game` that is new or has changed, also when
 * that takes it off the list, and then of the `change`. After an `error` it goes on trying.
 * @extends {Emitter<{change: Game[], game: {game: Game, before?: Game}, error: unknown}>}
 */
export class LiveList extends Emitter {
  /** @type {Game[]} All open ones, most urgent first; or the ended ones so far, latest first. */
  games = [];
  /** @type {Map<string, Game>} Those that left the list stay, so that a late answer cannot bring one back. */
  #known = new Map();
  /** @type {Set<string>} The games to read one by one: they left the list unseen, or seem to have gone back in time. */
  #doubted = new Set();
  #readAgain = () => {};
  /** @type {string | undefined} */
  #cursor;
  #filter;
  #source;
  #life;

  /**
   * Use `HiddenFleet.games.watchList`.
   * @param {Filter} filter
   * @param {object} source
   * @param {(cursor: string | undefined, signal: AbortSignal) => Promise<import("../types.js").Schemas["GameList"]>} source.page
   * @param {(id: string, signal: AbortSignal) => Promise<Game>} source.game
   * @param {(game: Game) => boolean} source.wants
   * @param {AbortSignal} [signal]
   */
  constructor(filter, source, signal) {
    super();
    this.#filter = filter;
    this.#source = source;
    this.#life = within(signal);
  }

  /**
   * @internal
   * @param {import("./feed.js").Feed} feed
   */
  async start(feed) {
    const read = async () => {
      await (this.#filter === "open" ? this.#readOpen() : this.#readEnded());
      await Promise.all([...this.#doubted].map((id) => this.#settle(id)));
    };
    await (this.#filter === "open" ? read() : this.#readPage());
    const receive = (/** @type {import("./feed.js").News} */ { game }) => {
      this.#merge([game]);
      if (this.#doubted.has(game.id)) this.#readAgain();
    };
    this.#readAgain = feed.follow({ receive, read, fail: (error) => this.emit("error", error) }, this.#life);
    return this;
  }

  get hasMore() {
    return this.#cursor !== undefined;
  }

  /** Adds a page of older games. */
  async more() {
    if (this.hasMore) await this.#readPage();
  }

  stop() {
    this.#life.abort();
  }

  async #readPage() {
    const { items, next_cursor } = await this.#source.page(this.#cursor, this.#life.signal);
    this.#cursor = next_cursor;
    this.#merge(items);
  }

  async #readOpen() {
    const before = this.games;
    const open = await this.#readUntil(() => false);
    for (const { id } of before) if (!open.some((game) => game.id === id)) this.#doubted.add(id);
    this.#merge(open);
  }

  /**
   * A reading that is asked for after the known state arrived is no late answer, so it holds even if it is older.
   * @param {string} id
   */
  async #settle(id) {
    const before = this.#known.get(id);
    const game = await this.#source.game(id, this.#life.signal).catch((error) => {
      if (!(error instanceof Refused && error.code === "not_found")) throw error;
    });
    if (game && continues(this.#known.get(id), game)) this.#merge([game]);
    else if (this.#known.get(id) !== before) return;
    else if (game) {
      this.#known.set(id, game);
      this.#announce([{ game, before }]);
    } else {
      this.#known.delete(id);
      this.#announce([]);
    }
    this.#doubted.delete(id);
  }

  /** Behind a page that ends in a known game, all are known or older. */
  async #readEnded() {
    this.#merge(await this.#readUntil((page) => this.games.some(({ id }) => id === page[page.length - 1]?.id)));
  }

  /** @param {(page: Game[]) => boolean} isEnough */
  async #readUntil(isEnough) {
    /** @type {Game[]} */
    const games = [];
    /** @type {string | undefined} */
    let cursor;
    do {
      const { items, next_cursor } = await this.#source.page(cursor, this.#life.signal);
      games.push(...items);
      cursor = isEnough(items) ? undefined : next_cursor;
    } while (cursor);
    return games;
  }

  /** @param {Game[]} arrivals */
  #merge(arrivals) {
    const changes = arrivals.filter(this.#source.wants).flatMap((arrived) => {
      const before = this.#known.get(arrived.id);
      if (!continues(before, arrived)) {
        this.#doubted.add(arrived.id);
        return [];
      }
      const game = updated(before, arrived);
      this.#known.set(game.id, game);
      return game === before ? [] : { game, before };
    });
    if (changes.length > 0) this.#announce(changes);
  }

  /** @param {{game: Game, before?: Game}[]} changes */
  #announce(changes) {
    const belongs = (/** @type {Game | undefined} */ game) => game !== undefined && kindOf(game) === this.#filter;
    const games = [...this.#known.values()].filter(belongs);
    const told = changes.filter(({ game, before }) => belongs(game) || belongs(before));
    if (told.length === 0 && games.length === this.games.length) return;
    this.games = games.sort(this.#filter === "open" ? byUrgency : latestFirst);
    for (const change of told) this.emit("game", change);
    this.emit("change", this.games);
  }
}
