export class Sessions {
    /**
     * @param {import("../net/transport.js").Transport} transport
     * @param {import("../storage/store.js").Store} store
     * @param {(player: Schemas["Player"] | undefined, hasEnded: boolean) => void} onChange
     */
    constructor(transport: import("../net/transport.js").Transport, store: import("../storage/store.js").Store, onChange: (player: Schemas["Player"] | undefined, hasEnded: boolean) => void);
    /** @type {Schemas["Player"] | undefined} */
    player: Schemas["Player"] | undefined;
    /** @type {End | undefined} */
    end: End | undefined;
    /** @type {Schemas["Player"] | undefined} The stored guest, while the server refuses its token. */
    refusedGuest: Schemas["Player"] | undefined;
    /** Whether the storage took the session that was kept last. */
    isSaved: boolean;
    formerGuests: FormerGuests;
    get isSuspended(): boolean;
    /**
     * Read anew each time, since another tab may have changed it. A guest's session is given even while the server
     * refuses it, and there is no `player` meanwhile.
     * @returns {Promise<Session | undefined>}
     */
    current(): Promise<Session | undefined>;
    /**
     * Of an answer, only the session is stored, and never a recovery code.
     * @param {Schemas["Session"]} session
     */
    keep({ player, access_token, refresh_token, token_type, expires_in }: Schemas["Session"]): Promise<{
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    }>;
    /** @param {Schemas["Player"]} player */
    update(player: Schemas["Player"]): Promise<{
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    }>;
    /** @param {End} [end] If the player did not ask for it. */
    forget(end?: End): Promise<void>;
    /**
     * Runs work that ends the session on the server, and then replaces or forgets it. Other calls may
     * meet that end first, and must not take it for a surprise.
     * @template T
     * @param {() => Promise<T>} work
     */
    ending<T>(work: () => Promise<T>): Promise<T>;
    /**
     * The header that signs a request, with a token that is neither about to expire nor `spent`.
     * @param {string} [spent]
     */
    authorization(spent?: string): Promise<string>;
    /** Replaces the tokens now. */
    refresh(): Promise<void>;
    /**
     * Sends a request as the player, whose id comes with the answer.
     * @param {import("../net/transport.js").Request} request
     */
    send(request: import("../net/transport.js").Request): Promise<{
        player: string;
        status: number;
        body: any;
        headers: Headers;
    }>;
    #private;
}
export type Schemas = import("../types.js").Schemas;
export type Session = Schemas["Session"] & {
    expiresAt: number;
};
/**
 * How a session ended without the player's asking, as it is stored. A suspension that ends by itself has its `until`.
 */
export type End = true | "suspended" | {
    until: string;
};
/**
 * Of a refresh token.
 */
export type Refusal = {
    token: string;
    end: End;
};
import { FormerGuests } from "./former-guests.js";
