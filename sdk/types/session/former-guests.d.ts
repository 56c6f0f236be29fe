export class FormerGuests {
    /** @param {import("../storage/store.js").Store} store */
    constructor(store: import("../storage/store.js").Store);
    /** @returns {Promise<FormerGuest[]>} The latest first. */
    all(): Promise<FormerGuest[]>;
    /** @param {FormerGuest} guest */
    add({ player, refresh_token }: FormerGuest): Promise<void>;
    /** Says whether the storage has them all. */
    save(): Promise<boolean>;
    /** @param {string} id */
    remove(id: string): Promise<void>;
    #private;
}
export type FormerGuest = Pick<import("../types.js").Schemas["Session"], "player" | "refresh_token">;
