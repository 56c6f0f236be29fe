/** @typedef {import("./types.js").Schemas} Schemas */
/** @typedef {import("./types.js").Cancellable} Cancellable */
/** @typedef {Cancellable & {cursor?: string, limit?: number}} Paging */
/**
 * The player after a new password, which voids their other ways in. Show them the new `recovery_code`, which is
 * given only once, and the providers to `link_again`.
 * @typedef {Schemas["Player"] & Pick<Schemas["Session"], "recovery_code" | "link_again">} Secured
 */
export class Account {
    /**
     * Use `HiddenFleet.account`.
     * @param {object} parts
     * @param {import("./net/transport.js").Transport} parts.transport
     * @param {import("./session/sessions.js").Sessions} parts.sessions
     * @param {import("./session/device.js").Device} parts.device
     * @param {boolean} parts.resumesGuests
     * @param {boolean} parts.tournaments
     */
    constructor({ transport, sessions, device, resumesGuests, tournaments }: {
        transport: import("./net/transport.js").Transport;
        sessions: import("./session/sessions.js").Sessions;
        device: import("./session/device.js").Device;
        resumesGuests: boolean;
        tournaments: boolean;
    });
    /** Gives the player whose session is in the storage, with no request. Call it when the app starts. */
    restore(): Promise<{
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    } | undefined>;
    /**
     * Plays as a guest, in place of any session. With `new: false` it resumes the latest stored guest that the server
     * knows, if there is one. That is the default with a browser's default storage; otherwise it makes a new guest.
     * @param {Cancellable & {new?: boolean}} [options]
     */
    playAsGuest({ new: isNew, signal }?: Cancellable & {
        new?: boolean;
    }): Promise<{
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    }>;
    /** The guests whose place another player has taken on this device, the latest first. */
    formerGuests(): Promise<{
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    }[]>;
    /**
     * Goes back to one of the `formerGuests`. An account that is logged in is logged out.
     * @param {string} id
     * @param {Cancellable} [options]
     */
    resumeGuest(id: string, options?: Cancellable): Promise<{
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    }>;
    /**
     * Gives up one of the `formerGuests`, with its games, for good.
     * @param {string} id
     */
    forgetGuest(id: string): Promise<void>;
    /**
     * Takes a session that your backend got from the admin API. An account's session that it replaces stays valid.
     * @param {Schemas["Session"]} session
     */
    useSession(session: Schemas["Session"]): Promise<{
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    }>;
    /**
     * @param {Schemas["Credentials"]} credentials
     * @param {Cancellable} [options]
     */
    logIn(credentials: Schemas["Credentials"], options?: Cancellable): Promise<{
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    }>;
    /**
     * A guest keeps its games if the identity is new. Otherwise it becomes one of the `formerGuests`.
     * @param {Schemas["IdentitySignIn"]} identity
     * @param {Cancellable} [options]
     */
    logInWith(identity: Schemas["IdentitySignIn"], options?: Cancellable): Promise<{
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    }>;
    /**
     * A guest keeps its games.
     * @param {Schemas["Credentials"]} credentials
     * @param {Cancellable} [options]
     * @returns {Promise<Schemas["Player"]>}
     */
    signUp(credentials: Schemas["Credentials"], options?: Cancellable): Promise<Schemas["Player"]>;
    /**
     * @param {Schemas["CredentialsChange"]} change
     * @param {Cancellable} [options]
     */
    changeCredentials(change: Schemas["CredentialsChange"], options?: Cancellable): Promise<Secured>;
    /**
     * An account that has a password gives it as `current_password`. No session ends.
     * @param {Schemas["UsernameChange"]} change
     * @param {Cancellable} [options]
     */
    changeUsername(change: Schemas["UsernameChange"], options?: Cancellable): Promise<{
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    }>;
    /**
     * @param {Schemas["RecoveryRequest"]} recovery
     * @param {Cancellable} [options]
     */
    recover(recovery: Schemas["RecoveryRequest"], options?: Cancellable): Promise<Secured>;
    /**
     * @param {string} password
     * @param {Cancellable} [options]
     * @returns {Promise<string>}
     */
    newRecoveryCode(password: string, options?: Cancellable): Promise<string>;
    /**
     * Reads the player from the server.
     * @param {Cancellable} [options]
     */
    read(options?: Cancellable): Promise<{
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    }>;
    /**
     * Throws `NoSession` if the session has ended. Other calls can take a few seconds to learn of that.
     * @param {Cancellable} [options]
     */
    checkSession({ signal }?: Cancellable): Promise<void>;
    /**
     * Changes only what is given. To remove a field, pass `clear_display_name` or `clear_avatar`.
     * @param {Schemas["ProfilePatch"]} changes
     * @param {Cancellable} [options]
     */
    changeProfile(changes: Schemas["ProfilePatch"], options?: Cancellable): Promise<{
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    }>;
    /**
     * Replaces the display name and the avatar together: one that is left out is cleared.
     * @param {Schemas["ProfileChange"]} profile
     * @param {Cancellable} [options]
     */
    setProfile(profile: Schemas["ProfileChange"], options?: Cancellable): Promise<{
        id: string;
        username: string;
        guest: boolean;
        display_name?: string;
        avatar?: string;
        challenges: import("../types/api.js").components["schemas"]["Challengers"];
        hidden: boolean;
        has_password: boolean;
    }>;
    /**
     * Registers a token of FCM or APNs for this session. A browser uses `push.subscribe`. The device gets pushes about
     * tournaments if the client was made with `tournaments: true`, unless `device.tournaments` says otherwise.
     * @param {Schemas["DeviceRegistration"]} device
     * @param {Cancellable} [options]
     * @returns {Promise<void>}
     */
    setDevice(device: Schemas["DeviceRegistration"], options?: Cancellable): Promise<void>;
    /**
     * @param {Paging} [options]
     * @returns {Promise<Schemas["SessionList"]>}
     */
    sessions({ signal, ...query }?: Paging): Promise<Schemas["SessionList"]>;
    /**
     * @param {string} id
     * @param {Cancellable} [options]
     * @returns {Promise<void>}
     */
    endSession(id: string, options?: Cancellable): Promise<void>;
    /**
     * @param {Cancellable} [options]
     * @returns {Promise<Schemas["DataExport"]>}
     */
    export(options?: Cancellable): Promise<Schemas["DataExport"]>;
    /**
     * This device forgets the session at once. If the server cannot be reached, it is told as soon as it can be.
     * @param {Cancellable} [options]
     */
    logOut(options?: Cancellable): Promise<void>;
    /**
     * Resolves only when the server has confirmed the deletion. If an answer was lost and the session has ended since,
     * the account may or may not exist: that is `NoSession` with `afterLoss`. Both remove the player from the storage.
     * @param {Cancellable} [options]
     */
    delete(options?: Cancellable): Promise<void>;
    #private;
}
export type Schemas = import("./types.js").Schemas;
export type Cancellable = import("./types.js").Cancellable;
export type Paging = Cancellable & {
    cursor?: string;
    limit?: number;
};
/**
 * The player after a new password, which voids their other ways in. Show them the new `recovery_code`, which is
 * given only once, and the providers to `link_again`.
 */
export type Secured = Schemas["Player"] & Pick<Schemas["Session"], "recovery_code" | "link_again">;
