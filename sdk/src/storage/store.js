// JSON in the app's storage. What the storage refuses is held in memory, so a full or blocked one stops no game.

/** @typedef {import("../types.js").Storage} Storage */

/** @type {WeakMap<Storage, Map<string, Store>>} By storage and prefix. */
const stores = new WeakMap();

/**
 * A key, and its spelling for a storage that refuses punctuation, such as Expo's SecureStore.
 * @param {string} key
 */
const spellings = (key) => [...new Set([key, key.replace(/[^\w.-]/g, ".")])];

export class Store {
  /** Frees space in a full storage, for `writeTokens`. */
  makeRoom = async () => {};
  /** @type {Map<string, {text: string | null, stored: string | null}>} Each item, and what the storage last had for it. */
  #memory = new Map();
  #storage;

  /**
   * Clients with the same storage and prefix get the same store.
   * @param {Storage} storage
   * @param {string} prefix
   */
  static of(storage, prefix) {
    /** @type {Map<string, Store>} */
    const byPrefix = stores.get(storage) ?? new Map();
    const store = byPrefix.get(prefix) ?? new Store(storage, prefix);
    stores.set(storage, byPrefix.set(prefix, store));
    return store;
  }

  /**
   * @param {Storage} storage
   * @param {string} prefix
   */
  constructor(storage, prefix) {
    this.#storage = storage;
    this.prefix = prefix;
  }

  /**
   * An item that is damaged counts as absent.
   * @param {string} name
   * @returns {Promise<any>}
   */
  async read(name) {
    const stored = await this.#get(name);
    // What another tab has stored meanwhile replaces what is held here.
    if (stored !== undefined && stored !== this.#memory.get(name)?.stored)
      this.#memory.set(name, { text: stored, stored });
    try {
      return JSON.parse(this.#memory.get(name)?.text ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} name
   * @returns {Promise<any[]>}
   */
  async readList(name) {
    const list = await this.read(name);
    return Array.isArray(list) ? list.filter(Boolean) : [];
  }

  /**
   * Says whether the storage took it.
   * @param {string} name
   * @param {unknown} value `undefined` or an empty list removes the item.
   * @param {{mayStore?: boolean}} [options] If false, it is only held in memory.
   */
  async write(name, value, { mayStore = true } = {}) {
    const text = value === undefined || (Array.isArray(value) && value.length === 0) ? null : JSON.stringify(value);
    const before = await this.#get(name);
    // An item that cannot be read just now, as on a locked phone, may be a guest's only token.
    const isSaved = before !== undefined && (before === text || (mayStore && (await this.#put(name, text))));
    const unchanged = before === undefined ? (this.#memory.get(name)?.stored ?? null) : before;
    this.#memory.set(name, { text, stored: isSaved ? text : unchanged });
    return isSaved;
  }

  /**
   * Like `write`, for tokens: if the storage is full, room is made for them.
   * @param {string} name
   * @param {unknown} value
   */
  async writeTokens(name, value) {
    if (await this.write(name, value)) return true;
    if ((await this.#get(name)) === undefined) return false;
    await this.makeRoom();
    return this.write(name, value);
  }

  /** @param {string} name */
  remove(name) {
    return this.write(name, undefined);
  }

  /**
   * Gives `null` if the item is absent, and `undefined` if the storage cannot be read.
   * @param {string} name
   */
  async #get(name) {
    const answers = await Promise.allSettled(
      spellings(this.prefix + name).map(async (key) => this.#storage.getItem(key)),
    );
    const texts = answers.flatMap((answer) => (answer.status === "fulfilled" ? [answer.value] : []));
    return texts.length > 0 ? (texts.find(Boolean) ?? null) : undefined;
  }

  /**
   * Says whether the storage took it.
   * @param {string} name
   * @param {string | null} text
   */
  async #put(name, text) {
    for (const key of spellings(this.prefix + name)) {
      try {
        await (text === null ? this.#storage.removeItem(key) : this.#storage.setItem(key, text));
      } catch {
        // The other spelling may be allowed, and otherwise the caller is told.
        continue;
      }
      if ((await this.#get(name)) === text) return true;
    }
    return false;
  }
}
