// Checks, without trusting the server, that the opponent's fleet never moved.

import { cellOf, cellsOf, FLEET_SIZES, rowOf, shipsOf } from "./ships.js";

/**
 * Keeps the opponent's commitment if it is shown before the player's first shot.
 * @param {import("./api.js").Game} game
 */
export function witness({ id, status, opponent }) {
  if (
    opponent?.commitment &&
    status !== "finished" &&
    /^\.*$/.test(opponent.grid.join("")) &&
    !localStorage.getItem(`commitment:${id}`)
  ) {
    localStorage.setItem(`commitment:${id}`, opponent.commitment);
  }
}

/**
 * @param {import("./api.js").Schemas["GameRecord"]} record
 * @returns {Promise<"fair" | "unwitnessed" | "unfair" | "unchecked">}
 */
export async function verdict({ id, opponent, shots }) {
  if (!crypto.subtle) return "unchecked";
  const cells = opponent.grid.join("");
  const digest = await crypto.subtle.digest(
    "SHA-256",
    new TextEncoder().encode(`hiddenfleet:1:${id}:${cells}:${opponent.salt}`),
  );
  const hash = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const witnessed = localStorage.getItem(`commitment:${id}`);
  if (hash !== (witnessed ?? opponent.commitment) || !isLegal(opponent.grid) || !resultsFit(opponent.grid, shots))
    return "unfair";
  return witnessed ? "fair" : "unwitnessed";
}

/** @param {string[]} grid */
function isLegal(grid) {
  const ships = shipsOf(grid).map(cellsOf);
  const touch = (/** @type {number} */ a, /** @type {number} */ b) =>
    Math.abs(rowOf(a) - rowOf(b)) < 2 && Math.abs((a % 10) - (b % 10)) < 2;
  const apart = ships.every((ship, index) =>
    ships
      .slice(0, index)
      .flat()
      .every((other) => !ship.some((cell) => touch(cell, other))),
  );
  const sizes = ships.map((ship) => ship.length).sort((a, b) => b - a);
  return apart && `${sizes}` === `${FLEET_SIZES}` && grid.join("").split("#").length - 1 === ships.flat().length;
}

/**
 * @param {string[]} grid
 * @param {import("./api.js").Shot[]} shots
 */
function resultsFit(grid, shots) {
  const [ships, fired] = [shipsOf(grid).map(cellsOf), new Set()];
  return shots
    .filter((shot) => shot.by === "you")
    .every(({ at, result }) => {
      fired.add(cellOf(at));
      const ship = ships.find((ship) => ship.includes(cellOf(at)));
      return result === (ship ? (ship.every((cell) => fired.has(cell)) ? "sunk" : "hit") : "miss");
    });
}
