// Somebody else's battle, as it goes on. It needs no session.

import { api, hasEnded, Refused, rulesOf } from "../api.js";
import { legend, Waters } from "../board/waters.js";
import { box, el, fill, link, poster, redraw } from "../ui/dom.js";
import { describe, rulesName, shownName, words } from "../words.js";
import { writeLine } from "./game/parts.js";

/** @typedef {import("../api.js").Schemas["WatchedGame"]} WatchedGame */

/**
 * The headline, and the name in it.
 * @param {WatchedGame} game
 * @param {string[]} names
 */
function headline({ status, turn, winner }, names) {
  const t = words();
  if (winner !== undefined) return [t.watching.won(names[winner]), names[winner]];
  if (turn !== undefined) return [t.firing(names[turn]), names[turn]];
  return [status === "cancelled" ? t.cancelled : t.watching.notBegun, names[0]];
}

/** @type {import("../main.js").Screen} */
export async function watch(root, signal, argument) {
  const [t, [code, tournament_id]] = [words(), argument.split(",")];
  // An installed app has no Back button of the browser's.
  const wayBack = tournament_id && link(t.tournaments.back, `/tournament/${tournament_id}`, "button primary");
  const wayOn = wayBack || link(t.startOwn, "/", "button primary");
  const showClosed = () => fill(root, poster(t.watching.closed, wayOn));
  const live = await api.watching.follow(code, { signal }).catch((error) => {
    if (!(error instanceof Refused && error.code === "not_found")) throw error;
  });
  if (!live) return showClosed();
  const [rules, names] = [rulesOf(live.game), live.game.sides.map(({ player }) => shownName(player))];
  if (!rules) return fill(root, poster(t.unknownRules, wayOn));
  const waters = names.map((name) => new Waters("enemy", t.watersOf(name), rules));
  const [title, news] = [el("h1"), el("p", { role: "status" })];

  const draw = (/** @type {WatchedGame} */ game) => {
    if (game.sides.length !== names.length) return redraw();
    const [last, [text, name]] = [game.shots.at(-1), headline(game, names)];
    for (const [place, side] of game.sides.entries())
      waters[place].drawGrid(side, { last: last && last.by !== place ? last.at : undefined });
    writeLine(title, text, name);
    const loser = names[1 - (game.winner ?? 0)];
    if (game.reason) writeLine(news, t.endings[game.reason].they(loser), loser);
    else if (last) writeLine(news, describe(last, names[last.by]), names[last.by]);
    else fill(news, rulesName(game));
    wayOn.hidden = !wayBack && !hasEnded(game);
  };
  live.on("shot", (shot) => waters[1 - shot.by]?.board.strike(shot), { signal });
  live.on("change", draw, { signal });
  live.on("closed", showClosed, { signal });
  draw(live.game);
  const boards = box("pair watched", ...waters.map(({ element }) => element));
  fill(root, box("banner scoreboard navy", title, news), !wayBack && wayOn, boards, legend(rules), wayBack);
}
