// Pieces that several of a game's stages show.

import { api, Refused } from "../../api.js";
import { button } from "../../ui/controls.js";
import { el, every } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { timeLeft, words } from "../../words.js";

/**
 * Counts down to the game's deadline. Only the server says when a game has ended.
 * @param {import("./index.js").Table} table
 */
export function clock({ live, signal }) {
  const element = el("span", { class: "clock", role: "timer", "aria-label": words().timeLeft });
  const tick = () => {
    const { deadline } = live.game;
    const left = Math.max(0, (Date.parse(deadline ?? "") - api.now()) / 1000);
    element.textContent = deadline ? timeLeft(left) : "";
    element.classList.toggle("urgent", left < 10);
  };
  every(250, signal, tick);
  live.on("change", tick, { signal });
  return element;
}

/**
 * A wait is cancelled only while it is one, since leaving an opponent who has just joined counts against the player.
 * @param {import("../../api.js").Game} game
 * @returns {Promise<unknown>}
 */
function cancel({ id, status, version }) {
  return api.games.cancel(id, status === "waiting" ? { expected_version: version } : {}).catch(async (error) => {
    if (!(error instanceof Refused && error.code === "stale")) throw error;
    // Renewing a wait moves its version too.
    const game = await api.games.get(id);
    return game.status === "waiting" ? cancel(game) : notify(words().justMatched);
  });
}

/**
 * It is refused once the battle has begun, where resigning would be a defeat.
 * @param {import("./index.js").Table} table
 */
export const cancelButton = ({ live }) => button(words().cancel, () => cancel(live.game), "quiet");

/**
 * Leads to the opponent's page, where they can be blocked or reported.
 * @param {import("../../api.js").Game} game
 */
export const opponentLink = ({ id, bot, opponent }) =>
  !bot &&
  opponent &&
  !opponent.player.deleted &&
  el("a", { class: "button quiet", href: `#/player/${opponent.player.id},${id}` }, words().aboutOpponent);
