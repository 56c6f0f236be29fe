// How the last player came to leave this tab, and when a guest may be made.

import { api, NoSession } from "../api.js";
import { choose, setting } from "../settings.js";
import { inTab, onDevice } from "../storage.js";

/** @typedef {"loggedOut" | "loggedOutElsewhere" | "ended" | "deleted" | "perhapsDeleted"} Departure */

/** @type {Departure | undefined} In memory alone, so that no address or entry of the history can claim a deletion. */
let departure;
/** This tab is logging out or deleting. */
let isLeaving = false;

/** Why nobody is logged in, if somebody was. */
export function absence() {
  if (api.player) return undefined;
  // An account's session is gone, so only a log-in would show that its suspension is over.
  const hasLapsed = !api.refusedGuest && Date.parse(api.suspendedUntil ?? "") <= api.now();
  if (api.isSuspended && !hasLapsed) return "suspended";
  if (api.refusedGuest) return "guestRefused";
  return departure ?? (api.hasSessionEnded ? "ended" : undefined);
}

/** Call it when the player has changed, before anything is drawn. */
export function notePlayer() {
  if (api.player) {
    departure = undefined;
    onDevice.set("loggedOut", null);
  } else if (!api.hasSessionEnded) {
    // With no mark of a log-out, another tab has deleted the account or cleared the storage.
    departure = isLeaving ? "loggedOut" : onDevice.get("loggedOut") ? "loggedOutElsewhere" : "ended";
    inTab.removeAll(/^(draft:|key:|back$)/);
    // Whoever logs in next is asked for themself.
    if (setting("alerts") === "on") choose("alerts", "unasked");
    // Whoever logs in next did not come to delete their account.
    if (location.hash.startsWith("#/delete")) location.replace("#/");
  }
}

/** @param {() => Promise<void>} work */
function leave(work) {
  isLeaving = true;
  return work().finally(() => {
    isLeaving = false;
  });
}

export function logOut() {
  onDevice.set("loggedOut", "true");
  return leave(() => api.account.logOut());
}

export async function deleteAccount() {
  const id = api.player?.id;
  try {
    await leave(() => api.account.delete());
    departure = "deleted";
  } catch (error) {
    if (!(error instanceof NoSession && error.afterLoss)) throw error;
    departure = "perhapsDeleted";
  }
  onDevice.removeAll(new RegExp(`:${id}$`));
  // The first release's client kept each game's seal.
  onDevice.removeAll(/^commitment:/);
}

/** For a game that a visitor asks for. Whoever has lost a session becomes a new guest only by choice. */
export async function ensurePlayer() {
  if (await api.account.restore()) return;
  if (api.hasSessionEnded) throw new NoSession();
  await api.account.playAsGuest({ new: false });
}
