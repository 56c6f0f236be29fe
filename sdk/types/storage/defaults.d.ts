/**
 * By default a page's first client gets `localStorage`. Further ones get memory, since each is meant to be a
 * player of its own.
 * @param {string} url The server's.
 * @param {{storage?: Storage, prefix?: string}} options
 * @returns {{storage: Storage, prefix: string, kind: "given" | "browser" | "memory"}}
 */
export function chooseStorage(url: string, { storage, prefix }: {
    storage?: Storage;
    prefix?: string;
}): {
    storage: Storage;
    prefix: string;
    kind: "given" | "browser" | "memory";
};
/** A browser may clear a site's storage when it lacks space, and a guest's only token with it. */
export function askToPersist(): void;
export type Storage = import("../types.js").Storage;
