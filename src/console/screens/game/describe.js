// A game in words.

import { el } from "../../../web/ui/dom.js";
import { playerLink, playerName } from "../../names.js";
import { badge } from "../../ui/parts.js";
import { wordFor, words } from "../../words.js";

/** @typedef {import("../../api.js").Schemas["AdminGame"]} Game */

/** @type {(game: Game, id?: string) => string | undefined} A bot always has the second seat. */
const botName = ({ bot, players }, id) => (bot && id === players[1]?.id ? words().games.bots[bot] : undefined);

/** @type {(game: Game, id?: string) => string} */
export function seatName(game, id) {
  const player = game.players.find((player) => player.id === id);
  return botName(game, id) ?? (player ? playerName(player) : words().games.nobodyYet);
}

/** @type {(game: Game, player: Game["players"][number]) => HTMLElement} */
export function seatLink(game, player) {
  const bot = botName(game, player.id);
  return bot ? el("span", {}, bot) : playerLink(player);
}

/** @param {Game} game */
export function gameName(game) {
  const [first, second] = game.players;
  return words().games.versus(seatName(game, first?.id), seatName(game, second?.id));
}

/** @param {Game} game */
export const statusBadge = ({ status, deadline }) =>
  badge(wordFor(words().games.statuses, status), deadline ? "good" : undefined);

/**
 * Whom the game waits for, or how it ended.
 * @param {Game} game
 */
export function situation(game) {
  const [t, { status, reason = "", winner_id, next_player, players }] = [words().games, game];
  if (status === "waiting") return t.needsOpponent;
  if (status === "playing") return t.turnOf(seatName(game, next_player));
  if (status === "finished") return t.won(seatName(game, winner_id), wordFor(t.wins, reason));
  if (status === "cancelled") return wordFor(t.cancellations, reason);
  const late = players.filter(({ ready }) => !ready).map(({ id }) => seatName(game, id));
  return late.length === 1 ? t.fleetOf(late[0]) : t.bothFleets;
}
