// The player's language, and numbers and times in it.

import { setting } from "./settings.js";
import { en } from "./words/en.js";
import { es } from "./words/es.js";

export const language = () => setting("language");

export const words = () => (language() === "es" ? es : en);

/** @type {(count: number, unit: string) => string} */
const inUnit = (count, unit) => count.toLocaleString(language(), { style: "unit", unit, unitDisplay: "long" });

/**
 * A length of time in its largest unit.
 * @param {number} seconds
 */
export function duration(seconds) {
  const [unit, length] =
    seconds > 86_000
      ? ["day", 86_400]
      : seconds >= 3600
        ? ["hour", 3600]
        : seconds >= 60
          ? ["minute", 60]
          : ["second", 1];
  return inUnit(Math.round(seconds / length), unit);
}

/**
 * A length of time that a player relies on: in its two largest units, and never rounded up.
 * @param {number} seconds
 */
export function exactDuration(seconds) {
  const counts = {
    day: seconds / 86_400,
    hour: (seconds / 3600) % 24,
    minute: (seconds / 60) % 60,
    second: seconds % 60,
  };
  const parts = Object.entries(counts).flatMap(([unit, count]) => (count >= 1 ? inUnit(Math.floor(count), unit) : []));
  return parts.slice(0, 2).join(" ");
}

/**
 * As a stopwatch when it is under an hour.
 * @param {number} seconds
 */
export const timeLeft = (seconds) =>
  seconds < 3600
    ? `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`
    : duration(seconds);

/**
 * The hour if it is today, and the year only if it is another.
 * @param {string} time
 */
export function date(time) {
  const [then, now] = [new Date(time), new Date()];
  if (then.toDateString() === now.toDateString()) {
    return words().today(then.toLocaleTimeString(language(), { timeStyle: "short" }));
  }
  const year = then.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return then.toLocaleDateString(language(), { day: "numeric", month: "short", year });
}

/**
 * For a start or a deadline, whose hour matters on any day.
 * @param {string} time
 */
export function dateAndHour(time) {
  const then = new Date(time);
  if (then.toDateString() === new Date().toDateString()) return date(time);
  const day = /** @type {const} */ ({ weekday: "short", day: "numeric", month: "short" });
  return then.toLocaleString(language(), { ...day, hour: "numeric", minute: "2-digit" });
}

/** @param {string} time It can be years away. */
export const suspendedUntil = (time) =>
  words().suspendedUntil(new Date(time).toLocaleString(language(), { dateStyle: "long", timeStyle: "short" }));

/** @param {number} share From 0 to 1. */
export const percent = (share) => share.toLocaleString(language(), { style: "percent" });

/** @param {number} number */
export const signed = (number) =>
  number.toLocaleString(language(), { signDisplay: "exceptZero", maximumFractionDigits: 1 });

/**
 * A display name is isolated, since it may run from right to left.
 * @param {{username: string, display_name?: string, deleted?: boolean}} player
 */
export function shownName({ username, display_name, deleted }) {
  if (deleted) return words().deletedPlayer;
  return display_name ? `\u2068${display_name}\u2069` : username;
}

/** @param {{bot?: import("./api.js").Schemas["BotLevel"], opponent?: {player?: import("./api.js").Schemas["PlayerName"]}}} game */
export function opponentName({ bot, opponent }) {
  if (bot) return words().botNames[bot];
  return opponent?.player ? shownName(opponent.player) : words().nobodyYet;
}

/**
 * How a finished or a cancelled game has ended.
 * @param {import("./api.js").Game} game
 */
export function endingOf(game) {
  const [t, name, { outcome, cancel_reason = "" }] = [words(), opponentName(game), game];
  if (outcome) return t.endings[outcome.reason][outcome.winner === "you" ? "they" : "you"](name);
  const reason = t.cancelReasons[cancel_reason] ?? `${t.cancelled}.`;
  return game.opponent ? `${t.against(name)}. ${reason}` : reason;
}

/** @param {{rules?: string}} game */
export const rulesName = ({ rules = "classic" }) => words().ruleSets[rules]?.name ?? rules;

/**
 * A private one goes by its maker. The team's name for one is isolated, as a display name is.
 * @param {import("./api.js").Tournament} tournament
 */
export function tournamentName({ name, maker }) {
  return maker ? words().tournaments.cupOf(shownName(maker)) : `\u2068${name}\u2069`;
}

/** @param {import("./api.js").ShipPlan} ship */
export const shipName = ({ size }) => words().kinds[size - 1];

/**
 * @param {Pick<import("./api.js").Shot, "at" | "result" | "ship">} shot
 * @param {string} shooter
 */
export const describe = ({ at, result, ship }, shooter) =>
  `${shooter}: ${at}, ${words().marks[result]}${ship ? ` (${shipName(ship)})` : ""}`;

/**
 * Several shots of one player, in a few words.
 * @param {Pick<import("./api.js").Shot, "result">[]} shots
 * @param {string} shooter
 */
export function summarise(shots, shooter) {
  const count = (/** @type {string} */ result) => shots.filter((shot) => shot.result === result).length;
  return `${shooter}: ${words().salvo(shots.length, shots.length - count("miss"), count("sunk"))}`;
}
