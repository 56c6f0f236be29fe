// The ways to start a game, and the player's games.

import { call, newKey, session } from "../api.js";
import { Board } from "../board.js";
import { button, card, el, field, fill, form, go, guarded, report } from "../dom.js";
import { onGameChange, onListening } from "../events.js";
import { shipsOf } from "../ships.js";
import { duration, words } from "../words.js";
import { opponentName } from "./parts.js";

/** @typedef {import("../api.js").Game} Game */

/** @type {import("../main.js").Screen} */
export async function home(root, signal) {
  const t = words();
  const list = el("div");
  const levels = /** @type {const} */ (["easy", "medium", "hard"]);
  const bots = el(
    "div",
    { class: "row" },
    ...levels.map((bot) => button(t.bots[bot], () => start("/games", { bot }), "primary")),
  );
  const pitch = el("div", {}, el("h1", {}, t.title), el("p", {}, t.pitch), el("h2", {}, t.playBot), bots);
  fill(
    root,
    el("section", { class: "hero" }, pitch, scene()),
    list,
    el("div", { class: "cards" }, friendCard(), strangerCard()),
  );
  if (session()) await showGames(list, signal);
}

const start = guarded(async (/** @type {string} */ path, /** @type {object} */ terms) => {
  const from = location.hash;
  const key = newKey();
  /** @type {Game} */
  const game = await call("POST", path, terms, key);
  // Asking again with this key renews a wait, and can never start a second one.
  if (game.origin === "matchmaking") sessionStorage.setItem(`key:${game.id}`, key);
  // An answer that comes late must not pull the player off another screen.
  if (location.hash === from) go(`/game/${game.id}`);
});

function clockChoice() {
  const option = (/** @type {number} */ seconds) =>
    el("option", { value: seconds, selected: seconds === 86_400 }, duration(seconds));
  return el("select", { name: "clock" }, ...[30, 86_400, 259_200].map(option));
}

function friendCard() {
  const [t, clock] = [words(), clockChoice()];
  const name = el("input", { name: "opponent", required: true, autocomplete: "off", autocapitalize: "none" });
  const challenge = form(
    ({ opponent }) => start("/games", { opponent, turn_seconds: Number(clock.value) }),
    el("div", { class: "row" }, field(t.theirName, name), el("button", {}, t.challenge)),
  );
  const link = button(t.makeLink, () => start("/games", { turn_seconds: Number(clock.value) }));
  return card(t.playFriend, el("div", { class: "row" }, field(t.clock, clock), link), challenge);
}

function strangerCard() {
  const t = words();
  const rated = el("input", { type: "checkbox", name: "rated", disabled: session()?.player.guest ?? true });
  const search = form(
    (terms) => start("/matchmaking", { turn_seconds: Number(terms.clock), rated: "rated" in terms }),
    el("div", { class: "row" }, field(t.clock, clockChoice()), el("button", {}, t.search)),
    el("label", { class: "check" }, rated, t.rated),
  );
  return card(t.playStranger, search);
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
async function showGames(root, signal) {
  /** @type {Map<string, Game>} */
  const games = new Map();
  /** @type {string | undefined} */
  let cursor;
  const rank = (/** @type {Game} */ game) => (game.action ? 0 : game.deadline ? 1 : 2);

  /** @param {Game[]} news */
  function merge(news) {
    const newer = news.filter((game) => game.version > (games.get(game.id)?.version ?? 0));
    if (newer.length === 0) return;
    for (const game of newer) games.set(game.id, game);
    const sorted = [...games.values()].sort((a, b) => rank(a) - rank(b) || b.updated_at.localeCompare(a.updated_at));
    const focused = root.contains(document.activeElement) && document.activeElement?.getAttribute("href");
    const more = cursor && button(words().more, () => load(cursor), "quiet");
    fill(root, card(words().myGames, el("ul", { class: "games" }, ...sorted.map(gameRow)), more));
    [...root.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
  }

  /** @param {string} [after] */
  async function load(after) {
    const page = await call("GET", `/games?limit=8&cursor=${after ?? ""}`);
    if (after || games.size === 0) cursor = page.next_cursor;
    merge(page.items);
  }

  await load();
  onGameChange((game) => merge([game]), signal);
  onListening(() => load().catch(report), signal);
  // Those that wait for the player come first, whatever page they are on.
  merge((await call("GET", "/games?needs_you=true&limit=100")).items);
}

/** @param {Game} game */
function gameRow(game) {
  const t = words();
  const state = game.action
    ? t.actions[game.action]
    : game.outcome
      ? t.outcomes[game.outcome.winner]
      : t.statuses[game.status];
  const badge = el("span", { class: game.action ? "badge urgent" : "badge" }, state);
  return el("li", {}, el("a", { href: `#/game/${game.id}` }, el("strong", {}, opponentName(game)), badge));
}

/** A battle under way, as decoration. */
function scene() {
  const rows = [
    "o..~XXX~..",
    "...~~~~~.#",
    ".#....o..#",
    ".x..o.....",
    ".x.....##.",
    ".#..o.....",
    "......~~~.",
    "o.###.~X~o",
    "......~~~.",
    "#...o.....",
  ];
  /** @type {Record<string, import("../ships.js").Mark | undefined>} */
  const symbols = { o: "miss", x: "hit", X: "sunk", "~": "water" };
  const marks = new Map(
    [...rows.join("")].flatMap((symbol, cell) => (symbols[symbol] ? [[cell, symbols[symbol]]] : [])),
  );
  const board = new Board("");
  board.draw({ ships: shipsOf(rows.map((row) => row.replace(/x/gi, "#"))), marks, last: 41 });
  board.element.inert = true;
  return board.element;
}
