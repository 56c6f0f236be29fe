// The guests whose place another player has taken on this device.

import { api, Refused } from "../../api.js";
import { button, confirmed } from "../../ui/controls.js";
import { box, card, el, go, hint } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { shownName, words } from "../../words.js";

/** A guest who has none of these is forgotten at a log-in, and cannot be resumed. */
async function hasSomethingToLose() {
  const [daily, friends, ...lists] = await Promise.all([
    api.daily.get(),
    api.friends.list(),
    api.request("GET", "/games", { query: { rules: "all", tournaments: true, limit: 1 } }),
    api.tournaments.list({ entered: true, limit: 1 }),
  ]);
  return daily.best_streak > 0 || friends.length > 0 || lists.some(({ items }) => items.length > 0);
}

/**
 * Logs in, after telling a guest that their games will not come along. Gives `false` if they would rather not.
 * @template T
 * @param {() => Promise<T>} logIn
 */
export async function leavingGuest(logIn) {
  const guest = api.player?.guest ? api.player : undefined;
  if (!guest) return logIn();
  const isKept = await hasSomethingToLose();
  if (isKept && !(await confirmed(words().confirmLeaveGuest, words().logInAnyway))) return false;
  const result = await logIn();
  if (!isKept) await api.account.forgetGuest(guest.id);
  return result;
}

export async function formerGuestsCard() {
  const [t, guests] = [words(), await api.account.formerGuests()];
  const row = (/** @type {import("../../api.js").Schemas["Player"]} */ guest) => {
    const resume = () =>
      api.account.resumeGuest(guest.id).then(
        () => go("/"),
        (error) => {
          if (!(error instanceof Refused && error.status === 401)) throw error;
          notify(t.guestUnknown);
        },
      );
    const forget = async () => {
      if (!(await confirmed(t.confirmForgetGuest(shownName(guest)), t.forgetGuest))) return;
      await api.account.forgetGuest(guest.id);
      element.remove();
    };
    /** @type {HTMLLIElement} */
    const element = el(
      "li",
      { class: "entry" },
      box("about", el("strong", {}, shownName(guest))),
      button(t.resumeGuest, resume),
      button(t.forgetGuest, forget, "quiet"),
    );
    return element;
  };
  return (
    guests.length > 0 && card(t.formerGuests, hint(t.formerGuestsHelp), el("ul", { class: "rows" }, ...guests.map(row)))
  );
}
