// What a game's answers say that can never change, in the same words as its record says it.

import { cellsMarked, cellsOf, inReadingOrder } from "../rules/cells.js";
import { shipsOf } from "../rules/fleets.js";

/** @typedef {import("../types.js").Schemas} Schemas */
/** @typedef {Record<string, string | undefined>} Facts */

const FLEET_UNDER = "your fleet under the seal ";
/** Shown while the player waits. It binds nobody if a person takes the seat. */
const STAND_INS_SEAL = "the commitment of the bot that steps in";

/**
 * Such as `A1-A5,C3-F3`, as in a commitment.
 * @param {import("../types.js").ShipPlan[]} ships
 */
export function byTheirEnds(ships) {
  const ends = new Map(ships.map(cellsOf).map((cells) => [cells[0], cells[cells.length - 1]]));
  const short = (/** @type {string | undefined} */ cell) => cell?.replace("-", "");
  return inReadingOrder([...ends.keys()])
    .map((first) => `${short(first)}-${short(ends.get(first))}`)
    .join(",");
}

/** @typedef {Pick<Schemas["ShotAhead"], "at" | "result" | "ship" | "water">} Finding */

/** @param {Finding} shot */
const described = ({ result, ship, water }) =>
  `${result} ${inReadingOrder(ship?.cells ?? [])} ${inReadingOrder(water ?? [])}`.trim();

/**
 * What the player's shot found. It holds whether or not a shot ahead comes to be played.
 * @param {Finding} shot
 * @returns {Facts}
 */
export const ofFinding = (shot) => ({ [`cell ${shot.at}`]: described(shot) });

/**
 * @param {Schemas["Shot"][]} shots
 * @returns {Facts}
 */
export const ofShots = (shots) =>
  Object.fromEntries(shots.map((shot) => [`shot ${shot.number}`, `${shot.by} ${shot.at} ${described(shot)}`]));

/**
 * What lies in the enemy's waters, since an app draws the grid and not the shots.
 * @param {string[]} grid
 * @param {string} ship The marks that mean one.
 * @param {string} water
 * @returns {Facts}
 */
function ofGrid(grid, ship, water) {
  /** @type {(marks: string, meaning: string) => string[][]} */
  const say = (marks, meaning) =>
    [...marks].flatMap((mark) => cellsMarked(grid, mark)).map((cell) => [`mark ${cell}`, meaning]);
  return Object.fromEntries([...say(ship, "ship"), ...say(water, "water")]);
}

/** @param {Facts} facts */
export const showAShot = (facts) => Object.keys(facts).some((name) => /^(cell|mark) /.test(name));

/**
 * @param {Schemas["Game"]} game
 * @returns {Facts}
 */
export function ofGame(game) {
  const { id, status, rules, origin, bot, you, opponent, ahead, last_shot, outcome, shot_count } = game;
  // Until the battle a fleet can be replaced, also on another device. But a seal binds one fleet for good.
  const isFinal = status === "playing" || status === "finished";
  return {
    id,
    rules,
    bot: opponent && (bot ?? "none"),
    [FLEET_UNDER + you.commitment]: you.ships?.length ? byTheirEnds(you.ships) : undefined,
    "your commitment": isFinal ? you.commitment : undefined,
    "their commitment": opponent?.commitment,
    [STAND_INS_SEAL]: bot && origin === "matchmaking" ? opponent?.commitment : game.bot_commitment,
    outcome: outcome && `${outcome.winner} ${outcome.reason} ${shot_count}`,
    ...ofGrid((ahead ?? opponent)?.grid ?? [], "#xX", "o~"),
    ...ofShots(last_shot ? [last_shot] : []),
    ...Object.assign({}, ...(ahead?.shots.map(ofFinding) ?? [])),
  };
}

/**
 * The name of a fact that the record goes against, if there is one.
 * @param {Schemas["GameRecord"]} record
 * @param {Facts} seen
 */
export function contradicted({ id, rules = "classic", bot, you, opponent, shots, outcome }, seen) {
  /** @type {Facts} */
  const recorded = {
    id,
    rules,
    bot: bot?.level ?? "none",
    [FLEET_UNDER + you.commitment]: byTheirEnds(shipsOf(you)),
    "your commitment": you.commitment,
    "their commitment": opponent.commitment,
    [STAND_INS_SEAL]: bot ? opponent.commitment : seen[STAND_INS_SEAL],
    outcome: `${outcome.winner} ${outcome.reason} ${shots.length}`,
    ...ofGrid(opponent.grid, "#", "."),
    ...ofShots(shots),
    ...Object.assign({}, ...shots.filter(({ by }) => by === "you").map(ofFinding)),
  };
  const ships = shipsOf(opponent).map(cellsOf);
  /** @param {string} name Of a shot ahead that was never played, so that the fleet alone can tell. */
  const isPossible = (name) => {
    const [result, sunk] = seen[name]?.split(" ") ?? [];
    const ship = ships.find((cells) => cells.some((cell) => name === `cell ${cell}`));
    if (!ship) return name.startsWith("cell ") && result === "miss";
    if (result === "sunk") return sunk === `${ship}`;
    return result === "hit" && !ship.every((cell) => (recorded[`cell ${cell}`] ?? seen[`cell ${cell}`]) === "hit");
  };
  const holds = (/** @type {string} */ name) =>
    name in recorded ? recorded[name] === seen[name] : name.startsWith(FLEET_UNDER) || isPossible(name);
  return Object.keys(seen).find((name) => !holds(name));
}
