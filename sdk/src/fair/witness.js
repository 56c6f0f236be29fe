// Remembers what this device was shown of each game, to hold the record to it afterwards.
// It goes by the ids that the device asked with, or a false answer could have itself filed elsewhere.

import { ofGame, showAShot } from "./facts.js";

/** Up to about 12 KB each. Older games are forgotten. */
const MOST_GAMES = 200;
/** So many stay when a full storage has no room for a session. */
const FEWEST_GAMES = 10;

/**
 * @typedef {object} Seen
 * @property {import("./facts.js").Facts} facts Each as it was first told.
 * @property {boolean} [wasSealed] The opponent's commitment was shown before the player's first shot.
 * @property {string} [contradiction] A fact that was told in two ways.
 */

export class Witness {
  /** @type {Promise<unknown>} Notes take turns, since each reads what the last one wrote. */
  #done = Promise.resolve();
  /** @type {Set<string>} Players for whom an answer that comes late must leave no note. */
  #forgotten = new Set();
  #store;

  /** @param {import("../storage/store.js").Store} store */
  constructor(store) {
    this.#store = store;
    store.makeRoom = () => this.#keepOnly((_, index) => index < FEWEST_GAMES);
  }

  /**
   * @param {string} player
   * @param {string} id
   * @param {import("../types.js").Game} game
   */
  seeGame(player, id, game) {
    // A list of old games must not crowd out those that were watched.
    const hasEnded = Boolean(game.outcome) || game.status === "cancelled";
    const isWorthStarting =
      !hasEnded && Boolean(game.you.commitment ?? game.opponent?.commitment ?? game.bot_commitment);
    this.see(player, id, ofGame(game), { isWorthStarting });
  }

  /**
   * @param {string} player
   * @param {string} game
   * @param {import("./facts.js").Facts} facts
   */
  see(player, game, facts, { isWorthStarting = false } = {}) {
    const name = nameOf(player, game);
    const note = async () => {
      /** @type {Seen | undefined} */
      const before = await this.#store.read(name);
      if (this.#forgotten.has(player) || (!before && !isWorthStarting)) return;
      const after = joined(before, facts);
      after.wasSealed ||= "their commitment" in after.facts && !after.facts.outcome && !showAShot(after.facts);
      if (!before) await this.#keepOnly((_, index) => index < MOST_GAMES, name);
      if (JSON.stringify(after) !== JSON.stringify(before)) await this.#store.write(name, after);
    };
    // A damaged note must not stop the game. The verdict then says that less was seen.
    this.#done = this.#done.then(note).catch(() => {});
  }

  /**
   * @param {string} player
   * @param {string} id
   * @param {import("../types.js").Game} game As it is shown now.
   * @returns {Promise<Seen>}
   */
  async recall(player, id, game) {
    await this.#done;
    return joined(await this.#store.read(nameOf(player, id)), ofGame(game));
  }

  /**
   * Whether this device has been shown the game since its battle began.
   * @param {string} player
   * @param {string} id
   */
  async hasSeenBattle(player, id) {
    await this.#done;
    return Boolean((await this.#store.read(nameOf(player, id)))?.facts?.["your commitment"]);
  }

  /** @param {string} player */
  async forget(player) {
    this.#forgotten.add(player);
    await this.#done;
    await this.#keepOnly((name) => !name.startsWith(nameOf(player, "")));
  }

  /**
   * A storage cannot list its keys, so the item `seen` does, the newest first.
   * @param {(name: string, index: number) => boolean} stays
   * @param {string[]} added
   */
  async #keepOnly(stays, ...added) {
    const { prefix } = this.#store;
    const listed = (await this.#store.readList("seen")).map((key) => `${key}`.slice(prefix.length));
    const names = [...new Set([...added, ...listed])];
    const kept = names.filter(stays);
    for (const name of names) if (!kept.includes(name)) await this.#store.remove(name);
    await this.#store.write(
      "seen",
      kept.map((name) => prefix + name),
    );
  }
}

/** @type {(player: string, game: string) => string} */
const nameOf = (player, game) => `seen:${player}:${game.toLowerCase()}`;

/**
 * @param {Seen | undefined} before
 * @param {import("./facts.js").Facts} told
 * @returns {Seen}
 */
function joined(before, told) {
  const known = before?.facts ?? {};
  const fresh = Object.entries(told).filter(([, value]) => value !== undefined);
  const contradiction = fresh.find(([name, value]) => name in known && known[name] !== value)?.[0];
  return {
    ...before,
    facts: { ...known, ...Object.fromEntries(fresh.filter(([name]) => !(name in known))) },
    contradiction: before?.contradiction ?? contradiction,
  };
}
