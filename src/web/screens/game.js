// One game: keeps its newest state, and shows the stage that it is in.

import { call } from "../api.js";
import { el, fill, report } from "../dom.js";
import { onGameChange, onListening } from "../events.js";
import { witness } from "../fairness.js";
import { battle } from "./battle.js";
import { placing } from "./placing.js";
import { review } from "./review.js";
import { cancelled, waiting } from "./waiting.js";

/** @typedef {import("../api.js").Game} Game */

/**
 * @typedef {object} Table What a stage is given.
 * @property {Game} game Always the newest.
 * @property {HTMLElement} root
 * @property {AbortSignal} signal Aborted when the stage is over.
 * @property {(game: Game) => void} receive Takes a game from any answer.
 */

/**
 * A stage may give a function, which is awaited after every change and before the next stage.
 * @typedef {(table: Table) => Promise<(() => Promise<void> | void) | undefined>} Stage
 */

/** @param {Game} game */
function stageOf({ status, action }) {
  if (action === "place") return placing;
  return { waiting, placing: waiting, playing: battle, finished: review, cancelled }[status];
}

/** @type {import("../main.js").Screen} */
export async function game(root, signal, id) {
  /** @type {Game} */
  let newest = await call("GET", `/games/${id}`);
  /** @type {{stage: Stage, end: AbortController, update?: () => Promise<void> | void} | undefined} */
  let current;
  let drawn = Promise.resolve();

  async function draw() {
    witness(newest);
    await current?.update?.();
    const stage = stageOf(newest);
    if (signal.aborted || stage === current?.stage) return;
    current?.end.abort();
    current = { stage, end: new AbortController() };
    const table = {
      root: el("div", { class: "screen" }),
      signal: AbortSignal.any([signal, current.end.signal]),
      receive,
      get game() {
        return newest;
      },
    };
    fill(root, table.root);
    try {
      current.update = await stage(table);
    } catch (error) {
      // The next reading of the game tries again.
      current.end.abort();
      current = undefined;
      throw error;
    }
    scrollTo(0, 0);
    if (document.activeElement === document.body) root.closest("main")?.focus();
  }

  /** @param {Game} game */
  function receive(game) {
    if (game.version > newest.version) newest = game;
    drawn = drawn.then(draw).catch(report);
  }

  const reload = () => call("GET", `/games/${id}`).then(receive, report);
  onGameChange((game) => game.id === id && receive(game), signal);
  onListening(reload, signal);
  // A stream can die in silence, and a clock may be running.
  const timer = setInterval(() => document.hidden || (current && !newest.deadline) || reload(), 10_000);
  signal.addEventListener("abort", () => clearInterval(timer));
  receive(newest);
  await drawn;
  // It may have changed between the first reading and listening.
  await reload();
}
