// What is said of a tournament wherever it is shown.

import { api } from "../../api.js";
import { dateAndHour, exactDuration, rulesName, shownName, words } from "../../words.js";

/** @typedef {import("../../api.js").Tournament} Tournament */

/** @param {Tournament} tournament An arena starts games only until its time is up. */
export const isPairing = ({ format, status, round_ends_at = "" }) =>
  format === "arena" && status === "running" && Date.parse(round_ends_at) > api.now();

/** @param {Tournament} tournament */
export const isTakingPart = ({ you, status }) => Boolean(you && !you.out) && ["open", "running"].includes(status);

/** @param {Tournament} tournament */
export const hasWon = ({ winner }) => winner !== undefined && winner.id === api.player?.id;

/** @param {Tournament} tournament */
export function termsOf(tournament) {
  const [t, { format, round_seconds, duration_seconds, repeat, player_count }] = [words().tournaments, tournament];
  const time = round_seconds ? t.perRound(exactDuration(round_seconds)) : exactDuration(duration_seconds ?? 0);
  const terms = [t.formats[format], rulesName(tournament), time, repeat && t.repeats[repeat], t.players(player_count)];
  // A line breaks between terms, and never within one.
  return terms.flatMap((term) => term?.replaceAll(" ", "\u00a0") ?? []).join(" · ");
}

/**
 * @param {Tournament} tournament
 * @param {number} round
 */
export function roundName({ format, rounds = 1 }, round) {
  const t = words().tournaments;
  return (format === "knockout" && t.lastRounds[rounds - round]) || t.roundOf(round, rounds);
}

/** @param {Tournament} tournament */
export function progressOf(tournament) {
  const [t, { status, format, starts_at, round = 1, round_ends_at = "", winner }] = [words().tournaments, tournament];
  if (status === "open") return starts_at ? t.starts(dateAndHour(starts_at)) : t.notStarted;
  if (status === "cancelled") return t.cancelled;
  if (status === "finished") return winner ? t.wonBy(shownName(winner)) : t.noWinner;
  if (format === "arena") return isPairing(tournament) ? t.until(dateAndHour(round_ends_at)) : t.lastGames;
  return `${roundName(tournament, round)} · ${t.deadline(dateAndHour(round_ends_at))}`;
}
