// One line at the foot of the page, and failures in plain words.

import { box, el, fill } from "../../web/ui/dom.js";
import { KeyRefused, Refused, Unreachable } from "../api.js";
import { words } from "../words.js";
import { button } from "./parts.js";

/** What the reader has to put right, already in their words. */
export class Mistake extends Error {
  /**
   * @param {string} message
   * @param {string} [field] The name of the input at fault.
   */
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

const notice = () => document.getElementById("notice") ?? el("div");
let timer = 0;

export const clearNotice = () => fill(notice());

/** @param {string} message */
export function notify(message) {
  fill(notice(), el("p", {}, message));
  clearTimeout(timer);
  timer = setTimeout(clearNotice, 10_000);
}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Mistake || error instanceof Refused) return error.message;
  if (error instanceof KeyRefused) return words().signIn.wrongKey;
  if (error instanceof Unreachable) return words().unreachable;
  console.error(error);
  return words().failed;
}

/** @type {(error: unknown, retry: () => void) => HTMLElement} In the place of what could not be loaded. */
export const failure = (error, retry) =>
  box("row", el("p", { class: "bad", role: "alert" }, explain(error)), button(words().tryAgain, retry));
