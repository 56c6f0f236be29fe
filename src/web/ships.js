// Cells, ships and what shots reveal. A cell is its index in reading order, from 0 to 99.

/** @typedef {import("./api.js").Shot} Shot */
/** @typedef {{at: string, size: number, direction: "horizontal" | "vertical"}} Ship */
/** @typedef {"miss" | "hit" | "sunk" | "water" | "fault"} Mark */

export const ROWS = "ABCDEFGHIJ";
export const FLEET_SIZES = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 10);

/** @param {number} cell */
export const nameOf = (cell) => `${ROWS[rowOf(cell)]}-${(cell % 10) + 1}`;

/** @param {string} name Such as `B-4`. */
export const cellOf = (name) => ROWS.indexOf(name[0]) * 10 + Number(name.slice(2)) - 1;

/** @param {Ship} ship */
export const cellsOf = ({ at, size, direction }) =>
  Array.from({ length: size }, (_, step) => cellOf(at) + step * (direction === "vertical" ? 10 : 1));

/**
 * The ship with its first cell as near to a row and a column as the board allows.
 * @param {Ship} ship
 * @param {number} row
 * @param {number} column
 * @returns {Ship}
 */
export function moved({ size, direction }, row, column) {
  const [height, width] = direction === "vertical" ? [size, 1] : [1, size];
  const cell = Math.max(0, Math.min(row, 10 - height)) * 10 + Math.max(0, Math.min(column, 10 - width));
  return { at: nameOf(cell), size, direction };
}

/**
 * @param {string[]} grid A fleet in `#` and `.`.
 * @returns {Ship[]}
 */
export function shipsOf(grid) {
  const has = (/** @type {number} */ row, /** @type {number} */ column) => grid[row]?.[column] === "#";
  return [...Array(100).keys()].flatMap((cell) => {
    const [row, column] = [rowOf(cell), cell % 10];
    if (!has(row, column) || has(row - 1, column) || has(row, column - 1)) return [];
    const down = has(row + 1, column);
    let size = 1;
    while (down ? has(row + size, column) : has(row, column + size)) size++;
    return [{ at: nameOf(cell), size, direction: down ? "vertical" : "horizontal" }];
  });
}

/**
 * What one player's shots have shown of the other's waters.
 * @param {Shot[]} shots
 * @param {Shot["by"]} by
 */
export function chart(shots, by) {
  /** @type {Map<number, Mark>} */
  const marks = new Map();
  const own = shots.filter((shot) => shot.by === by);
  for (const shot of own) {
    marks.set(cellOf(shot.at), shot.result);
    for (const name of shot.ship?.cells ?? []) marks.set(cellOf(name), "sunk");
    for (const name of shot.water) marks.set(cellOf(name), "water");
  }
  const last = own.at(-1);
  return { marks, sunk: own.flatMap((shot) => shot.ship ?? []), last: last && cellOf(last.at) };
}
