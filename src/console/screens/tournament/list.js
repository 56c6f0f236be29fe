// The public tournaments.

import { box, link } from "../../../web/ui/dom.js";
import { read } from "../../api.js";
import { tournamentLink } from "../../names.js";
import { pagedTable } from "../../ui/paged.js";
import { badge, filters, screen, titleRow } from "../../ui/parts.js";
import { moment, number, wordFor, words } from "../../words.js";

/** @param {import("../../api.js").Schemas["Tournament"]} tournament */
export const statusBadge = ({ status }) =>
  badge(wordFor(words().tournaments.statuses, status), status === "running" ? "good" : undefined);

/** @type {import("../../routes.js").Screen} */
export function tournamentsScreen({ query, signal }) {
  const t = words().tournaments;
  const status = Object.keys(t.statuses).find((status) => status === query.get("status"));
  const list = pagedTable({
    label: words().sections.tournaments,
    headings: [t.name, t.status, t.format, t.players, t.starts],
    page: (cursor) => read("TournamentList", "/tournaments", signal, { status, cursor }),
    cells: (tournament) => [
      tournamentLink(tournament),
      statusBadge(tournament),
      wordFor(t.formats, tournament.format),
      number(tournament.player_count),
      tournament.starts_at && moment(tournament.starts_at),
    ],
    empty: t.none,
    signal,
  });
  /** @type {[string, string, boolean][]} */
  const byStatus = Object.entries(t.statuses).map(([it, label]) => [label, `/tournaments?status=${it}`, it === status]);
  return screen(
    titleRow(words().sections.tournaments, box("row actions", link(t.schedule, "/tournaments/new", "button primary"))),
    filters(words().show, [[t.all, "/tournaments", !status], ...byStatus]),
    box("card", list.node),
  );
}
