// Starting games, and keeping a search for a live one going on whichever screen the player is.

import { api, newKey, Refused } from "../api.js";
import { inTab } from "../storage.js";
import { go } from "../ui/dom.js";
import { ensurePlayer } from "./presence.js";

/** @typedef {import("../api.js").Game} Game */

/**
 * Makes a guest of a visitor, and goes to the path that `prepare` then gives.
 * @param {() => Promise<string>} prepare
 */
export async function start(prepare) {
  if (api.hasSessionEnded) return go("/account");
  const from = location.hash;
  await ensurePlayer();
  const path = await prepare();
  // An answer that comes late must not pull the player off another screen.
  if (location.hash === from) go(path);
}

/** @param {() => Promise<Game>} ask */
const startGame = (ask) => start(async () => `/game/${(await ask()).id}`);

/** @param {import("../api.js").Schemas["GameRequest"] & {rules: string}} terms */
export const createGame = (terms) => startGame(() => api.games.create(terms));

/** @param {string} id */
export const rematch = (id) => startGame(() => api.games.rematch(id));

/** @param {{rules: string, turn_seconds: number, rated: boolean}} terms */
export const findMatch = (terms) =>
  startGame(async () => {
    const key = newKey();
    const game = await api.games.findMatch(terms, { key });
    // Asking again with this key renews a wait, and can never start a second one.
    inTab.set(`key:${game.id}`, key);
    return game;
  });

/**
 * A live game with whoever is there, or else with a bot.
 * @param {string} rules
 */
export const playNow = (rules) =>
  startGame(async () => {
    const ask = () => api.games.findMatch({ rules, turn_seconds: 30, bot_after_seconds: 5 });
    const game = await ask();
    if (game.status !== "waiting" || game.bot_at) return game;
    // This is an earlier search, which cannot be given a bot. It is stale if somebody has just joined it.
    return api.games.cancel(game.id, { expected_version: game.version }).then(ask, (error) => {
      if (error instanceof Refused && error.code === "stale") return game;
      throw error;
    });
  });

/** @param {string} id Of the arena. */
export const nextArenaGame = (id) =>
  startGame(async () => {
    const game = await api.tournaments.next(id);
    // Only the tab that asked keeps the wait going.
    inTab.set(`key:${game.id}`, id);
    return game;
  });

/** @param {Game} game */
export const isLiveSearch = ({ origin, turn_seconds, status }) =>
  origin === "matchmaking" && turn_seconds === 30 && status === "waiting";

/** @param {Game} game */
export async function renewSearch(game) {
  const [{ rules, turn_seconds, rated }, key] = [game, inTab.get(`key:${game.id}`)];
  if (!key || !isLiveSearch(game) || game.bot_at) return;
  if (!game.tournament_id) await api.games.findMatch({ rules, turn_seconds, rated }, { key });
  // An arena takes no key, and would start a new wait if this one has lapsed, as it does while a phone sleeps.
  else if (isLiveSearch(await api.games.get(game.id))) await api.tournaments.next(game.tournament_id);
}
