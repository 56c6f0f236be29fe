// Arranging a fleet. The server judges it, so the rules live in one place.

import { call, Refusal } from "../api.js";
import { Board } from "../board.js";
import { announce, button, el, fill, report } from "../dom.js";
import { cellOf, cellsOf, moved, rowOf } from "../ships.js";
import { words } from "../words.js";
import { clock, opponentName } from "./parts.js";

/** @typedef {import("../ships.js").Ship} Ship */

/** @type {import("./game.js").Stage} */
export async function placing(table) {
  const t = words();
  const path = `/games/${table.game.id}`;
  const draftKey = `draft:${table.game.id}`;
  /** @type {Ship[]} */
  let ships = JSON.parse(sessionStorage.getItem(draftKey) ?? "[]");
  let chosen = -1;
  /** @type {import("../api.js").Schemas["Violation"][]} */
  let violations = [];
  let wasDragged = false;

  const board = new Board(t.ownWaters, choose);
  const verdict = el("p", { class: "verdict", role: "status" });
  const ready = button(t.ready, () => call("PUT", `${path}/fleet`, { ships }).then(table.receive), "primary");
  const shipAt = (/** @type {number} */ cell) =>
    ships[chosen] && cellsOf(ships[chosen]).includes(cell)
      ? chosen
      : ships.findIndex((ship) => cellsOf(ship).includes(cell));

  function draw() {
    const marks = new Map(
      violations.flatMap(({ cells }) => cells.map((name) => [cellOf(name), /** @type {const} */ ("fault")])),
    );
    board.draw({ ships, marks, chosen: ships[chosen] });
    verdict.textContent = [...new Set(violations.map(({ detail }) => detail))].join(" ") || t.legal;
    verdict.classList.toggle("bad", violations.length > 0);
    ready.disabled = violations.length > 0;
  }

  async function check() {
    const asked = ships;
    sessionStorage.setItem(draftKey, JSON.stringify(ships));
    const ship = ships[chosen];
    if (ship) announce(`${t.kinds[ship.size - 1]}: ${ship.at}, ${t.directions[ship.direction]}`);
    const found = await call("POST", "/fleets/check", { ships }).then(
      () => [],
      (error) => (error instanceof Refusal && error.problem.violations) || report(error),
    );
    if (found && ships === asked) {
      violations = found;
      draw();
    }
  }

  /** @param {Ship} ship Takes the chosen one's place. */
  function replace(ship) {
    ships = ships.with(chosen, ship);
    draw();
  }

  function rotate() {
    if (chosen < 0) chosen = Math.max(0, shipAt(board.focused));
    const { at, size, direction } = ships[chosen];
    replace(
      moved(
        { at, size, direction: direction === "vertical" ? "horizontal" : "vertical" },
        rowOf(cellOf(at)),
        cellOf(at) % 10,
      ),
    );
    check();
  }

  /** @param {number} cell */
  function choose(cell) {
    const there = shipAt(cell);
    if (wasDragged) {
      wasDragged = false;
    } else if (there >= 0 && there === chosen) {
      rotate();
    } else if (there >= 0) {
      chosen = there;
      announce(t.chosen(t.kinds[ships[there].size - 1]));
      draw();
    } else if (chosen >= 0) {
      replace(moved(ships[chosen], rowOf(cell), cell % 10));
      check();
    }
  }

  async function shuffle() {
    ships = (await call("GET", "/fleets/random")).ships;
    [chosen, violations] = [-1, []];
    sessionStorage.setItem(draftKey, JSON.stringify(ships));
    draw();
  }

  board.grid.addEventListener("pointerdown", (event) => {
    const from = board.cellAt(event);
    const held = shipAt(from);
    wasDragged = false;
    if (held < 0) return;
    const [ship, drag] = [ships[held], new AbortController()];
    const follow = (/** @type {PointerEvent} */ move) => {
      const [to, start] = [board.cellAt(move), cellOf(ship.at)];
      wasDragged ||= to !== from;
      if (!wasDragged) return;
      chosen = held;
      replace(moved(ship, rowOf(start) + rowOf(to) - rowOf(from), (start % 10) + (to % 10) - (from % 10)));
    };
    const drop = () => {
      drag.abort();
      if (wasDragged) check();
    };
    addEventListener("pointermove", follow, { signal: drag.signal });
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, drop, { signal: drag.signal });
  });
  board.grid.addEventListener(
    "keydown",
    (event) => {
      wasDragged = false;
      if (event.key.toLowerCase() === "r" && !event.ctrlKey && !event.metaKey) rotate();
    },
    { capture: true },
  );

  await (ships.length > 0 ? check() : shuffle());
  const heading = el("div", {}, el("h1", {}, t.actions.place), el("p", {}, t.against(opponentName(table.game))));
  const tools = el(
    "div",
    { class: "tools" },
    verdict,
    el("div", { class: "row" }, button(t.rotate, rotate), button(t.shuffle, shuffle), ready),
    el("p", {}, t.placeHelp),
    el("p", { class: "hint" }, t.keysHelp),
    button(t.cancel, () => call("POST", `${path}/resign`).then(table.receive), "quiet"),
  );
  fill(
    table.root,
    el(
      "div",
      { class: "banner" },
      heading,
      clock(() => table.game.deadline, table.signal),
    ),
    el("div", { class: "pair placing" }, board.element, tools),
  );
  announce(t.actions.place);
  return undefined;
}
