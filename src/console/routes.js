// The console's sections, who may see each, and which screen an address names.

import { isId } from "./api.js";
import { auditScreen } from "./screens/audit.js";
import { figuresScreen } from "./screens/figures/index.js";
import { gameScreen } from "./screens/game/index.js";
import { gamesScreen } from "./screens/game/list.js";
import { playerScreen } from "./screens/player/index.js";
import { playersScreen } from "./screens/player/list.js";
import { reportsScreen } from "./screens/reports.js";
import { todayScreen } from "./screens/today.js";
import { tournamentScreen } from "./screens/tournament/index.js";
import { tournamentsScreen } from "./screens/tournament/list.js";
import { scheduleScreen } from "./screens/tournament/schedule.js";

/** @typedef {{id: string, query: URLSearchParams, signal: AbortSignal}} Visit */
/** @typedef {(visit: Visit) => HTMLElement | Promise<HTMLElement>} Screen */
/** @typedef {keyof import("./words.js").Words["sections"]} SectionName */
/** @typedef {{name: SectionName, forAnalysts?: boolean, front: Screen, one?: Screen, add?: Screen}} Section */

/** @type {Section[]} */
export const SECTIONS = [
  { name: "today", forAnalysts: true, front: todayScreen },
  { name: "figures", forAnalysts: true, front: figuresScreen },
  { name: "players", front: playersScreen, one: playerScreen },
  { name: "reports", front: reportsScreen },
  { name: "games", front: gamesScreen, one: gameScreen },
  { name: "tournaments", front: tournamentsScreen, one: tournamentScreen, add: scheduleScreen },
  { name: "audit", front: auditScreen },
];

/** @type {(holder: {role: string}, section: Section) => boolean} */
export const allows = ({ role }, { forAnalysts = false }) => forAnalysts || role === "support" || role === "owner";

/**
 * Only a well-formed id is passed on, since it becomes part of a request's path.
 * @param {string} hash Such as `#/players?q=ana`.
 */
export function route(hash) {
  const [, name, id = "", search] = hash.match(/^#?\/?([^/?]*)(?:\/([^?]*))?(.*)$/) ?? [];
  const section = SECTIONS.find((section) => section.name === (name || "today"));
  const draw = isId(id) ? section?.one : id === "new" ? section?.add : id ? undefined : section?.front;
  return { section, draw, id, query: new URLSearchParams(search) };
}
