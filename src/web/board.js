// One board: a grid that pointer, keyboard and screen reader can all use.

import { el, fill } from "./dom.js";
import { cellOf, cellsOf, FLEET_SIZES, nameOf, ROWS, rowOf } from "./ships.js";
import { percent, words } from "./words.js";

/** @typedef {import("./ships.js").Ship} Ship */

/**
 * @typedef {object} Picture
 * @property {Ship[]} ships
 * @property {Map<number, import("./ships.js").Mark>} marks
 * @property {number} [last] The cell of the last shot.
 * @property {Ship} [chosen]
 * @property {number[]} [chances] A heat map.
 */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -9],
  End: [0, 9],
};

export class Board {
  #cells = Array.from({ length: 100 }, (_, cell) => el("div", { role: "gridcell", tabindex: cell === 0 ? 0 : -1 }));
  #hulls = el("div", { class: "hulls" });
  #focused = 0;

  /**
   * @param {string} label
   * @param {(cell: number) => void} [choose] Called for a click, Enter or Space.
   */
  constructor(label, choose) {
    const rows = [...ROWS].map((_, row) => el("div", { role: "row" }, ...this.#cells.slice(row * 10, row * 10 + 10)));
    this.grid = el("div", { role: "grid", "aria-label": label }, ...rows);
    const ruler = (/** @type {string} */ kind, /** @type {(index: number) => string} */ name) =>
      el("div", { class: kind, "aria-hidden": "true" }, ...[...ROWS].map((_, index) => el("span", {}, name(index))));
    this.element = el(
      "div",
      { class: "board" },
      ruler("columns", (index) => `${index + 1}`),
      ruler("rows", (index) => ROWS[index]),
      el("div", { class: "sea" }, this.#hulls, this.grid),
    );

    this.grid.addEventListener("click", (event) => {
      const target = this.#cells.indexOf(/** @type {HTMLDivElement} */ (event.target));
      this.focus(target < 0 ? this.cellAt(event) : target);
      choose?.(this.#focused);
    });
    this.grid.addEventListener("keydown", (event) => {
      const step = ARROWS[event.key];
      if (step) this.focus(within(rowOf(this.#focused) + step[0]) * 10 + within((this.#focused % 10) + step[1]));
      else if (event.key === "Enter" || event.key === " ") choose?.(this.#focused);
      else return;
      event.preventDefault();
    });
  }

  get focused() {
    return this.#focused;
  }

  /** The board is one stop for Tab, and the arrows move within it. */
  focus(cell = this.#focused) {
    this.#cells[this.#focused].tabIndex = -1;
    this.#focused = cell;
    this.#cells[cell].tabIndex = 0;
    this.#cells[cell].focus();
  }

  /** @param {MouseEvent} event */
  cellAt({ clientX, clientY }) {
    const { left, top, width } = this.grid.getBoundingClientRect();
    return (
      within(Math.floor(((clientY - top) / width) * 10)) * 10 + within(Math.floor(((clientX - left) / width) * 10))
    );
  }

  /** @param {Picture} picture */
  draw({ ships, marks, last, chosen, chances }) {
    const covered = new Set(ships.flatMap(cellsOf));
    const hottest = Math.max(0.01, ...(chances ?? []));
    this.#cells.forEach((element, cell) => {
      const mark = marks.get(cell) ?? (covered.has(cell) ? "ship" : undefined);
      const chance = chances?.[cell] ?? 0;
      element.className = [mark, cell === last && "last"].filter(Boolean).join(" ");
      element.ariaLabel = [nameOf(cell), mark && words().marks[mark], chance && percent(chance)]
        .filter(Boolean)
        .join(", ");
      element.style.setProperty("--heat", `${chance / hottest}`);
    });
    fill(this.#hulls, ...ships.map((ship) => hull(ship, ship === chosen, marks.get(cellOf(ship.at)) === "sunk")));
  }
}

/** @param {number} index */
const within = (index) => Math.max(0, Math.min(9, index));

/**
 * @param {Ship} ship
 * @param {boolean} chosen
 * @param {boolean} sunk
 */
function hull({ at, size, direction }, chosen, sunk) {
  const element = el("div", {
    class: ["hull", direction, chosen && "chosen", sunk && "wreck"].filter(Boolean).join(" "),
  });
  const [height, width] = direction === "vertical" ? [size, 1] : [1, size];
  element.style.gridArea = `${rowOf(cellOf(at)) + 1} / ${(cellOf(at) % 10) + 1} / span ${height} / span ${width}`;
  element.style.setProperty("--size", `${size}`);
  return element;
}

/**
 * The ten ships as small outlines, with the sunk ones struck out.
 * @param {Ship[]} sunk
 */
export function roster(sunk) {
  const lost = sunk.map((ship) => ship.size);
  const fleet = FLEET_SIZES.map((size) => ({ size, lost: lost.includes(size) && lost.splice(lost.indexOf(size), 1) }));
  const label = `${words().afloat}: ${fleet.flatMap((ship) => (ship.lost ? [] : ship.size)).join(", ")}`;
  const outlines = fleet.map((ship) => el("span", { class: ship.lost && "lost", "data-size": ship.size }));
  return el("div", { class: "roster", role: "img", "aria-label": label }, ...outlines);
}

/** What each shape means. */
export function legend() {
  const marks = /** @type {const} */ (["miss", "hit", "sunk", "water"]);
  return el(
    "ul",
    { class: "legend" },
    ...marks.map((mark) => el("li", {}, el("span", { class: mark }), words().marks[mark])),
  );
}
