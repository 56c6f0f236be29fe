// One player's waters as a spectator sees them: the opponent's shots, and no ship that is afloat.

import { classes, el } from "../../../web/ui/dom.js";
import { words } from "../../words.js";

/** @typedef {import("../../api.js").Schemas["AdminShot"]} Shot */
/** @typedef {keyof import("../../words.js").Words["games"]["marks"]} Mark */

const ROWS = "ABCDEFGHIJ";
/** The admin API does not describe rule sets. No board is larger than `ROWS`, so any other fits there. */
const SMALLER_BOARDS = new Map([["quick", 8]]);

/** @param {Shot[]} shots */
function marksOf(shots) {
  /** @type {Map<string, Mark>} */
  const marks = new Map();
  for (const { at, result, ship, water } of shots) {
    for (const cell of water) if (!marks.has(cell)) marks.set(cell, "water");
    for (const cell of ship?.cells ?? [at]) marks.set(cell, result);
  }
  return marks;
}

/**
 * @param {string} label
 * @param {string} rules
 * @param {Shot[]} shots Those fired at these waters.
 * @param {Shot} [latest] The game's last shot.
 */
export function board(label, rules, shots, latest) {
  const rows = [...ROWS].slice(0, SMALLER_BOARDS.get(rules));
  const [marks, columns] = [marksOf(shots), rows.map((_, index) => `${index + 1}`)];
  const cell = (/** @type {string} */ name) => {
    const mark = marks.get(name);
    const isLatest = latest?.at === name && shots.includes(latest);
    const attributes = { class: classes(mark, isLatest && "latest") || undefined, "data-cell": name };
    return el(
      "td",
      attributes,
      el("span", { class: "unseen" }, mark ? words().games.marks[mark] : words().games.untried),
    );
  };
  const row = (/** @type {string} */ letter) =>
    el("tr", {}, el("th", { scope: "row" }, letter), ...columns.map((column) => cell(`${letter}-${column}`)));
  return el(
    "table",
    { class: "board", "aria-label": label },
    el("thead", {}, el("tr", {}, el("td"), ...columns.map((column) => el("th", { scope: "col" }, column)))),
    el("tbody", {}, ...rows.map(row)),
  );
}

export function boardLegend() {
  const entries = [...Object.entries(words().games.marks), ["latest", words().games.latestShot]];
  return el("ul", { class: "legend" }, ...entries.map(([mark, text]) => el("li", {}, el("i", { class: mark }), text)));
}
