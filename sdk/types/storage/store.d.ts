export class Store {
    /**
     * Clients with the same storage and prefix get the same store.
     * @param {Storage} storage
     * @param {string} prefix
     */
    static of(storage: Storage, prefix: string): Store;
    /**
     * @param {Storage} storage
     * @param {string} prefix
     */
    constructor(storage: Storage, prefix: string);
    /** Frees space in a full storage, for `writeTokens`. */
    makeRoom: () => Promise<void>;
    prefix: string;
    /**
     * An item that is damaged counts as absent.
     * @param {string} name
     * @returns {Promise<any>}
     */
    read(name: string): Promise<any>;
    /**
     * @param {string} name
     * @returns {Promise<any[]>}
     */
    readList(name: string): Promise<any[]>;
    /**
     * Says whether the storage took it.
     * @param {string} name
     * @param {unknown} value `undefined` or an empty list removes the item.
     * @param {{mayStore?: boolean}} [options] If false, it is only held in memory.
     */
    write(name: string, value: unknown, { mayStore }?: {
        mayStore?: boolean;
    }): Promise<boolean>;
    /**
     * Like `write`, for tokens: if the storage is full, room is made for them.
     * @param {string} name
     * @param {unknown} value
     */
    writeTokens(name: string, value: unknown): Promise<boolean>;
    /** @param {string} name */
    remove(name: string): Promise<boolean>;
    #private;
}
export type Storage = import("../types.js").Storage;
