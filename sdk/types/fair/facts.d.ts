/**
 * Such as `A1-A5,C3-F3`, as in a commitment.
 * @param {import("../types.js").ShipPlan[]} ships
 */
export function byTheirEnds(ships: import("../types.js").ShipPlan[]): string;
/**
 * @param {Schemas["Game"]} game
 * @returns {Facts}
 */
export function ofGame(game: Schemas["Game"]): Facts;
/**
 * The name of a fact that the record goes against, if there is one.
 * @param {Schemas["GameRecord"]} record
 * @param {Facts} seen
 */
export function contradicted({ id, rules, bot, you, opponent, shots, outcome }: Schemas["GameRecord"], seen: Facts): string | undefined;
export function ofFinding(shot: Finding): Facts;
export function ofShots(shots: Schemas["Shot"][]): Facts;
export function showAShot(facts: Facts): boolean;
export type Schemas = import("../types.js").Schemas;
export type Facts = Record<string, string | undefined>;
export type Finding = Pick<Schemas["ShotAhead"], "at" | "result" | "ship" | "water">;
