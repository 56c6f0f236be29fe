/** @typedef {Pick<import("../types.js").Schemas["Session"], "access_token" | "refresh_token">} Tokens */
export class LogOuts {
    /**
     * @param {import("../net/transport.js").Transport} transport
     * @param {import("../storage/store.js").Store} store
     */
    constructor(transport: import("../net/transport.js").Transport, store: import("../storage/store.js").Store);
    /** @param {Tokens} session */
    add({ access_token, refresh_token }: Tokens): Promise<void>;
    /** Resolves once the server knows of them all. It never fails, and keeps no Node.js process alive. */
    send(): Promise<void>;
    #private;
}
export type Tokens = Pick<import("../types.js").Schemas["Session"], "access_token" | "refresh_token">;
