// The browser's two storages. Where one is full or blocked, what it refuses lasts as long as the page.

/** @param {"localStorage" | "sessionStorage"} area */
function forgiving(area) {
  /** @type {Map<string, string | null>} */
  const refused = new Map();
  /** @type {<T>(use: (storage: Storage) => T) => T | undefined} Even naming a blocked storage throws. */
  const attempt = (use) => {
    try {
      return use(window[area]);
    } catch {
      return undefined;
    }
  };
  /** @type {(key: string, value: string | null) => void} `null` removes it. */
  const set = (key, value) => {
    refused.set(key, value);
    attempt((storage) => {
      if (value === null) storage.removeItem(key);
      else storage.setItem(key, value);
      refused.delete(key);
    });
  };
  return {
    set,
    /** @param {string} key */
    get: (key) => (refused.has(key) ? refused.get(key) : attempt((storage) => storage.getItem(key))) ?? undefined,
    /** @param {RegExp} pattern */
    removeAll(pattern) {
      for (const key of [...refused.keys(), ...(attempt(Object.keys) ?? [])]) if (pattern.test(key)) set(key, null);
    },
  };
}

export const [onDevice, inTab] = [forgiving("localStorage"), forgiving("sessionStorage")];

/** @type {import("../sdk/index.js").Storage} For the SDK, which must see a refusal to know that a session is not saved. */
export const sessionStore = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
  removeItem: (key) => localStorage.removeItem(key),
};
