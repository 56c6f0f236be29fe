// One tournament, which follows the play.

import { box, card, redraw } from "../../../web/ui/dom.js";
import { cancelTournament, read } from "../../api.js";
import { playerLink, tournamentName } from "../../names.js";
import { ask } from "../../ui/dialog.js";
import { keepFresh, patch } from "../../ui/live.js";
import { button, code, facts, screen, titleRow } from "../../ui/parts.js";
import { duration, moment, number, wordFor, words } from "../../words.js";
import { gamesTable } from "../game/list.js";
import { statusBadge } from "./list.js";
import { pairings, standings } from "./results.js";

/** @typedef {import("../../api.js").Schemas["Tournament"]} Tournament */

/** @param {Tournament} tournament */
const isOver = ({ status }) => status === "finished" || status === "cancelled";

/** @param {Tournament} tournament */
function terms({ format, round, rounds, round_seconds, duration_seconds, round_ends_at, repeat, ...rest }) {
  const [t, isArena] = [words().tournaments, format === "arena"];
  return facts(
    [t.winner, rest.winner && playerLink(rest.winner)],
    [t.format, wordFor(t.formats, format)],
    [words().games.rules, wordFor(words().ruleSets, rest.rules)],
    [t.starts, rest.starts_at && moment(rest.starts_at)],
    [t.players, t.ofAtMost(number(rest.player_count), number(rest.max_players))],
    [t.round, !isArena && round ? number(round) : undefined],
    [t.rounds, !isArena && rounds ? number(rounds) : undefined],
    [isArena ? t.pairingEnds : t.roundEnds, round_ends_at && moment(round_ends_at)],
    [t.roundLength, round_seconds ? duration(round_seconds) : undefined],
    [t.length, duration_seconds ? duration(duration_seconds) : undefined],
    [t.guests, rest.accounts_only ? words().no : words().yes],
    [t.repeat, repeat ? wordFor(t.repeats, repeat) : t.once],
    [t.id, code(rest.id)],
  );
}

/** @type {(tournament: Tournament, signal: AbortSignal) => void} */
function offerToCancel(tournament, signal) {
  const [t, name] = [words().cancelling, tournamentName(tournament)];
  const series = tournament.repeat ? (tournament.status === "open" ? t.endsSeries : t.seriesGoesOn) : "";
  ask(signal, {
    title: t.title(name),
    consequence: `${t.consequence} ${series}`,
    action: t.confirm,
    isDangerous: true,
    change: async () => ((await cancelTournament(tournament.id)).status === "cancelled" ? t.done(name) : t.tooLate),
    after: redraw,
  });
}

/** @type {import("../../routes.js").Screen} */
export async function tournamentScreen({ id, signal }) {
  const load = () => read("Tournament", `/tournaments/${id}`, signal);
  let tournament = await load();
  const head = screen();
  const drawHead = () => {
    const cancel = button(words().cancelling.action, () => offerToCancel(tournament, signal), "danger");
    patch(head, [
      titleRow(tournamentName(tournament), statusBadge(tournament), box("row actions", !isOver(tournament) && cancel)),
      box("card", terms(tournament)),
    ]);
  };
  const [ranks, pairs] = [standings(tournament, signal), pairings(tournament, signal)];
  const games = gamesTable("/games", { tag: id }, signal);
  // The games of a cancelled one are played to their ends, so only a finished one stands still.
  const refresh = async () => {
    if (tournament.status === "finished") return;
    const latest = await load();
    await Promise.all([ranks.refresh(), pairs.refresh(latest), games.refresh()]);
    tournament = latest;
    drawHead();
  };
  drawHead();
  return screen(
    keepFresh(signal, refresh),
    head,
    box("pair", ranks.node, pairs.node),
    card(words().sections.games, games.node),
  );
}
