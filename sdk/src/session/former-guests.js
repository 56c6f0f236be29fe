// The tokens of guests whose place another player has taken on this device. A guest has no other way back.

/** @typedef {Pick<import("../types.js").Schemas["Session"], "player" | "refresh_token">} FormerGuest */

/** An app that makes a guest at every start must not fill the storage. */
const MOST_GUESTS = 50;

export class FormerGuests {
  #store;
  /** @type {FormerGuest[]} Those whom the storage has not taken yet, the latest first. */
  #unsaved = [];

  /** @param {import("../storage/store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @returns {Promise<FormerGuest[]>} The latest first. */
  async all() {
    const stored = (await this.#store.readList("guests")).filter((guest) => guest.player && guest.refresh_token);
    return this.#unsaved.reduceRight((others, guest) => [guest, ...without(others, guest.player.id)], stored);
  }

  /** @param {FormerGuest} guest */
  async add({ player, refresh_token }) {
    this.#unsaved = [{ player, refresh_token }, ...without(this.#unsaved, player.id)];
    await this.save();
  }

  /** Says whether the storage has them all. */
  async save() {
    const saving = this.#unsaved;
    if (saving.length === 0) return true;
    const isSaved = await this.#store.writeTokens("guests", (await this.all()).slice(0, MOST_GUESTS));
    if (isSaved) this.#unsaved = this.#unsaved.filter((guest) => !saving.includes(guest));
    return isSaved;
  }

  /** @param {string} id */
  async remove(id) {
    this.#unsaved = without(this.#unsaved, id);
    await this.#store.write("guests", without(await this.all(), id));
  }
}

/**
 * @param {FormerGuest[]} guests
 * @param {string} id
 */
function without(guests, id) {
  return guests.filter(({ player }) => player.id !== id);
}
