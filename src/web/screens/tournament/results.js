// A tournament's entrants, bracket or table. A phone has room for one round at a time.

import { api } from "../../api.js";
import { button, choices } from "../../ui/controls.js";
import { box, card, classes, el, fill, partOf } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { shownName, words } from "../../words.js";
import { roundName } from "./facts.js";
import { freshList } from "./fresh-list.js";

/** @typedef {import("../../api.js").Schemas} Schemas */
/** @typedef {import("../../api.js").LiveTournament} Live */
/** @typedef {Schemas["TournamentPairing"]} Pairing */
/** @typedef {(live: Live, signal: AbortSignal) => HTMLElement} View */

const [ROWS_A_PAGE, PAIRINGS_A_PAGE] = [20, 32];

/** @type {View} For the present round. */
export function results(live, signal) {
  const [t, { round, format }] = [words().tournaments, live.tournament];
  if (!round) return card(t.entrants, standings(live, undefined, signal));
  if (format === "knockout") return card(t.bracket, rounds(live, signal));
  const views = { table, games: format === "arena" ? allGames : rounds };
  const { element, show } = changingView(signal);
  const choose = (/** @type {"table" | "games"} */ view) => show((signal) => views[view](live, signal));
  choose("table");
  const options = /** @type {["table" | "games", string][]} */ ([
    ["table", t.table],
    ["games", t.games],
  ]);
  return card(t.results, choices(t.results, options, "table", choose), element);
}

/**
 * A place for one view at a time. Showing the next stops the one before.
 * @param {AbortSignal} signal
 */
function changingView(signal) {
  const element = box("stack");
  let life = partOf(signal);
  const show = (/** @type {(signal: AbortSignal) => HTMLElement} */ view) => {
    life.abort();
    life = partOf(signal);
    fill(element, view(life.signal));
  };
  return { element, show };
}

/** @type {View} */
function table(live, signal) {
  const [t, { element, show }] = [words(), changingView(signal)];
  let isAround = false;
  const list = () => show((signal) => standings(live, isAround ? "me" : undefined, signal));
  const jump = button(t.aroundMe, () => {
    isAround = !isAround;
    jump.textContent = isAround ? t.toTheTop : t.aroundMe;
    list();
  });
  // An arena takes entries while its table is shown.
  const offerJump = () => {
    jump.hidden = !live.tournament.you || live.tournament.player_count <= ROWS_A_PAGE;
  };
  live.on("change", offerJump, { signal });
  offerJump();
  list();
  return box("stack", jump, element);
}

/** @type {(live: Live, around: "me" | undefined, signal: AbortSignal) => HTMLElement} */
function standings(live, around, signal) {
  const { id, round } = live.tournament;
  return freshList(live, signal, {
    read: (cursor) => api.tournaments.standings(id, { around, cursor, limit: ROWS_A_PAGE, signal }),
    draw: (items) => el("ul", { class: "rows" }, ...items.map((item) => standingRow(item, Boolean(round)))),
    none: words().tournaments.noEntrants,
  });
}

/** @type {(standing: Schemas["TournamentStanding"], hasStarted: boolean) => HTMLElement} */
function standingRow({ rank, player, score, tiebreak, out }, hasStarted) {
  const t = words().tournaments;
  const facts = [player.display_name && player.username, tiebreak && t.tiebreak(tiebreak), out && t.badges.out];
  const parts = [
    hasStarted && el("span", { class: "rank" }, `${rank}`),
    box("about", el("strong", {}, shownName(player)), el("small", {}, facts.filter(Boolean).join(" · "))),
    hasStarted && el("span", { class: "points" }, el("b", {}, `${score}`), " ", el("small", {}, t.points(score))),
  ];
  const kind = classes("entry", player.id === api.player?.id && "self");
  return el(
    "li",
    {},
    player.deleted ? box(kind, ...parts) : el("a", { class: kind, href: `#/player/${player.id}` }, ...parts),
  );
}

/** @type {View} It opens at the latest round. */
function rounds(live, signal) {
  const [t, { element, show }, { round: latest = 1 }] = [words().tournaments, changingView(signal), live.tournament];
  const title = el("h3", { "aria-live": "polite" });
  let round = latest;
  const step = (/** @type {number} */ by) => {
    round += by;
    title.textContent = roundName(live.tournament, round);
    [previous.disabled, next.disabled] = [round === 1, round === latest];
    show((signal) => pairings(live, round, signal));
  };
  const [previous, next] = [button(icon("previous"), () => step(-1)), button(icon("next"), () => step(1))];
  previous.setAttribute("aria-label", t.previousRound);
  next.setAttribute("aria-label", t.nextRound);
  step(0);
  return box("stack", box("round-stepper", previous, title, next), element);
}

/** @type {View} An arena's games are all of one round. */
const allGames = (live, signal) => pairings(live, 1, signal);

/** @type {(live: Live, round: number, signal: AbortSignal) => HTMLElement} */
function pairings(live, round, signal) {
  const { id, format, rounds } = live.tournament;
  const isBracket = format === "knockout" && round !== rounds;
  const matches = (/** @type {Pairing[]} */ items) => items.map((item) => match(item, id));
  const draw = (/** @type {Pairing[]} */ items) =>
    box("matches", ...(isBracket ? forks(items).map((fork) => box("fork", ...matches(fork))) : matches(items)));
  return freshList(live, signal, {
    read: (cursor) => api.tournaments.pairings(id, { round, cursor, limit: PAIRINGS_A_PAGE, signal }),
    draw,
    none: words().tournaments.noGames,
  });
}

/**
 * Groups the pairings whose winners meet in the next round.
 * @param {Pairing[]} items
 */
function forks(items) {
  const nextPlace = (/** @type {Pairing} */ { place }) => Math.floor(place / 2);
  return [...new Set(items.map(nextPlace))].map((place) => items.filter((item) => nextPlace(item) === place));
}

/** @type {(pairing: Pairing, tournament_id: string) => HTMLElement} */
function match({ players, winner_id, watch_code }, tournament_id) {
  const [t, [one, other]] = [words().tournaments, players.map(shownName)];
  const side = (/** @type {Schemas["PlayerName"]} */ player) => {
    const hasWon = player.id === winner_id;
    return box(
      classes("contender", hasWon && "won", winner_id && !hasWon && "lost", player.id === api.player?.id && "self"),
      el("span", {}, shownName(player)),
      hasWon && el("span", { role: "img", "aria-label": t.winner }, icon("won")),
    );
  };
  const sides = box("contenders", ...players.map(side), !other && box("contender lost", el("span", {}, t.bye)));
  const href = `#/watch/${watch_code},${tournament_id}`;
  const attributes = { class: "button quiet", href, "aria-label": t.watchGame(one, other) };
  return box("match", sides, watch_code && el("a", attributes, words().friends.watch));
}
