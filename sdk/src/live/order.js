import { positionOf } from "../rules/cells.js";

/** @typedef {import("../types.js").Game} Game */

/** @param {Game} game */
const shotsAhead = (game) => game.ahead?.shots.length ?? 0;

/**
 * Whether `arrived` can have come from `held` by playing on. If not, it is either a late answer, or the server has
 * gone back in time, as after a restore. Only a new reading can tell which.
 * @param {Game | undefined} held
 * @param {Game} arrived
 */
export function continues(held, arrived) {
  if (!held) return true;
  if ((arrived.version - held.version || shotsAhead(arrived) - shotsAhead(held)) < 0) return false;
  const hasEnded = held.status === "finished" || held.status === "cancelled";
  return (
    (!hasEnded || arrived.status === held.status) &&
    arrived.shot_count >= held.shot_count &&
    (arrived.shot_count > held.shot_count || arrived.last_shot?.at === held.last_shot?.at) &&
    keepsShots(held.you.grid, arrived.you.grid) &&
    keepsShots(held.opponent?.grid, arrived.opponent?.grid)
  );
}

/** @param {string} [mark] */
const isShot = (mark) => mark === "o" || mark === "x" || mark === "X";

/** @type {(before?: string[], after?: string[]) => boolean} */
const keepsShots = (before = [], after = []) =>
  before.every((marks, row) => [...marks].every((mark, column) => !isShot(mark) || isShot(after[row]?.[column])));

/**
 * A state that `continues` the one held, with the player's ships. It is `held` itself if nothing has changed.
 * @param {Game | undefined} held
 * @param {Game} arrived
 * @returns {Game}
 */
export function updated(held, arrived) {
  if (!held) return arrived;
  // Lists and streams leave the player's ships out. A new commitment means that they were replaced.
  const kept = arrived.you.commitment === held.you.commitment ? held.you.ships : undefined;
  const ships = arrived.you.ships ?? kept?.map((ship) => ({ ...ship, sunk: isSunk(ship, arrived.you.grid) }));
  const whole = ships ? { ...arrived, you: { ...arrived.you, ships } } : arrived;
  const text = (/** @type {Game} */ game) =>
    JSON.stringify([{ ...game, you: { ...game.you, ships: undefined } }, game.you.ships]);
  return text(whole) === text(held) ? held : whole;
}

/**
 * @param {{at: string}} ship
 * @param {string[]} grid
 */
function isSunk({ at }, grid) {
  const { row, column } = positionOf(at);
  return grid[row][column] === "X";
}
