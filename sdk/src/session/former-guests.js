// The tokens of guests whose place another player has taken on this device. A guest has no other way back.

/** @typedef {Pick<import("../types.js").Schemas["Session"], "player" | "refresh_token">} FormerGuest */

/** An app that makes a guest at every start must not fill the storage. */
const MOST_GUESTS = 50;

export class FormerGuests {
  #store;

  /** @param {import("../storage/store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @returns {Promise<FormerGuest[]>} The latest first. */
  async all() {
    return (await this.#store.readList("guests")).filter((guest) => guest.player && guest.refresh_token);
  }

  /** @param {FormerGuest} guest */
  async add({ player, refresh_token }) {
    const guests = [{ player, refresh_token }, ...(await this.#allBut(player.id))];
    await this.#store.writeTokens("guests", guests.slice(0, MOST_GUESTS));
  }

  /** @param {string} id */
  async remove(id) {
    await this.#store.write("guests", await this.#allBut(id));
  }

  /** @param {string} id */
  async #allBut(id) {
    return (await this.all()).filter(({ player }) => player.id !== id);
  }
}
