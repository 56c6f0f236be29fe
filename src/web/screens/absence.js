// Telling a visitor why nobody is logged in.

import { api, NoSession } from "../api.js";
import { absence } from "../state/presence.js";
import { button } from "../ui/controls.js";
import { box, el, link } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { suspendedUntil, words } from "../words.js";

/** There is nothing to tell a first visitor, or one who left in this tab. */
export function whyAbsent() {
  const why = absence();
  if (why === "suspended" && api.suspendedUntil) return suspendedUntil(api.suspendedUntil);
  return why && words().absences[why];
}

/** The server may come to accept a guest again, and any call tries its token. */
export function retryButton() {
  const retry = () =>
    api.account.read().catch((error) => {
      if (!(error instanceof NoSession)) throw error;
      notify(whyAbsent() ?? "");
    });
  return api.refusedGuest && button(words().tryAgain, retry, "primary");
}

export function absenceBanner() {
  const why = whyAbsent();
  return why && box("banner", el("p", {}, why), retryButton() || link(words().logIn, "/account", "button primary"));
}
