import { Emitter } from "../emitter.js";
import { pause, within } from "../net/waiting.js";

/** @typedef {import("../types.js").Schemas["Tournament"]} Tournament */

/** Milliseconds between readings, since no event tells of other players. Friends who gather for a cup are few. */
const [READ_EVERY, READ_GATHERING_EVERY] = [10_000, 3000];
/** The server counts a result within a second of its game's end. */
const COUNTED_AFTER = 1200;

/** @param {Tournament} tournament The games of a cancelled one are played out. */
const isOver = ({ status, you }) => ["finished", "cancelled"].includes(status) && !you?.game_id;

/**
 * One tournament, kept up to date until it has ended, when it stops by itself. It tells of each `change`: at once if
 * one of the player's own games begins or ends, and otherwise within ten seconds. After an `error` it goes on trying.
 * @extends {Emitter<{change: Tournament, error: unknown}>}
 */
export class LiveTournament extends Emitter {
  #read;
  #life;
  #readAgain = () => {};

  /**
   * Use `HiddenFleet.tournaments.watch`.
   * @param {Tournament} tournament
   * @param {(signal: AbortSignal) => Promise<Tournament>} read
   * @param {AbortSignal} [signal]
   */
  constructor(tournament, read, signal) {
    super();
    this.tournament = tournament;
    this.#read = read;
    this.#life = within(signal);
  }

  /**
   * @internal
   * @param {import("./feed.js").Feed} feed
   */
  start(feed) {
    if (isOver(this.tournament)) return this;
    const { signal } = this.#life;
    const receive = (/** @type {import("./feed.js").News} */ { game }) => {
      if (game.tournament_id !== this.tournament.id) return;
      const hasEnded = !game.deadline;
      if (hasEnded || game.id !== this.tournament.you?.game_id) this.#readAgain();
      if (hasEnded) pause(COUNTED_AFTER, signal).then(this.#readAgain);
    };
    const read = async () => this.#show(await this.#read(signal));
    feed.carryTournaments();
    this.#readAgain = feed.follow({ receive, read, fail: (error) => this.emit("error", error) }, this.#life);
    this.#keepReading();
    return this;
  }

  /** Reads it again soon, as after a change that this device has made. */
  refresh() {
    this.#readAgain();
  }

  stop() {
    this.#life.abort();
  }

  async #keepReading() {
    const { signal } = this.#life;
    while (!signal.aborted)
      await pause(this.tournament.invite_code ? READ_GATHERING_EVERY : READ_EVERY, signal).then(this.#readAgain);
  }

  /** @param {Tournament} tournament */
  #show(tournament) {
    if (JSON.stringify(tournament) === JSON.stringify(this.tournament)) return;
    this.tournament = tournament;
    this.emit("change", tournament);
    if (isOver(tournament)) this.stop();
  }
}
