import { Emitter } from "../emitter.js";
import { within } from "../net/waiting.js";
import { continues, updated } from "./order.js";

/** @typedef {import("../types.js").Game} Game */
/** @typedef {import("../types.js").Shot} Shot */

/**
 * One game, kept up to date. It tells of each `shot` once and in order, and then of the `change`.
 * If the server has gone back to an earlier state, as after a restore, it starts over from there: `shots` is
 * replaced, and it tells of a `reset` and then of the `change`. After an `error` it goes on trying.
 * @extends {Emitter<{change: Game, shot: Shot, reset: Game, error: unknown}>}
 */
export class LiveGame extends Emitter {
  /** @type {Shot[]} All that have been played. There are always `game.shot_count` of them. */
  shots = [];
  /** The newest state that has arrived, which waits here until its shots have too. */
  #newest;
  /** @type {Shot[]} Those that have arrived and are not yet shown. */
  #fetched = [];
  /** The shots that are shown are no longer the game's. */
  #isStartingOver = false;
  #source;
  #life;
  #readAgain = () => {};

  /**
   * Use `HiddenFleet.games.watch`.
   * @param {Game} game
   * @param {object} source
   * @param {(signal: AbortSignal) => Promise<Game>} source.game
   * @param {(after: number, signal: AbortSignal) => Promise<Shot[]>} source.shots
   * @param {AbortSignal} [signal]
   */
  constructor(game, source, signal) {
    super();
    this.game = game;
    this.#newest = game;
    this.#source = source;
    this.#life = within(signal);
  }

  /**
   * @internal
   * @param {import("./feed.js").Feed} feed
   */
  async start(feed) {
    await this.#complete();
    const receive = (/** @type {import("./feed.js").News} */ { game, shots }) => {
      if (game.id !== this.game.id) return;
      if (!continues(this.#newest, game)) return this.#readAgain();
      this.#fetched.push(...shots);
      this.#newest = updated(this.#newest, game);
      if (!this.#show()) this.#readAgain();
    };
    const read = async () => {
      const before = this.#newest;
      const game = await this.#source.game(this.#life.signal);
      if (continues(this.#newest, game)) this.#newest = updated(this.#newest, game);
      // It was asked for after the state that is held had arrived, so it is no late answer.
      else if (this.#newest === before) [this.#newest, this.#fetched, this.#isStartingOver] = [game, [], true];
      await this.#complete();
    };
    this.#readAgain = feed.follow({ receive, read, fail: (error) => this.emit("error", error) }, this.#life);
    return this;
  }

  stop() {
    this.#life.abort();
  }

  get #kept() {
    return this.#isStartingOver ? [] : this.shots;
  }

  /** If a yet newer state arrives meanwhile, it asks for a reading of its own. */
  async #complete() {
    if (this.#show()) return;
    const shots = await this.#source.shots(this.#kept.length, this.#life.signal);
    this.#fetched.push(...shots);
    this.#show();
  }

  /** Makes the newest state the `game`, and says whether all of it was at hand. */
  #show() {
    const [game, kept, isReset] = [this.#newest, this.#kept, this.#isStartingOver];
    const known = new Map([...this.#fetched, game.last_shot].map((shot) => [shot?.number, shot]));
    const numbers = Array.from({ length: game.shot_count - kept.length }, (_, index) => kept.length + index + 1);
    const fresh = numbers.flatMap((number) => known.get(number) ?? []);
    if (fresh.length < numbers.length || (game.you.ready && !game.you.ships?.length)) return false;
    const hasChanged = game !== this.game;
    this.#fetched = this.#fetched.filter(({ number }) => number > game.shot_count);
    [this.game, this.shots, this.#isStartingOver] = [game, [...kept, ...fresh], false];
    if (isReset) this.emit("reset", game);
    else for (const shot of fresh) this.emit("shot", shot);
    if (hasChanged) this.emit("change", game);
    return true;
  }
}
