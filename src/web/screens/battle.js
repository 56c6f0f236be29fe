// The battle. Shots land one by one, so that a run of replies can be followed.

import { call, pause } from "../api.js";
import { legend } from "../board.js";
import { announce, button, el, fill, guarded } from "../dom.js";
import { chart, nameOf, shipsOf } from "../ships.js";
import { words } from "../words.js";
import { clock, describe, opponentName, Waters } from "./parts.js";

/** @typedef {import("../api.js").Shot} Shot */

const shotPause = () => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 50 : 650);

/** @type {import("./game.js").Stage} */
export async function battle(table) {
  const t = words();
  const path = `/games/${table.game.id}`;
  const fleet = shipsOf(table.game.you.grid.map((row) => row.replace(/x/gi, "#")));
  /** @type {Shot[]} Those that are on the screen. */
  const shots = [];
  const isOwnTurn = () => table.game.your_turn && shots.length === table.game.shot_count;

  const fire = guarded(async (/** @type {number} */ cell) => {
    if (!isOwnTurn()) return announce(t.turnOf(opponentName(table.game)));
    if (chart(shots, "you").marks.has(cell)) return announce(t.known);
    table.receive((await call("POST", `${path}/shots`, { at: nameOf(cell) })).game);
  });
  const [enemy, own] = [new Waters("you", fire), new Waters("opponent")];
  const [turn, lastShot] = [el("h1"), el("p")];
  const banner = el(
    "div",
    { class: "banner" },
    el("div", {}, turn, lastShot),
    clock(() => table.game.deadline, table.signal),
  );

  function draw() {
    const last = shots.at(-1);
    enemy.draw(shots);
    own.draw(shots, fleet);
    lastShot.textContent = last ? describe(last, table.game) : t.noShotYet;
    const ownTurn = isOwnTurn();
    const title = ownTurn ? t.actions.shoot : t.turnOf(opponentName(table.game));
    if (title !== turn.textContent && table.game.status === "playing") {
      turn.textContent = title;
      announce(title);
    }
    banner.classList.toggle("active", ownTurn);
    enemy.element.classList.toggle("active", ownTurn);
  }

  /** @returns {Promise<Shot[]>} */
  async function unseenShots() {
    const { shot_count, last_shot } = table.game;
    if (shot_count <= shots.length) return [];
    if (last_shot?.number === shots.length + 1) return [last_shot];
    return (await call("GET", `${path}/shots?after=${shots.length}`)).items;
  }

  async function catchUp() {
    const unseen = await unseenShots();
    for (const shot of unseen) {
      if (shot.by === "opponent" && (unseen.length > 1 || table.game.bot)) await pause(shotPause());
      if (table.signal.aborted) return;
      shots.push(shot);
      announce(describe(shot, table.game));
      draw();
    }
    draw();
    if (unseen.length > 0 && table.game.status !== "playing") await pause(2 * shotPause());
  }

  // A bot's opening shots are shown landing too. Anything older is simply there.
  const history = await unseenShots();
  if (!table.game.bot || history.some((shot) => shot.by === "you")) shots.push(...history);
  const resign = () => confirm(t.confirmResign) && call("POST", `${path}/resign`).then(table.receive);
  fill(
    table.root,
    banner,
    el("div", { class: "pair battle" }, enemy.element, own.element),
    el("div", { class: "row apart" }, legend(), button(t.resign, resign, "quiet")),
  );
  draw();
  enemy.board.focus();
  await catchUp();
  return catchUp;
}
