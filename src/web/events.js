// Follows all the player's games over one stream.

import { call, connection, pause, session } from "./api.js";

/** @typedef {import("./api.js").Game} Game */

const changes = new EventTarget();

/** @type {AbortController | undefined} */
let following;

/**
 * The stream may repeat itself or skip ahead, so listeners go by `version`.
 * @param {(game: Game) => void} listener
 * @param {AbortSignal} signal
 */
export function onGameChange(listener, signal) {
  changes.addEventListener("game", (event) => listener(/** @type {CustomEvent<Game>} */ (event).detail), { signal });
}

/** Ends any earlier stream, and starts one for the current player. */
export async function followPlayer() {
  following?.abort();
  following = new AbortController();
  const { signal } = following;
  let lastEventId = "";
  // Browsers allow six connections to a host, so only tabs that are in sight hold one.
  while (session() && !document.hidden && !signal.aborted) {
    const ticket = await call("POST", "/event-tickets").catch(() => null);
    if (ticket && !signal.aborted) {
      const stream = new EventSource(`v1/me/events?ticket=${ticket.ticket}&last_event_id=${lastEventId}`);
      stream.addEventListener("open", () => connection.dispatchEvent(new Event("listening")));
      stream.addEventListener("game", (event) => {
        lastEventId = event.lastEventId;
        changes.dispatchEvent(new CustomEvent("game", { detail: JSON.parse(event.data) }));
      });
      // We reconnect ourselves, since EventSource gives up after an error status or an expired ticket.
      await new Promise((resolve) => {
        stream.onerror = resolve;
        signal.onabort = resolve;
      });
      stream.close();
    }
    await pause(1000);
  }
}

/**
 * Calls back whenever the stream opens, so that a screen can read what changed before it did.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onListening(listener, signal) {
  connection.addEventListener("listening", listener, { signal });
}
