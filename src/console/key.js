// The key, kept for this tab alone.

import { redraw } from "../web/ui/dom.js";

const ITEM = "console.key";

/** @typedef {"signedOut" | "keyVoid"} Ending */

/** @type {Ending | undefined} */
let ending;

export const heldKey = () => sessionStorage.getItem(ITEM);

/** Why the last key was forgotten, for the sign-in screen. */
export const lastEnding = () => ending;

/** @param {string} key */
export function keepKey(key) {
  sessionStorage.setItem(ITEM, key);
  redraw();
}

/** @param {Ending} why */
export function forgetKey(why) {
  sessionStorage.removeItem(ITEM);
  ending = why;
  redraw();
}
