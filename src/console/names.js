// What players and tournaments are called, and links to them.

import { el, link } from "../web/ui/dom.js";
import { words } from "./words.js";

/** @typedef {import("./api.js").Schemas} Schemas */
/** @typedef {Schemas["PlayerName"]} Named */

/** @param {string} text It may run from right to left, and must not turn the words around it. */
export const isolated = (text) => `\u2068${text}\u2069`;

/** @param {Named} player */
export const playerName = ({ username, display_name, deleted }) =>
  deleted ? words().deletedPlayer : isolated(display_name ?? username);

/**
 * With the username too, since anybody can take another's display name.
 * @param {Named} player
 */
export function playerLink(player) {
  if (player.deleted) return el("span", {}, playerName(player));
  const anchor = link(playerName(player), `/players/${player.id}`, "name");
  return player.display_name ? el("span", {}, anchor, " ", el("small", {}, isolated(player.username))) : anchor;
}

/** @param {Schemas["Tournament"]} tournament A private one goes by its maker. */
export const tournamentName = ({ name = "", maker }) =>
  maker ? words().tournaments.cupOf(playerName(maker)) : isolated(name);

/** @param {Schemas["Tournament"]} tournament */
export const tournamentLink = (tournament) => link(tournamentName(tournament), `/tournaments/${tournament.id}`, "name");
