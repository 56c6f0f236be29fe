export class Tournaments {
    /**
     * Use `HiddenFleet.tournaments`.
     * @param {object} parts
     * @param {import("./session/sessions.js").Sessions} parts.sessions
     * @param {import("./live/feed.js").Feed} parts.feed
     * @param {import("./games.js").Games} parts.games
     */
    constructor(parts: {
        sessions: import("./session/sessions.js").Sessions;
        feed: import("./live/feed.js").Feed;
        games: import("./games.js").Games;
    });
    /**
     * The public ones and the player's own private ones, the newest first. With `invite_code`, only the one that has it.
     * @param {Paging & Invited & {status?: Tournament["status"], entered?: boolean}} [options]
     * @returns {Promise<Schemas["TournamentList"]>}
     */
    list({ signal, ...query }?: Paging & Invited & {
        status?: Tournament["status"];
        entered?: boolean;
    }): Promise<Schemas["TournamentList"]>;
    /**
     * @param {string} id
     * @param {Cancellable & Invited} [options]
     * @returns {Promise<Tournament>}
     */
    get(id: string, { signal, ...query }?: Cancellable & Invited): Promise<Tournament>;
    /**
     * Follows a tournament that is public or the player's own, until it ends or is stopped, `signal` is aborted, or
     * another player logs in.
     * @param {string} id
     * @param {Cancellable} [options]
     */
    watch(id: string, { signal }?: Cancellable): Promise<LiveTournament>;
    /**
     * Before the start, it lists the entrants.
     * @param {string} id
     * @param {Paging & Invited & {around?: "me"}} [options]
     * @returns {Promise<Schemas["StandingList"]>}
     */
    standings(id: string, { signal, ...query }?: Paging & Invited & {
        around?: "me";
    }): Promise<Schemas["StandingList"]>;
    /**
     * @param {string} id
     * @param {Paging & Invited & {round?: number}} [options]
     * @returns {Promise<Schemas["PairingList"]>}
     */
    pairings(id: string, { signal, ...query }?: Paging & Invited & {
        round?: number;
    }): Promise<Schemas["PairingList"]>;
    /**
     * Enters, or gives an entrant their next `fleet`. A fleet serves once, and a game without one gets a random one.
     * @param {string} id
     * @param {import("./games.js").Keyed & Schemas["EntryRequest"]} [options]
     * @returns {Promise<Tournament>}
     */
    enter(id: string, { key, signal, ...body }?: import("./games.js").Keyed & Schemas["EntryRequest"]): Promise<Tournament>;
    /** @type {(id: string, options?: Cancellable) => Promise<void>} After the start it is a forfeit. */
    withdraw: (id: string, options?: Cancellable) => Promise<void>;
    /**
     * In an arena: a game that is `playing`, or a wait that lasts a minute. Asking again renews the wait.
     * @param {string} id
     * @param {Cancellable} [options]
     * @returns {Promise<import("./types.js").Game>}
     */
    next(id: string, options?: Cancellable): Promise<import("./types.js").Game>;
    /**
     * A private one, which the player has entered. Friends enter by its `invite_code`.
     * @param {Schemas["CupRequest"]} terms
     * @param {import("./games.js").Keyed} [options]
     * @returns {Promise<Tournament>}
     */
    create(terms: Schemas["CupRequest"], { key, signal }?: import("./games.js").Keyed): Promise<Tournament>;
    /** @type {(id: string, options?: Cancellable) => Promise<Tournament>} With under two entrants, it is cancelled. */
    start: (id: string, options?: Cancellable) => Promise<Tournament>;
    /** @type {(id: string, options?: Cancellable) => Promise<Tournament>} For its maker, before the start. */
    cancel: (id: string, options?: Cancellable) => Promise<Tournament>;
    #private;
}
export type Schemas = import("./types.js").Schemas;
export type Cancellable = import("./types.js").Cancellable;
export type Paging = import("./account.js").Paging;
export type Tournament = Schemas["Tournament"];
/**
 * Opens a private tournament to someone who has not entered it.
 */
export type Invited = {
    invite_code?: string;
};
import { LiveTournament } from "./live/tournament.js";
