// One line at the foot of the page, and failures in the player's words.

import { Cancelled, NoSession, Refused, Unreachable } from "../api.js";
import { duration, suspendedUntil, words } from "../words.js";
import { el, fill, link } from "./dom.js";
import { icon } from "./icons.js";

/** What the player has done wrong, already in their words. */
export class Mistake extends Error {}

let [timer, isOffline] = [0, false];
/** @type {string | undefined} Where the notice leads. */
let target;

/**
 * @param {string} message
 * @param {string} [path] Where it leads.
 */
function show(message, path) {
  const close = el("button", { type: "button", class: "plain", "aria-label": words().close }, icon("close"));
  close.addEventListener("click", () => show(""));
  const parts = message ? [el("p", {}, message), path && link(words().open, path, "button primary"), close] : [];
  fill(document.getElementById("notice") ?? el("div"), ...parts);
  clearTimeout(timer);
  target = path;
}

/**
 * @param {string} message
 * @param {string} [path] Where it leads.
 */
export function notify(message, path) {
  show(message, path);
  timer = setTimeout(clearNotice, 10_000);
}

/** The notice of a lost connection stays. */
export const clearNotice = () => show(isOffline ? words().offline : "");

/** @param {string} path A notice that leads there no longer holds. */
export const withdrawNotice = (path) => path === target && clearNotice();

/** @param {boolean} isOnline */
export function showContact(isOnline) {
  isOffline = !isOnline;
  clearNotice();
}

/**
 * The server's own messages are for developers, and name fields.
 * @param {unknown} error
 */
export function explain(error) {
  const t = words();
  if (error instanceof Mistake) return error.message;
  if (error instanceof NoSession) return t.logInFirst;
  if (error instanceof Unreachable) return t.failed;
  if (!(error instanceof Refused)) {
    console.error(error);
    return t.failed;
  }
  if (error.code === "suspended" && error.until) return suspendedUntil(error.until);
  const known = t.refusals[error.reason ?? ""] ?? t.refusals[error.code] ?? t.badFields[error.field ?? ""] ?? t.failed;
  return error.retryAfter ? `${known} ${t.tryIn(duration(error.retryAfter))}` : known;
}

/** @param {unknown} error The end of a session needs no notice, since the screen gives way to logging in. */
export function report(error) {
  if (!(error instanceof Cancelled || error instanceof NoSession)) notify(explain(error));
}
