/**
 * Whether `arrived` can have come from `held` by playing on. If not, it is either a late answer, or the server has
 * gone back in time, as after a restore. Only a new reading can tell which.
 * @param {Game | undefined} held
 * @param {Game} arrived
 */
export function continues(held: Game | undefined, arrived: Game): boolean;
/**
 * A state that `continues` the one held, with the player's ships. It is `held` itself if nothing has changed.
 * @param {Game | undefined} held
 * @param {Game} arrived
 * @returns {Game}
 */
export function updated(held: Game | undefined, arrived: Game): Game;
export type Game = import("../types.js").Game;
