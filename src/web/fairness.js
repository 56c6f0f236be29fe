// Checks, without trusting the server, that the opponent's fleet never moved.

import { cellOf } from "./ships.js";

/**
 * Keeps the opponent's commitment from the first time that it is shown.
 * @param {import("./api.js").Game} game
 */
export function witness({ id, status, opponent }) {
  if (opponent?.commitment && status !== "finished" && !localStorage.getItem(`commitment:${id}`)) {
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
  const resultsFit = shots.every(
    (shot) => shot.by !== "you" || (shot.result === "miss") === (cells[cellOf(shot.at)] === "."),
  );
  if (hash !== (witnessed ?? opponent.commitment) || !resultsFit) return "unfair";
  return witnessed ? "fair" : "unwitnessed";
}
