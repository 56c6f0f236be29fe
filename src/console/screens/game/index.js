// One game, which follows the play while it is open.

import { box, card, el, hint, link } from "../../../web/ui/dom.js";
import { read } from "../../api.js";
import { keepFresh, patch } from "../../ui/live.js";
import { button, code, facts, screen, titleRow } from "../../ui/parts.js";
import { scrollingTable } from "../../ui/table.js";
import { duration, exactMoment, moment, number, wordFor, words } from "../../words.js";
import { board, boardLegend } from "./board.js";
import { gameName, seatLink, seatName, situation, statusBadge } from "./describe.js";
import { offerMoreTime } from "./more-time.js";

/** @typedef {import("./describe.js").Game} Game */

/** @param {Game} game The games of a tournament's round share their deadline. */
const sharesDeadline = ({ tournament_id, finish_by }) => Boolean(tournament_id && finish_by);

/** @param {Game} game */
function terms(game) {
  const t = words().games;
  return facts(
    [t.situation, situation(game)],
    [game.bot_at ? t.botAt : t.deadline, game.deadline && exactMoment(game.deadline)],
    [t.rules, wordFor(words().ruleSets, game.rules)],
    [t.clock, duration(game.turn_seconds)],
    [t.rated, game.rated ? words().yes : words().no],
    [
      t.origin,
      game.tournament_id
        ? link(t.inTournament, `/tournaments/${game.tournament_id}`, "")
        : wordFor(t.origins, game.arranged ? "arranged" : game.origin),
    ],
    [t.created, moment(game.created_at)],
    [t.tag, !game.tournament_id && game.tag && code(game.tag)],
    [t.id, code(game.id)],
  );
}

/** @type {(game: Game, player: Game["players"][number]) => HTMLElement} */
function waters(game, player) {
  const [t, { rating_change }] = [words().games, player];
  const shots = game.shots.filter(({ player_id }) => player_id !== player.id);
  const lost = shots.filter(({ ship }) => ship).length;
  const rating = rating_change === undefined ? "" : ` · ${t.rating(`${rating_change > 0 ? "+" : ""}${rating_change}`)}`;
  return box(
    "waters",
    el("h3", {}, seatLink(game, player)),
    hint(player.ready ? t.damage(shots.length, lost) + rating : t.noFleet),
    board(t.watersOf(seatName(game, player.id)), game.rules, shots, game.shots.at(-1)),
  );
}

/** @param {Game} game */
function shotLog(game) {
  const t = words().games;
  const rows = game.shots.map((shot) => [
    number(shot.number),
    seatName(game, shot.player_id),
    shot.at,
    t.marks[shot.result],
    exactMoment(shot.fired_at),
  ]);
  return card(t.shots, rows.length ? scrollingTable(t.shots, t.shotHeadings, rows) : hint(t.noShots));
}

/** @type {import("../../routes.js").Screen} */
export async function gameScreen({ id, signal }) {
  const [t, body] = [words().games, screen()];
  let game = await read("AdminGame", `/games/${id}`, signal);
  const draw = () => {
    const canExtend = game.deadline && !sharesDeadline(game);
    const extend = canExtend && button(words().moreTime.action, () => offerMoreTime(game, signal), "primary");
    const boards = box("pair", ...game.players.map((player) => waters(game, player)));
    patch(body, [
      titleRow(gameName(game), statusBadge(game), box("row actions", extend)),
      box("card", terms(game), sharesDeadline(game) && hint(t.sharedDeadline)),
      card(t.boards, hint(t.aboutBoards), boards, boardLegend()),
      shotLog(game),
    ]);
  };
  const refresh = async () => {
    if (!game.deadline) return;
    game = await read("AdminGame", `/games/${id}`, signal);
    draw();
  };
  draw();
  return screen(keepFresh(signal, refresh), body);
}
