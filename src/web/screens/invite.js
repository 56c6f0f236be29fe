// Where an invite link leads.

import { api, NoSession, Refused, RULE_SETS } from "../api.js";
import { openGames } from "../lookout.js";
import { ensurePlayer } from "../state/presence.js";
import { button } from "../ui/controls.js";
import { box, el, fill, hint, link, poster } from "../ui/dom.js";
import { shownName, words } from "../words.js";
import { termsOf } from "./terms.js";

/** @param {{id: string}} game It replaces this address, or Back would only lead here and forward again. */
const open = ({ id }) => location.replace(`#/game/${id}`);

/**
 * Whoever took an invite gets back to the game by the same link, which no longer tells its rules.
 * @param {string} code
 * @returns {Promise<import("../api.js").Game>}
 */
const rejoin = (code, [rules, ...others] = Object.keys(RULE_SETS)) =>
  api.games.acceptInvite(code, { rules }).catch((error) => {
    if (error instanceof Refused && error.code === "other_rules" && others.length > 0) return rejoin(code, others);
    throw error;
  });

/** @type {import("../main.js").Screen} */
export async function invite(root, signal, code) {
  const t = words();
  if (!api.player && api.hasSessionEnded) throw new NoSession();
  root.classList.toggle("first-visit", !api.player);
  const gone = (/** @type {unknown} */ error) => {
    if (!(error instanceof Refused && ["invite_taken", "not_found"].includes(error.code))) throw error;
    fill(root, poster(t.inviteGone, el("p", {}, t.inviteGoneHelp), link(t.startOwn, "/", "button primary")));
  };
  const offer = await api.games.invite(code, { signal }).catch(async (error) => {
    if (!(error instanceof Refused && error.code === "invite_taken" && api.player)) return gone(error);
    await rejoin(code).then(open, (error) => {
      if (!(error instanceof Refused && error.code === "own_invite")) return gone(error);
      fill(root, poster(t.inviteAccepted, link(t.myGames, "/", "button primary")));
    });
  });
  if (!offer) return;

  if (offer.from.id === api.player?.id) {
    const own = (await openGames()).games.find((game) => game.invite_code === code.toUpperCase());
    return own ? open(own) : fill(root, poster(t.refusals.own_invite ?? "", link(t.home, "/")));
  }
  const accept = async () => {
    await ensurePlayer();
    await api.games.acceptInvite(code, { rules: offer.rules }).then(open, gone);
  };
  const answers = box(
    "row",
    button(t.accept, accept, "primary"),
    api.player?.guest !== false && link(t.logInInstead, "/account"),
  );
  fill(
    root,
    poster(
      t.invitedBy(shownName(offer.from)),
      box("sonar"),
      el("p", {}, termsOf(offer)),
      hint(t.ruleSets[offer.rules ?? ""]?.about ?? ""),
      answers,
    ),
  );
}
