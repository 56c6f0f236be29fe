/** @typedef {import("./types.js").Schemas["Player"]} Player */
/**
 * @typedef {object} Options
 * @property {import("./types.js").Storage} [storage] For the session, and what this device saw of each game. By default
 * `localStorage` for a page's first client, and otherwise memory.
 * @property {string} [prefix] Of the keys in the storage. By default, `hiddenfleet:`.
 * @property {string[]} [rules] The rule sets that lists hold. By default, all of `RULE_SETS`.
 * @property {boolean} [tournaments] Whether lists hold the games of tournaments, and this device gets their pushes.
 * By default, no.
 * @property {string | (() => string)} [language] Of the messages of refusals.
 * @property {number} [patience] The milliseconds for which a call is retried. By default, a minute.
 * @property {boolean} [streams] Whether `fetch` can stream. By default yes, but not in React Native.
 * @property {number} [pollEvery] Milliseconds between readings while there is no stream. By default, 2,000.
 * @property {typeof fetch} [fetch]
 */
/**
 * A connection to one server. It tells of each change of `player`, of a session that has `ended`
 * without the player's asking, of a guest whose place another player took (`guestReplaced`), and of whether
 * the server is `online`. While anything is watched, it also passes on the stream's `friend`, `reaction` and
 * `deadline_near` events.
 * @extends {Emitter<{player: Player | undefined, ended: Player, guestReplaced: Player, online: boolean} & import("./live/feed.js").Signals>}
 */
export class HiddenFleet extends Emitter<{
    player: Player | undefined;
    ended: Player;
    guestReplaced: Player;
    online: boolean;
} & import("./live/feed.js").Signals> {
    /**
     * @param {string} url Such as `https://fleet.example.com`.
     * @param {Options} [options]
     */
    constructor(url: string, options?: Options);
    account: Account;
    games: Games;
    tournaments: Tournaments;
    people: People;
    push: Push;
    daily: Daily;
    friends: Friends;
    watching: Watching;
    reactions: Reactions;
    data: Data;
    /** Whoever is logged in, as of the last call. */
    get player(): {
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    } | undefined;
    /** Whether nobody is logged in because the last session ended without the player's asking, in any tab. */
    get hasSessionEnded(): boolean;
    /** Whether that session ended because its player is suspended. */
    get isSuspended(): boolean;
    /** The time at which that suspension ends, if it has one, as the server last said. */
    get suspendedUntil(): string | undefined;
    /** The guest whose session that was. Its token is kept, and each call tries it again. */
    get refusedGuest(): {
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    } | undefined;
    /** False if there is no storage, or it is full or blocked, so that the session lasts only while the app runs. */
    get isSessionSaved(): boolean;
    /** The server's time in milliseconds, for counting down to a `deadline`. A device's own can be far off. */
    now(): number;
    /**
     * Calls any route as the player, with the same retries.
     * @param {string} method
     * @param {string} path After `/v1`.
     * @param {Pick<import("./net/transport.js").Request, "query" | "body" | "signal">} [options]
     * @returns {Promise<any>}
     */
    request(method: string, path: string, options?: Pick<import("./net/transport.js").Request, "query" | "body" | "signal">): Promise<any>;
    #private;
}
export type Player = import("./types.js").Schemas["Player"];
export type Options = {
    /**
     * For the session, and what this device saw of each game. By default
     * `localStorage` for a page's first client, and otherwise memory.
     */
    storage?: import("./types.js").Storage | undefined;
    /**
     * Of the keys in the storage. By default, `hiddenfleet:`.
     */
    prefix?: string | undefined;
    /**
     * The rule sets that lists hold. By default, all of `RULE_SETS`.
     */
    rules?: string[] | undefined;
    /**
     * Whether lists hold the games of tournaments, and this device gets their pushes.
     * By default, no.
     */
    tournaments?: boolean | undefined;
    /**
     * Of the messages of refusals.
     */
    language?: string | (() => string) | undefined;
    /**
     * The milliseconds for which a call is retried. By default, a minute.
     */
    patience?: number | undefined;
    /**
     * Whether `fetch` can stream. By default yes, but not in React Native.
     */
    streams?: boolean | undefined;
    /**
     * Milliseconds between readings while there is no stream. By default, 2,000.
     */
    pollEvery?: number | undefined;
    fetch?: typeof fetch | undefined;
};
import { Emitter } from "./emitter.js";
import { Account } from "./account.js";
import { Games } from "./games.js";
import { Tournaments } from "./tournaments.js";
import { People } from "./people.js";
import { Push } from "./push.js";
import { Daily } from "./daily.js";
import { Friends } from "./friends.js";
import { Watching } from "./watching.js";
import { Reactions } from "./reactions.js";
import { Data } from "./data.js";
