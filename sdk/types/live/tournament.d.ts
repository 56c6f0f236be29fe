/**
 * One tournament, kept up to date until it has ended, when it stops by itself. It tells of each `change`: at once if
 * one of the player's own games begins or ends, and otherwise within ten seconds. After an `error` it goes on trying.
 * @extends {Emitter<{change: Tournament, error: unknown}>}
 */
export class LiveTournament extends Emitter<{
    change: Tournament;
    error: unknown;
}> {
    /**
     * Use `HiddenFleet.tournaments.watch`.
     * @param {Tournament} tournament
     * @param {(signal: AbortSignal) => Promise<Tournament>} read
     * @param {AbortSignal} [signal]
     */
    constructor(tournament: Tournament, read: (signal: AbortSignal) => Promise<Tournament>, signal?: AbortSignal);
    tournament: {
        id: string;
        name?: string;
        format: import("../../types/api.js").components["schemas"]["TournamentFormat"];
        rules: string;
        status: import("../../types/api.js").components["schemas"]["TournamentStatus"];
        starts_at?: string;
        round_seconds?: number;
        rounds?: number;
        duration_seconds?: number;
        max_players: number;
        accounts_only: boolean;
        repeat?: import("../../types/api.js").components["schemas"]["TournamentRepeat"];
        player_count: number;
        round?: number;
        round_ends_at?: string;
        winner?: import("../../types/api.js").components["schemas"]["PlayerName"];
        maker?: import("../../types/api.js").components["schemas"]["PlayerName"];
        invite_code?: string;
        you?: import("../../types/api.js").components["schemas"]["TournamentEntry"];
    };
    /**
     * @internal
     * @param {import("./feed.js").Feed} feed
     */
    start(feed: import("./feed.js").Feed): this;
    /** Reads it again soon, as after a change that this device has made. */
    refresh(): void;
    stop(): void;
    #private;
}
export type Tournament = import("../types.js").Schemas["Tournament"];
import { Emitter } from "../emitter.js";
