/**
 * @typedef {object} Seen
 * @property {import("./facts.js").Facts} facts Each as it was first told.
 * @property {boolean} [wasSealed] The opponent's commitment was shown before the player's first shot.
 * @property {string} [contradiction] A fact that was told in two ways.
 */
export class Witness {
    /** @param {import("../storage/store.js").Store} store */
    constructor(store: import("../storage/store.js").Store);
    /**
     * @param {string} player
     * @param {string} id
     * @param {import("../types.js").Game} game
     */
    seeGame(player: string, id: string, game: import("../types.js").Game): void;
    /**
     * @param {string} player
     * @param {string} game
     * @param {import("./facts.js").Facts} facts
     */
    see(player: string, game: string, facts: import("./facts.js").Facts, { isWorthStarting }?: {
        isWorthStarting?: boolean | undefined;
    }): void;
    /**
     * @param {string} player
     * @param {string} id
     * @param {import("../types.js").Game} game As it is shown now.
     * @returns {Promise<Seen>}
     */
    recall(player: string, id: string, game: import("../types.js").Game): Promise<Seen>;
    /**
     * Whether this device has been shown the game since its battle began.
     * @param {string} player
     * @param {string} id
     */
    hasSeenBattle(player: string, id: string): Promise<boolean>;
    /** @param {string} player */
    forget(player: string): Promise<void>;
    #private;
}
export type Seen = {
    /**
     * Each as it was first told.
     */
    facts: import("./facts.js").Facts;
    /**
     * The opponent's commitment was shown before the player's first shot.
     */
    wasSealed?: boolean | undefined;
    /**
     * A fact that was told in two ways.
     */
    contradiction?: string | undefined;
};
