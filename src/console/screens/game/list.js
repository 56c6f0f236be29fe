// Lists of games, and finding one.

import { card, link } from "../../../web/ui/dom.js";
import { ifMissing, isId, read } from "../../api.js";
import { searchForm } from "../../ui/forms.js";
import { pagedTable } from "../../ui/paged.js";
import { screen, titleRow } from "../../ui/parts.js";
import { moment, wordFor, words } from "../../words.js";
import { gameName, situation, statusBadge } from "./describe.js";

/**
 * @param {(cursor?: string) => Promise<import("../../api.js").Schemas["AdminGameList"]>} page
 * @param {string} empty
 * @param {AbortSignal} signal
 */
function tableOf(page, empty, signal) {
  const t = words().games;
  return pagedTable({
    label: words().sections.games,
    headings: [t.game, t.status, t.situation, t.rules, t.created],
    page,
    cells: (game) => [
      link(gameName(game), `/games/${game.id}`, "name"),
      statusBadge(game),
      situation(game),
      wordFor(words().ruleSets, game.rules),
      moment(game.created_at),
    ],
    empty,
    signal,
  });
}

/** @type {(path: string, filter: import("../../api.js").Query, signal: AbortSignal) => ReturnType<typeof tableOf>} */
export const gamesTable = (path, filter, signal) =>
  tableOf((cursor) => read("AdminGameList", path, signal, { ...filter, cursor }), words().games.none, signal);

/** @type {import("../../routes.js").Screen} */
export function gamesScreen({ query, signal }) {
  const [t, asked] = [words().games, query.get("q") ?? ""];
  const find = async (/** @type {string | undefined} */ cursor) => {
    const game = isId(asked) && !cursor && (await read("AdminGame", `/games/${asked}`, signal).catch(ifMissing));
    return game ? { items: [game] } : read("AdminGameList", "/games", signal, { tag: asked, cursor });
  };
  return screen(
    titleRow(words().sections.games),
    searchForm({ path: "/games", asked, label: t.searchLabel, help: t.searchHelp }),
    asked
      ? card(t.found, tableOf(find, t.noMatch, signal).node)
      : card(t.newest, gamesTable("/games", {}, signal).node),
  );
}
