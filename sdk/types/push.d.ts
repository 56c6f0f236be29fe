export class Push {
    /**
     * Use `HiddenFleet.push`.
     * @param {import("./client.js").HiddenFleet["request"]} request
     * @param {import("./net/transport.js").Transport} transport
     * @param {import("./account.js").Account} account
     */
    constructor(request: import("./client.js").HiddenFleet["request"], transport: import("./net/transport.js").Transport, account: import("./account.js").Account);
    /**
     * The server's key for Web Push, or `undefined` if it sends none. It needs no session.
     * @param {Cancellable} [options]
     * @returns {Promise<string | undefined>}
     */
    key(options?: Cancellable): Promise<string | undefined>;
    /**
     * Sends the player's pushes to this browser, and gives false if the server sends no Web Push. First call
     * `Notification.requestPermission()`, from a tap. Call this again at each start and after each log-in.
     * @param {PushManager} pushManager
     * @param {Cancellable & {locale?: string}} [options]
     */
    subscribe(pushManager: PushManager, { locale, signal }?: Cancellable & {
        locale?: string;
    }): Promise<boolean>;
    /**
     * Stops pushes to this device, whether it was registered by `subscribe` or by `account.setDevice`.
     * @param {Cancellable} [options]
     * @returns {Promise<void>}
     */
    stop(options?: Cancellable): Promise<void>;
    /**
     * @param {Cancellable} [options]
     * @returns {Promise<string[]>} Such as `game.finished`.
     */
    muted(options?: Cancellable): Promise<string[]>;
    /**
     * Replaces the list, for all of the player's devices.
     * @param {string[]} muted
     * @param {Cancellable} [options]
     * @returns {Promise<string[]>}
     */
    setMuted(muted: string[], options?: Cancellable): Promise<string[]>;
    #private;
}
export type Cancellable = import("./types.js").Cancellable;
/**
 * A service worker's `pushManager`. It is spelt out, so that an app needs no DOM types.
 */
export type PushManager = {
    getSubscription: () => Promise<Subscription | null>;
    subscribe: (options: {
        userVisibleOnly: boolean;
        applicationServerKey: string;
    }) => Promise<Subscription>;
};
export type Subscription = {
    endpoint: string;
    options: {
        applicationServerKey: ArrayBuffer | null;
    };
    toJSON: () => {
        keys?: Record<string, string>;
    };
    unsubscribe: () => Promise<boolean>;
};
