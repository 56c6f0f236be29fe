// Where a client keeps its session if the app names no storage.

/** @typedef {import("../types.js").Storage} Storage */

let isFirstClient = true;
let hasAskedToPersist = false;

/**
 * By default a page's first client gets `localStorage`. Further ones get memory, since each is meant to be a
 * player of its own.
 * @param {string} url The server's.
 * @param {{storage?: Storage, prefix?: string}} options
 * @returns {{storage: Storage, prefix: string, kind: "given" | "browser" | "memory"}}
 */
export function chooseStorage(url, { storage, prefix = "hiddenfleet:" }) {
  const mayUseBrowsers = isFirstClient && globalThis.document;
  isFirstClient = false;
  if (storage) return { storage, prefix, kind: "given" };
  try {
    if (mayUseBrowsers) return { storage: localStorage, prefix: prefixFor(url, prefix), kind: "browser" };
  } catch {
    // The browser blocks its storage.
  }
  return { storage: memoryStorage(), prefix, kind: "memory" };
}

/** A browser may clear a site's storage when it lacks space, and a guest's only token with it. */
export function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // If it says no, there is nothing more to try.
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}

/**
 * The plain prefix belongs to the first server that a site used, so no server is sent another's tokens.
 * @param {string} url
 * @param {string} prefix
 */
function prefixFor(url, prefix) {
  const owner = localStorage.getItem(`${prefix}server`);
  try {
    if (owner === null) localStorage.setItem(`${prefix}server`, url);
  } catch {
    // A full storage may still hold a session.
  }
  return owner === null || owner === url ? prefix : `${prefix}${url}:`;
}

/** @returns {Storage} */
function memoryStorage() {
  /** @type {Map<string, string>} */
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}
